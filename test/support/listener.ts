import type { Page } from "playwright-core";

/** It runs in the page, and notes each line that is put into the live region while a screen reader could hear it. */
function eavesdrop(): void {
  const { attachShadow } = Element.prototype;
  globalThis.heard = [];
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    new MutationObserver((changes) => {
      const isInert = !this.isConnected || (document.querySelector(":modal") && !this.closest(":modal"));
      for (const { target, addedNodes } of changes) {
        if (isInert || !(target instanceof Element && target.ariaLive)) continue;
        globalThis.heard.push(...[...addedNodes].map(({ textContent }) => textContent));
      }
    }).observe(root, { childList: true, subtree: true });
    return root;
  };
}

/** Reloads the page with a listener on it. Each call of the result gives what has been said since the last. */
export async function listenTo(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(`(${eavesdrop})()`);
  await page.reload();
  return () => page.evaluate(() => globalThis.heard.splice(0));
}
