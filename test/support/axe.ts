import axe from "axe-core";
import type { Page } from "playwright-core";

/** It runs in the page. What lies under a dialog is inert, and was checked before the dialog opened. */
async function seriousFaults(): Promise<string[]> {
  const top = document.activeElement?.closest("dialog:modal") ?? [...document.querySelectorAll("dialog:modal")].at(-1);
  const { violations }: axe.AxeResults = await globalThis.axe.run(top ?? document, { resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

/** The serious and critical faults that axe finds on the page as it stands. */
export async function axeFaults(page: Page): Promise<string[]> {
  // The page's security policy would refuse a script tag.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  return page.evaluate(seriousFaults);
}
