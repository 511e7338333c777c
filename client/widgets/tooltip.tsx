import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { announce, wordsIn } from "../access/speech.ts";
import { whenHeld } from "./hold.ts";

const GAP = 8;

const open = signal<{ anchor: Element; content: ComponentChildren; isTouched?: boolean } | null>(null);

export function hideTip(): void {
  open.value = null;
}

/** Props that make an element explain itself: on hover, on focus, under a held finger and, if no button, on a tap. */
export function tip(content: ComponentChildren) {
  const show = ({ currentTarget }: Pick<Event, "currentTarget">, isTouched = false) => {
    if (content && currentTarget instanceof Element) open.value = { anchor: currentTarget, content, isTouched };
  };
  return {
    onPointerEnter(event: PointerEvent) {
      if (event.pointerType === "mouse") show(event);
    },
    onPointerLeave({ pointerType }: PointerEvent) {
      if (pointerType === "mouse") hideTip();
    },
    onPointerDown({ pointerType, currentTarget }: PointerEvent) {
      if (content && pointerType !== "mouse") whenHeld(() => open.value ?? show({ currentTarget }, true));
    },
    onPointerUp(event: PointerEvent) {
      if (!(event.target as Element).closest("button:not(.explains), label"))
        show(event, event.pointerType !== "mouse");
    },
    onFocus(event: FocusEvent) {
      const element = event.currentTarget as Element;
      if (element.matches(":focus-visible:not([data-default])")) show(event);
    },
    // A tapped button gives up the focus at once, and the finger has yet to read.
    onBlur: () => open.value?.isTouched || hideTip(),
  };
}

/** Props for a row whose hint is on its name, so that the keyboard meets it at the row's buttons. */
export const tipWithin = (hint: ComponentChildren) => ({
  onFocusIn({ target }: FocusEvent) {
    if (!hint || !(target instanceof Element) || !target.matches(".button:focus-visible:not([data-default])")) return;
    const own = open.value?.anchor === target && open.value.content;
    open.value = { anchor: target, content: [own && <div key="own">{own}</div>, hint] };
  },
});

export function Tooltip() {
  const box = useRef<HTMLDivElement>(null);
  const shown = open.value;
  useEffect(() => {
    for (const type of ["pointerdown", "keydown", "scroll"]) addEventListener(type, hideTip, true);
  }, []);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !shown) return;
    // Shown afresh each time, so that it lies above whichever dialog is open.
    element.showPopover();
    const words = shown.anchor === document.activeElement ? wordsIn(element) : "";
    announce(words.replace(`${shown.anchor.getAttribute("data-purpose") ?? shown.anchor.ariaLabel}.`, "").trim(), box);
    const anchor = shown.anchor.getBoundingClientRect();
    const { width, height } = element.getBoundingClientRect();
    const panel = shown.anchor.closest(".beside")?.getBoundingClientRect();
    const sideways = panel && (panel.left > width + GAP ? panel.left - width - GAP : panel.right + GAP);
    const fitsBeside = sideways !== undefined && sideways + width < innerWidth;
    const above = anchor.top - height - GAP;
    const left = fitsBeside ? sideways : anchor.left + anchor.width / 2 - width / 2;
    const top = fitsBeside ? anchor.top : above < GAP ? anchor.bottom + GAP : above;
    element.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
    element.style.top = `${Math.min(top, innerHeight - height - GAP)}px`;
    return () => element.hidePopover();
  }, [shown]);
  return (
    <div ref={box} class="tooltip" role="tooltip" popover="manual">
      {shown?.content}
    </div>
  );
}
