import type { Hex } from "../../shared/kernel/hex.ts";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { COMPANY } from "../text/company.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Attention } from "./alerts/attention.ts";
import { Tidings } from "./alerts/tidings.ts";
import { CompanyDialog } from "./company-dialog.tsx";
import { Drawer } from "./drawer.tsx";
import { hasCompany } from "./members.ts";
import { ChatButton } from "./talk.tsx";
import { TurnClock } from "./turn-clock.tsx";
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
  return (
    <>
      <nav class="panel company-bar" aria-label={COMPANY.title}>
        <TurnClock />
        <ChatButton onClick={toggleDrawer} />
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
