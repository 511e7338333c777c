import type { Page } from "playwright-core";

/** From now on, keeps how many milliseconds each of the page's animation frames takes. */
export async function watchFrames(page: Page) {
  await page.evaluate(`{
    const request = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        const start = performance.now();
        draw(time);
        frameTimes.push(performance.now() - start);
      });
  }`);
  const take = () => page.evaluate<number[]>("frameTimes.splice(0)");
  return {
    /** The frames of whatever `act` does. */
    async during(act: () => Promise<unknown>): Promise<number[]> {
      await take();
      await act();
      return take();
    },
  };
}
