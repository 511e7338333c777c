import type { Page } from "playwright-core";

export interface Click {
  turn: number;
  /** The words on the button, after those of the advice or the dialog that it answers. */
  what: string;
  isEncounter: boolean;
  x: number;
  y: number;
}

/** Where someone who heeds the advisor would click. It runs in the page, and is null until a button is within reach. */
function nextClick(): Click | "over" | null {
  if (!document.querySelector('main[aria-busy="false"]')) return null;
  const endTurn = document.querySelector(".end-turn .gold");
  if (endTurn.querySelector("b").textContent === "See the ending") return "over";
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const advisor = document.querySelector(".advisor");
  const advised = [...(advisor?.querySelectorAll("button") ?? [])].find(({ textContent }) => textContent !== "Show me");
  const answer =
    dialog?.querySelector("button.auto[aria-disabled=false]") ?? dialog?.querySelector("button[data-default]");
  const lesson = document.querySelector(".lesson:not(.hint)");
  const taught =
    lesson &&
    (lesson.querySelector(".button") ??
      [...document.querySelectorAll("button")].find((one) => getComputedStyle(one).anchorName === "--lesson"));
  const button = dialog
    ? answer
    : (taught ?? advised ?? document.querySelector(":is(.hex-card, .phase) .close") ?? endTurn);
  if (!button) return null;
  button.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (!button.contains(document.elementFromPoint(x, y))) return null;
  const occasion = dialog
    ? dialog.querySelector("h2")
    : taught
      ? lesson.querySelector("h3")
      : advised && advisor.querySelector("p");
  return {
    turn: Number(document.querySelector(".when b").textContent.replace("Turn ", "")),
    what: [occasion?.textContent, button.textContent].filter(Boolean).join(" → "),
    isEncounter: dialog?.matches(":not(.modal), :has(.host)") ?? false,
    x,
    y,
  };
}

const MOST_CLICKS = 3000;

/** Plays to the end by mouse, or by finger on a touch screen, following the lessons, and taking every piece of advice and each dialog's default. Encounters are auto-resolved. */
export async function playByMouse(page: Page, beforeClick?: (click: Click) => unknown): Promise<Click[]> {
  const clicks: Click[] = [];
  const isTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  while (clicks.length < MOST_CLICKS) {
    const click = await (await page.waitForFunction(nextClick)).jsonValue();
    if (click === "over") return clicks;
    await beforeClick?.(click);
    await (isTouch ? page.touchscreen.tap(click.x, click.y) : page.mouse.click(click.x, click.y));
    clicks.push(click);
  }
  throw new Error(`The game did not end. The last click was: ${clicks.at(-1).what}`);
}

/** The clicks of each turn, encounters aside, from the fewest to the most. */
export function clicksPerTurn(clicks: Click[]): number[] {
  const turns = [...new Set(clicks.map(({ turn }) => turn))];
  return turns
    .map((one) => clicks.filter(({ turn, isEncounter }) => turn === one && !isEncounter).length)
    .sort((a, b) => a - b);
}
