/**
 * What overflows, overlaps or is too small for a finger, in the topmost dialog or else on the page.
 * It runs in the page, and so names nothing outside itself.
 */
export function layoutFaults(smallestTarget: number): string[] {
  const CONTROLS =
    "button, a[href], input, select, textarea, summary, label:has(input[type=checkbox], input[type=radio])";
  /** These are meant to lie over other things. */
  const COVERS = ".toasts, .tooltip, .drawer, .company-drawer, .callouts, .stage-centre";
  /** These have no face of their own, and may reach over words. */
  const CLEAR = ".term, .explains, .card-cover";
  const SLACK = 2;
  const faults = new Set<string>();
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;

  const nameOf = (element: Element) => {
    const words = (element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 24);
    const path = [element.parentElement.closest("[class]"), element].map((one) => one?.classList[0] ?? one?.localName);
    return `${path.join(" ")} "${words}"`;
  };
  const ancestry = (element: Element | null): Element[] =>
    !element ? [] : element === root ? [root] : [element, ...ancestry(element.parentElement)];
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    ancestry(element).every((one) => getComputedStyle(one).clipPath !== "inset(50%)");

  /** The part of a box that the elements round it let through. */
  function clipped(box: DOMRect, from: Element) {
    let { left, top, right, bottom } = box;
    for (const one of ancestry(from)) {
      const { overflowX, position } = getComputedStyle(one);
      if (overflowX !== "visible" && one !== document.body) {
        const frame = one.getBoundingClientRect();
        [left, top] = [Math.max(left, frame.left), Math.max(top, frame.top)];
        [right, bottom] = [Math.min(right, frame.right), Math.min(bottom, frame.bottom)];
      }
      if (position === "fixed") break;
    }
    return { left, top, right, bottom };
  }

  const isInRunningText = (control: Element) =>
    control.matches("a") &&
    getComputedStyle(control).display === "inline" &&
    (control.matches(":is(p, .note) *") || control.parentElement.textContent.trim() !== control.textContent.trim());

  const pieces: { element: Element; box: DOMRect; seen: ReturnType<typeof clipped> }[] = [];
  for (const control of root.querySelectorAll(CONTROLS)) {
    if (!isShown(control) || isInRunningText(control) || control.parentElement.closest(CONTROLS)?.matches("label"))
      continue;
    const after = getComputedStyle(control, "::after");
    const isStretched = after.position === "absolute" && after.inset === "0px";
    const box = (isStretched ? (control as HTMLElement).offsetParent : control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < smallestTarget - 0.5) {
      faults.add(`small: ${nameOf(control)} ${Math.round(box.width)}×${Math.round(box.height)}`);
    }
    pieces.push({ element: control, box, seen: clipped(control.getBoundingClientRect(), control.parentElement) });
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.textContent.trim() || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    // A line's box is taller than its letters.
    for (const { x, y, width, height } of range.getClientRects()) {
      const box = new DOMRect(x, y + height / 4, width, height / 2);
      pieces.push({ element, box, seen: clipped(box, element) });
    }
  }

  const scrolls = (element: Element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const isStrip = (element: Element) =>
    /auto|scroll/.test(getComputedStyle(element).overflowX) && element.clientHeight < 200;
  for (const element of [root, ...root.querySelectorAll("*")]) {
    if (
      element.scrollWidth > element.clientWidth + SLACK &&
      scrolls(element) &&
      !isStrip(element) &&
      isShown(element)
    ) {
      faults.add(`scrolls sideways: ${nameOf(element)}`);
    }
  }
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");

  for (const { element, box } of pieces) {
    const around = ancestry(element);
    const { left, right } = clipped(
      box,
      around.find((one) => getComputedStyle(one).textOverflow === "ellipsis") ?? null,
    );
    const isOffSide = left < right && (left < -SLACK || right > page.clientWidth + SLACK) && !around.some(isStrip);
    const isOffEnd =
      (box.top < -scrollY - SLACK || box.bottom > page.scrollHeight - scrollY + SLACK) && !around.some(scrolls);
    if (isOffSide || isOffEnd) faults.add(`off the screen: ${nameOf(element)}`);
    const frame = element.closest(".button, [role=tab]")?.getBoundingClientRect();
    if (
      frame &&
      left < right &&
      (left < frame.left - SLACK || right > frame.right + SLACK) &&
      getComputedStyle(element).position !== "absolute"
    ) {
      faults.add(`spills: ${nameOf(element)}`);
    }
  }

  const coverOf = (element: Element) =>
    ancestry(element).find((one) => one.matches(COVERS) || getComputedStyle(one).position === "sticky");
  for (const [index, { element: one, seen: a }] of pieces.entries()) {
    for (const { element: other, seen: b } of pieces.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) <= SLACK || one.contains(other) || other.contains(one)) continue;
      if (one.matches(CLEAR) && (!other.matches(CONTROLS) || isInRunningText(other))) continue;
      if (coverOf(one) === coverOf(other)) faults.add(`overlap: ${nameOf(one)} and ${nameOf(other)}`);
    }
  }
  return [...faults];
}
