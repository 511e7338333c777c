import { ageAt } from "../../../shared/content/ages.ts";
import { BUILDINGS } from "../../../shared/content/buildings.ts";
import { GEAR } from "../../../shared/content/fabula/gear.ts";
import { RACES } from "../../../shared/content/races.ts";
import { FIELDS, TECHNOLOGIES } from "../../../shared/content/technologies.ts";
import { TRAITS } from "../../../shared/content/traits.ts";
import { WONDERS } from "../../../shared/content/wonders.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { View } from "../../../shared/model/game.ts";
import type { Settlement } from "../../../shared/model/god.ts";
import { rankOf } from "../../../shared/rules/growth/plots.ts";
import { levelOf } from "../../../shared/rules/hero/abilities.ts";
import { maxLife, maxPower } from "../../../shared/rules/tribe/effects.ts";
import { populationOf, travellersOf } from "../../../shared/rules/tribe/people.ts";
import { GOODS, RESOURCES } from "../../../shared/vocabulary/goods.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { BUILDING_ICONS } from "../../art/icons.ts";
import { Goals } from "../../panels/goals.tsx";
import { forecast } from "../../store/forecast.ts";
import { showHex } from "../../store/screen.ts";
import { godName, lineFor } from "../../text/events.ts";
import { FRAME, STANDINGS } from "../../text/frame.ts";
import { STORY, TRIBES } from "../../text/gm-table.ts";
import { HERO } from "../../text/hero.ts";
import { CUSTOM } from "../../text/pages.ts";
import { HEX } from "../../text/phases.ts";
import { listOf, signed, WARE_NAMES } from "../../text/words.ts";
import { WareIcon } from "../../widgets/amounts.tsx";
import { Button } from "../../widgets/button.tsx";
import { classLine, HeroFigures } from "../../widgets/hero-figures.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Heading, Row } from "../../widgets/row.tsx";
import { GM_ICONS } from "../icons.ts";
import { chosenView, isSeeingAs, lookAtGod } from "../screen.ts";
import { GodPicker } from "../story/god-picker.tsx";
import { openStory } from "../story/story-panel.tsx";
import { gearOf } from "./gear-of.ts";
import { PartyRow } from "./party-row.tsx";
import { busyWith, titledName, toggleSeeingAs } from "./tribes.tsx";

const Jump = ({ hex }: { hex: number }) => (
  <Button look="square" label={TRIBES.look} hint={TRIBES.look} onClick={() => showHex(hex)}>
    <Icon path={GM_ICONS.target} />
  </Button>
);

function Summary({ view }: { view: View }) {
  const { me, seat } = view;
  const race = RACES[me.race];
  const { emblem, shades } = heraldryAt(view, seat);
  const footer = (
    <>
      <p>
        <b>{`${me.xp} ${STANDINGS.xp} · ${FRAME.power} ${me.power}/${maxPower(me)} · ${FRAME.people} ${populationOf(me)}/${maxLife(me)}`}</b>
      </p>
      <p class="note">
        {[
          ...keysOf(CUSTOM.stats).map((stat) => `${CUSTOM.stats[stat]} ${race[stat]}`),
          ...me.traits.map((trait) => TRAITS[trait].name),
        ].join(" · ")}
      </p>
      <div class="options">
        <Button look="gm-see" hint={TRIBES.seeAsTip} onClick={() => toggleSeeingAs(seat)}>
          <Icon path={GM_ICONS.see} />
          {isSeeingAs.value ? TRIBES.back : TRIBES.seeAs(godName(view, seat))}
        </Button>
        {!isSeeingAs.value &&
          (["speak", "give", "roll"] as const).map((page) => (
            <Button key={page} onClick={() => openStory(page)}>
              {STORY.pages[page]}
            </Button>
          ))}
      </div>
    </>
  );
  const note = `${race.name} · ${ageAt(me.age).name} · ${busyWith(view)}`;
  return <Row icon={emblem} shades={shades} name={titledName(view)} note={note} footer={footer} lit />;
}

const Stocks = ({ view: { me } }: { view: View }) => (
  <ul class="gm-stocks">
    {GOODS.filter((good, index) => me.stock[good] || index < RESOURCES.length).map((good) => {
      const change = Math.round(forecast.value.change[good] ?? 0);
      return (
        <li key={good}>
          <WareIcon ware={good} /> {WARE_NAMES[good]} <b>{me.stock[good] ?? 0}</b>{" "}
          {change !== 0 && <small class={change > 0 ? "good" : "bad"}>{signed(change)}</small>}
        </li>
      );
    })}
  </ul>
);

function buildingsText({ buildings, wonders }: Settlement): string {
  const kinds = [...new Set(buildings.map(({ kind }) => kind))].map((kind) => {
    const count = buildings.filter((one) => one.kind === kind).length;
    return `${BUILDINGS[kind].name}${count > 1 ? ` ×${count}` : ""}`;
  });
  return listOf([...kinds, ...wonders.map((wonder) => WONDERS[wonder].name)]) || TRIBES.bare;
}

function Hero({ view }: { view: View }) {
  const sheet = view.me.hero?.sheet;
  if (!sheet) return <p class="muted">{HERO.none}</p>;
  return (
    <>
      <Row
        icon={fabulaIcon(sheet.icon)}
        shades={heraldryAt(view, view.seat).shades}
        name={sheet.name}
        note={`${HERO.level(levelOf(sheet))} · ${classLine(sheet)}`}
        footer={<i>{HERO.traits(sheet.identity, sheet.origin, sheet.theme)}</i>}
      />
      <HeroFigures sheet={sheet} />
      {sheet.statuses.length > 0 && <p class="bad">{HERO.suffers(listOf(sheet.statuses))}</p>}
      <p class="note">{TRIBES.gear(listOf(gearOf(sheet).map((id) => GEAR[id].name)) || "–")}</p>
    </>
  );
}

/** It is made from the god's own view, so it holds nothing that they do not know. */
export function TribeSheet() {
  const view = chosenView.value;
  const { me, seat, briefing } = view;
  const { shades } = heraldryAt(view, seat);
  const events = [...briefing.report, ...me.journal];
  return (
    <div class="scroll">
      <GodPicker label={TRIBES.which} onPick={lookAtGod} />
      <Summary view={view} />
      <Heading aside={TRIBES.nextTurn}>{TRIBES.stocks}</Heading>
      <Stocks view={view} />
      <Heading>{TRIBES.people}</Heading>
      {travellersOf(me).map((party) => (
        <PartyRow key={party.id} view={view} party={party}>
          <Jump hex={party.hex} />
        </PartyRow>
      ))}
      <Heading>{TRIBES.settlements}</Heading>
      {me.settlements.length === 0 && <p class="muted">{TRIBES.noSettlement}</p>}
      {me.settlements.map((one) => (
        <Row
          key={one.id}
          icon={BUILDING_ICONS.village}
          shades={shades}
          name={HEX.ownedBy(HEX.ranks[rankOf(one)], one.name)}
          note={buildingsText(one)}
        >
          <Jump hex={one.hex} />
        </Row>
      ))}
      {me.projects.map(({ id, kind, progress }) => (
        <p key={id}>{TRIBES.underWay(BUILDINGS[kind].name, progress)}</p>
      ))}
      <Heading>{TRIBES.hero}</Heading>
      <Hero view={view} />
      <Heading aside={TRIBES.studying(FIELDS[me.policy.field].name)}>{TRIBES.research}</Heading>
      <p>{listOf(me.technologies.map((id) => TECHNOLOGIES[id].name)) || TRIBES.noTechnology}</p>
      {events.length > 0 && <Heading>{TRIBES.lately}</Heading>}
      {events.map((event, index) => (
        <p key={index}>{lineFor(view, event).text}</p>
      ))}
      <hr />
      <Goals />
    </div>
  );
}
