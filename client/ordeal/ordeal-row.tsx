import { scriptOf } from "../../shared/content/ordeals.ts";
import type { OrdealSite } from "../../shared/model/land.ts";
import { heroWith } from "../../shared/rules/adventure/company.ts";
import { ordealOdds } from "../../shared/rules/ordeals/odds.ts";
import { escortOf } from "../../shared/rules/tribe/people.ts";
import { FAIR_ODDS, isBeside, partyFor } from "../panels/hex/actors.ts";
import { EnterButton } from "../panels/hex/enter-button.tsx";
import { currentView } from "../store/session.ts";
import { PERIL } from "../text/hero.ts";
import { rewardText } from "../text/lines.ts";
import { HEX } from "../text/phases.ts";
import { percent } from "../text/words.ts";
import { Row } from "../widgets/row.tsx";
import { lookOf, ordealLook } from "./kinds.ts";
import { ORDEAL } from "./text.ts";

export function OrdealRow({ site: { id, hex, ordeal } }: { site: OrdealSite }) {
  const view = currentView();
  const { name, kind, icon, shades } = ordealLook(ordeal);
  const [script, look] = [scriptOf(ordeal), lookOf(ordeal.kind)];
  const escort = escortOf(view.me);
  const party = escort && isBeside(hex)(escort) ? escort : (partyFor(isBeside(hex)) ?? escort);
  const odds = party && ordealOdds(view, party, ordeal);
  const who = (party && heroWith(view.me, party)?.sheet.name) ?? ORDEAL.thisParty;
  const details = (
    <>
      {odds && (
        <p class={odds.ok && odds.value >= FAIR_ODDS ? "good" : "bad"}>
          <b>{odds.ok ? ORDEAL.chance(percent(odds.value), who) : odds.message}</b>
        </p>
      )}
      <p class="gilt">
        {HEX.reward}: {[rewardText(script.reward), PERIL.levels(1)].filter(Boolean).join("; ")}
      </p>
      <p>{look.stakes(script)}</p>
    </>
  );
  return (
    <Row icon={icon} shades={shades} name={`${name} · ${kind}`} note={<i>{script.text}</i>} footer={details}>
      {party && <EnterButton party={party.id} site={id} text={look.enter} />}
    </Row>
  );
}
