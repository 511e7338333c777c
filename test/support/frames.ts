import type { Page } from "playwright-core";

/** Gives a function that counts the animation frames that the page asks for in so many milliseconds. */
export async function frameCounter(page: Page) {
  await page.evaluate(`{
    const request = requestAnimationFrame;
    window.framesAskedFor = 0;
    window.requestAnimationFrame = (draw) => (framesAskedFor++, request(draw));
  }`);
  const count = () => page.evaluate<number>("framesAskedFor");
  return async (ms = 600) => {
    const before = await count();
    await page.waitForTimeout(ms);
    return (await count()) - before;
  };
}
