import type { Hex } from "../../shared/kernel/hex.ts";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { CHAT } from "../text/chat.ts";
import { COMPANY } from "../text/company.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Attention } from "./alerts/attention.ts";
import { Tidings } from "./alerts/tidings.ts";
import { Unread } from "./chat.tsx";
import { CompanyDialog } from "./company-dialog.tsx";
import { Drawer } from "./drawer.tsx";
import { hasCompany } from "./members.ts";
import { TurnClock } from "./turn-clock.tsx";
import { allUnread } from "./unread.ts";
import { companyPage, showCompany, toggleDrawer } from "./windows.ts";
import "./styles/company.css";

interface Props {
  /** Looks at a pinned hex. Without it the pins are not listed. */
  onShowHex?: (hex: Hex) => void;
  /** A joint conflict waits for this player. */
  isChoosing?: boolean;
  isOver?: boolean;
}

/** The clock, the chat, the players and the alerts. The page must also show `Toasts` and `Tooltip`. */
export function CompanyBar({ onShowHex, isChoosing = false, isOver = false }: Props) {
  if (!hasCompany()) return null;
  const unread = allUnread();
  return (
    <>
      <nav class="panel company-bar" aria-label={COMPANY.title}>
        <TurnClock />
        <Button look="badged" label={CHAT.open(unread)} hint={CHAT.title} onClick={toggleDrawer}>
          <Icon path={COMPANY_ICONS.chat} />
          <span class="word">{CHAT.title}</span>
          <Unread count={unread} />
        </Button>
        <Button label={COMPANY.title} hint={COMPANY.title} onClick={() => showCompany("people")}>
          <Icon path={COMPANY_ICONS.players} />
          <span class="word">{COMPANY.title}</span>
        </Button>
      </nav>
      <Drawer onShowHex={onShowHex} />
      {companyPage.value && <CompanyDialog />}
      <Attention isChoosing={isChoosing} isOver={isOver} />
      <Tidings />
    </>
  );
}
