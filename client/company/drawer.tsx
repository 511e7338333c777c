import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Hex } from "../../shared/kernel/hex.ts";
import { currentHall } from "../store/hall.ts";
import { isPhone } from "../store/settings.ts";
import { CHAT, PINS } from "../text/chat.ts";
import { CloseButton } from "../widgets/modal.tsx";
import { Chat, talkingTo } from "./chat.tsx";
import { PinList } from "./pins.tsx";
import { closeDrawer, drawerPage } from "./windows.ts";

interface FrameProps {
  page?: string;
  onClose(): void;
  children: ComponentChildren;
}

export function DrawerFrame({ page, onClose, children }: FrameProps) {
  const box = useRef<HTMLElement>(null);
  // On a phone the keyboard would cover what there is to read.
  useLayoutEffect(() => {
    if (!isPhone.value) box.current?.querySelector("input")?.focus();
  }, [page, talkingTo.value]);
  return (
    <aside
      ref={box}
      class="panel company-drawer"
      aria-label={CHAT.title}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      {children}
      <CloseButton onClick={onClose} />
    </aside>
  );
}

/** The chat and the pins, beside the map. The game can be played while it is open. */
export function Drawer({ onShowHex }: { onShowHex: ((hex: Hex) => void) | undefined }) {
  const page = drawerPage.value;
  if (page === null) return null;
  const tab = (id: typeof page, name: string) => (
    <button
      type="button"
      aria-pressed={id === page}
      onClick={() => {
        drawerPage.value = id;
      }}
    >
      {name}
    </button>
  );
  function show(hex: Hex): void {
    if (isPhone.value) closeDrawer();
    onShowHex?.(hex);
  }
  return (
    <DrawerFrame page={page} onClose={closeDrawer}>
      <div class="drawer-tabs">
        {tab("chat", CHAT.title)}
        {onShowHex && currentHall().me !== null && tab("pins", `${PINS.title} (${currentHall().pins.length})`)}
      </div>
      {page === "chat" ? <Chat /> : <PinList onShow={show} />}
    </DrawerFrame>
  );
}
