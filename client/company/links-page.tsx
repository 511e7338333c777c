import { useState } from "preact/hooks";
import { maySeeAll } from "../../shared/fable/unveiling.ts";
import { LINK_KINDS, type LinkKind } from "../../shared/model/hall.ts";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { ShareLink } from "../lobby/share-link.tsx";
import { amHost, currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { LINKS } from "../text/company.ts";
import { Button } from "../widgets/button.tsx";
import { Switch } from "../widgets/controls.tsx";
import { Row } from "../widgets/row.tsx";
import { hasCompany } from "./members.ts";

const ICONS: Record<LinkKind, string> = {
  join: COMPANY_ICONS.players,
  seat: COMPANY_ICONS.link,
  watch: COMPANY_ICONS.watch,
  replay: COMPANY_ICONS.resume,
};

/** A link is made, and put on the screen, only when it is asked for: somebody may be looking on. */
export function LinksPage() {
  const [shown, setShown] = useState<LinkKind | null>(null);
  const hall = currentHall();
  const { takesLatecomers, members } = hall;
  const hasReplay = maySeeAll(hall) && !members.some(({ isAwaited }) => isAwaited);
  const isOffered = { join: hasCompany(), seat: true, watch: true, replay: hasReplay };
  const latecomers = amHost() && (
    <Switch on={takesLatecomers} onChange={(on) => tellHall({ type: "admit", takesLatecomers: on })}>
      {LINKS.latecomers}
    </Switch>
  );
  return (
    <>
      {LINK_KINDS.filter((kind) => isOffered[kind]).map((kind) => {
        const { name, note } = LINKS.kinds[kind];
        const isShut = kind === "join" && !takesLatecomers;
        const isShown = kind === shown && !isShut;
        const extra = kind === "join" && latecomers;
        const footer = (extra || isShown) && (
          <>
            {extra}
            {isShown && <ShareLink kind={kind} label={name} />}
          </>
        );
        return (
          <Row key={kind} icon={ICONS[kind]} name={name} note={note} footer={footer}>
            <Button
              label={`${isShown ? LINKS.hide : LINKS.show}: ${name}`}
              reason={isShut ? LINKS.noLatecomers : undefined}
              onClick={() => setShown(isShown ? null : kind)}
            >
              {isShown ? LINKS.hide : LINKS.show}
            </Button>
          </Row>
        );
      })}
    </>
  );
}
