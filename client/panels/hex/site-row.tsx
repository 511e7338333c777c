import { useMemo } from "preact/hooks";
import { BEASTS, encounterOf, isGuarded } from "../../../shared/content/encounters.ts";
import { RACES } from "../../../shared/content/races.ts";
import { entriesOf } from "../../../shared/kernel/counts.ts";
import type { Site } from "../../../shared/model/land.ts";
import type { BattleOdds } from "../../../shared/resolvers/battle/automatic.ts";
import { lairOdds } from "../../../shared/rules/encounters/odds.ts";
import { HuntNote } from "../../fate/hunt-note.tsx";
import { FATE } from "../../fate/text.ts";
import { OrdealRow } from "../../ordeal/ordeal-row.tsx";
import { siteLook } from "../../store/names.ts";
import { currentView } from "../../store/session.ts";
import { rewardText } from "../../text/lines.ts";
import { HEX } from "../../text/phases.ts";
import { percent, rounded, unitsText } from "../../text/words.ts";
import { Row } from "../../widgets/row.tsx";
import { FAIR_ODDS, isBeside, partyFor } from "./actors.ts";
import { EnterButton } from "./enter-button.tsx";
import { PerilRow } from "./peril-row.tsx";

export const Odds = ({ odds: { win, losses } }: { odds: BattleOdds }) => (
  <b class={win >= FAIR_ODDS ? "good" : "bad"}>{HEX.odds(percent(win), rounded(losses))}</b>
);

export function SiteRow({ site }: { site: Site }) {
  const { name, icon, shades } = siteLook(site);
  if (site.kind === "peril") return <PerilRow site={site} />;
  if (site.kind === "ordeal") return <OrdealRow site={site} />;
  if (site.kind === "encounter") return <EncounterRow site={site} />;
  return <Row icon={icon} shades={shades} name={name} note={site.kind === "herd" ? HEX.herdText : HEX.mammothText} />;
}

function EncounterRow({ site }: { site: Extract<Site, { kind: "encounter" }> }) {
  const view = currentView();
  const { name, kind, icon, shades } = siteLook(site);
  const { text, beasts, army, reward } = encounterOf(site.encounter);
  const isFought = isGuarded(site.encounter);
  const party = partyFor(isBeside(site.hex));
  const odds = useMemo(() => party && isFought && lairOdds(view, party.units, site.encounter, site.hex), [party, site]);
  const details = (
    <>
      {entriesOf(beasts ?? {}).map(([beast, count]) => (
        <p key={beast}>{HEX.beast(count, BEASTS[beast].name, BEASTS[beast].attack, BEASTS[beast].life)}</p>
      ))}
      {army && <p>{FATE.armyText(RACES[army.race].name, unitsText(army.units))}</p>}
      <HuntNote site={site} />
      {odds && (
        <p>
          <Odds odds={odds} />
        </p>
      )}
      <p class="gilt">
        {HEX.reward}: {rewardText(reward) || FATE.noReward}
      </p>
    </>
  );
  return (
    <Row icon={icon} shades={shades} name={`${name} · ${kind}`} note={<i>{text}</i>} footer={details}>
      {party && <EnterButton party={party.id} site={site.id} text={isFought ? HEX.attack : HEX.explore} />}
    </Row>
  );
}
