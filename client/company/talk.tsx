import { useState } from "preact/hooks";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { CHAT } from "../text/chat.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Chat, Unread } from "./chat.tsx";
import { DrawerFrame } from "./drawer.tsx";
import { hasCompany } from "./members.ts";
import { TurnClock } from "./turn-clock.tsx";
import { allUnread } from "./unread.ts";

export function ChatButton({ onClick }: { onClick(): void }) {
  const unread = allUnread();
  return (
    <Button look="badged" label={CHAT.open(unread)} hint={CHAT.title} onClick={onClick}>
      <Icon path={COMPANY_ICONS.chat} />
      <span class="word">{CHAT.title}</span> <Unread count={unread} />
    </Button>
  );
}

/** The turn's clock and the chat, for a screen that covers the company's own bar. */
export function Talk() {
  const [isOpen, setOpen] = useState(false);
  if (!hasCompany()) return null;
  return (
    <div class="talk">
      <TurnClock />
      <ChatButton onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <DrawerFrame onClose={() => setOpen(false)}>
          <h3>{CHAT.title}</h3>
          <Chat />
        </DrawerFrame>
      )}
    </div>
  );
}
