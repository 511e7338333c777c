import { useMemo } from "preact/hooks";
import { VILLAINS } from "../../../shared/content/fabula/villains.ts";
import type { Peril } from "../../../shared/model/hero.ts";
import type { Site } from "../../../shared/model/land.ts";
import { challengersOf, describePeril, hasVillain, isComposed } from "../../../shared/rules/adventure/perils.ts";
import type { Challengers } from "../../../shared/rules/hero/challenge.ts";
import { entryOdds } from "../../../shared/rules/hero/odds.ts";
import { escortOf, peopleIn } from "../../../shared/rules/tribe/people.ts";
import { HuntNote } from "../../fate/hunt-note.tsx";
import { FATE } from "../../fate/text.ts";
import { delveText, siteLook } from "../../store/names.ts";
import { currentView } from "../../store/session.ts";
import { godName } from "../../text/events.ts";
import { PERIL } from "../../text/hero.ts";
import { rewardText } from "../../text/lines.ts";
import { HEX } from "../../text/phases.ts";
import { listOf, people } from "../../text/words.ts";
import { Row } from "../../widgets/row.tsx";
import { FAIR_ODDS, isBeside, partyFor } from "./actors.ts";
import { EnterButton } from "./enter-button.tsx";
import { RallyButton, RallyNote } from "./rally.tsx";

/** The figure comes from stand-in foes and few runs, so it is given to the nearest 5 and never as certain. */
const roughly = (chance: number): string => `${Math.max(5, Math.min(95, Math.round(chance * 20) * 5))}%`;

export function PerilOdds({ challengers, peril }: { challengers: Challengers; peril: Peril }) {
  const { hero, warband } = challengers;
  const { level } = describePeril(peril);
  const { winRate } = useMemo(() => entryOdds(challengers, level), [JSON.stringify(challengers), level]);
  const who = listOf([...(hero ? [hero.name] : []), ...(warband ? [people(peopleIn(warband.units))] : [])]);
  // Stand-in foes say nothing of those that a GM has chosen.
  if (isComposed(peril)) return <p>{FATE.unknownOdds}</p>;
  return (
    <p class={winRate >= FAIR_ODDS ? "good" : "bad"}>
      <b>{PERIL.chance(roughly(winRate), who, peril.kind === "dungeon")}</b> {!hero && PERIL.noHero}
    </p>
  );
}

export function PerilRow({ site }: { site: Extract<Site, { kind: "peril" }> }) {
  const view = currentView();
  const { peril, id, hex } = site;
  const { name, kind, icon, shades } = siteLook(site);
  const { text, reward } = describePeril(peril);
  const escort = escortOf(view.me);
  const party = escort && isBeside(hex)(escort) ? escort : partyFor(isBeside(hex));
  const scheme = peril.kind === "villain" && { ...VILLAINS[peril.villain].scheme, ...peril };
  const details = (
    <>
      {scheme && (
        <p>
          <b>{PERIL.scheme(scheme.name, scheme.clock, scheme.size)}.</b>{" "}
          {PERIL.threat(PERIL.harms[scheme.harm], godName(view, scheme.haunts))}
        </p>
      )}
      {peril.kind === "dungeon" && <p>{delveText(view, id, peril)}</p>}
      {site.runByGm && <p>{FATE.runByGm}</p>}
      <HuntNote site={site} />
      <RallyNote site={id} isReached={party !== undefined && isBeside(hex)(party)} />
      {party && <PerilOdds challengers={challengersOf(view, party)} peril={peril} />}
      <p class="gilt">
        {HEX.reward}: {[rewardText(reward), PERIL.levels(hasVillain(peril) ? 2 : 1)].filter(Boolean).join("; ")}
      </p>
    </>
  );
  return (
    <Row icon={icon} shades={shades} name={`${name} · ${kind}`} note={<i>{text}</i>} footer={details}>
      {party && <EnterButton party={party.id} site={id} text={PERIL.enter} />}
      {party && <RallyButton party={party.id} site={id} />}
    </Row>
  );
}
