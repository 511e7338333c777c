import { BUILDINGS } from "../../../shared/content/buildings.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import type { Hex } from "../../../shared/kernel/hex.ts";
import { heroWith } from "../../../shared/rules/adventure/company.ts";
import { builderAt } from "../../../shared/rules/growth/build.ts";
import { claimableHexes, expansionCost } from "../../../shared/rules/growth/expand.ts";
import { fieldFault, groundFault, rankOf } from "../../../shared/rules/growth/plots.ts";
import { quarriesOf } from "../../../shared/rules/movement/raid.ts";
import { travellersOf } from "../../../shared/rules/tribe/people.ts";
import { isPast } from "../../../shared/rules/tribe/phases.ts";
import { settlementAt } from "../../../shared/rules/tribe/stores.ts";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { bearingOf } from "../../access/narration.ts";
import { useSpoken } from "../../access/speech.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { BUILDING_ICONS, ICONS } from "../../art/icons.ts";
import { Prose } from "../../codex/prose.tsx";
import { HexPins } from "../../company/pins.tsx";
import { GamesRow } from "../../duel/games-row.tsx";
import { courseTo } from "../../store/marching.ts";
import { ownPartyIcon, partyName } from "../../store/names.ts";
import { chosenHex, chosenParty, chosenPartyId, openTab } from "../../store/screen.ts";
import { currentView } from "../../store/session.ts";
import { PHASE_NAMES } from "../../text/frame.ts";
import { HEX } from "../../text/phases.ts";
import { listOf, unitsText } from "../../text/words.ts";
import { Price } from "../../widgets/amounts.tsx";
import { Button, CommandButton, shortcut } from "../../widgets/button.tsx";
import { CloseButton } from "../../widgets/modal.tsx";
import { Row } from "../../widgets/row.tsx";
import { BuildButtons, buildingHint } from "../growth/buildings.tsx";
import { MarchButtons } from "./march-buttons.tsx";
import { RivalRow } from "./rival-row.tsx";
import { SiteRow } from "./site-row.tsx";

const FIELD_WORKS = ["village", "road", "bridge"] as const;

/** What is on a hex, and all that can be done about it. */
export function HexCard({ hex }: { hex: Hex }) {
  const view = currentView();
  const { me, atlas } = view;
  const spoken = useSpoken<HTMLElement>();
  const party = chosenParty.value;
  const terrain = terrainAt(atlas.terrain, hex);
  const { name, text } = terrain ? TERRAINS[terrain] : { name: HEX.unexplored, text: HEX.unexploredText };
  const way = atlas.bridges.includes(hex) ? HEX.bridge : atlas.roads.includes(hex) && HEX.road;
  const course = party && courseTo(view, party, hex);
  const rivals = quarriesOf(view).filter(
    ({ hexes, defenders }) => hexes.includes(hex) || defenders.some((seen) => seen.hex === hex),
  );
  return (
    <section ref={spoken} class="panel hex-card" aria-label={HEX.title} {...shortcut("Space")}>
      <p>
        <b class="gilt name">
          <Prose>{way ? `${name} · ${way}` : name}</Prose>
        </b>{" "}
        <span class="unseen">({bearingOf(view, hex)}) </span>
        <span class="muted">{text}</span>
      </p>
      <div class="scroll">
        <OwnThings hex={hex} />
        {atlas.sites
          .filter((site) => site.hex === hex)
          .map((site) => (
            <SiteRow key={site.id} site={site} />
          ))}
        <GamesRow hex={hex} />
        {rivals.map((quarry) => (
          <RivalRow key={JSON.stringify(quarry.target)} quarry={quarry} />
        ))}
        {!isPast(me, "movement") && <Works hex={hex} />}
        <HexPins hex={hex} />
      </div>
      {party && course && <MarchButtons party={party} course={course} label={HEX.march} />}
      <CloseButton
        onClick={() => {
          chosenHex.value = null;
        }}
      />
    </section>
  );
}

function OwnThings({ hex }: { hex: Hex }) {
  const view = currentView();
  const { shades } = heraldryAt(view, view.seat);
  const settlement = settlementAt(view.me, hex);
  const standing = settlement?.buildings
    .filter((building) => building.hex === hex)
    .map(({ kind }) => BUILDINGS[kind].name);
  return (
    <>
      {settlement && (
        <Row
          icon={BUILDING_ICONS.village}
          shades={shades}
          name={HEX.ownedBy(HEX.ranks[rankOf(settlement)], settlement.name)}
          note={listOf(standing ?? [])}
        >
          <Button onClick={() => openTab("growth")}>{PHASE_NAMES.growth}</Button>
        </Row>
      )}
      {travellersOf(view.me)
        .filter((party) => party.hex === hex)
        .map((party) => (
          <Row
            key={party.id}
            lit={party.id === chosenParty.value?.id}
            icon={ownPartyIcon(view, party)}
            shades={shades}
            name={partyName(view, party)}
            note={
              party !== view.me.hero?.alone &&
              [unitsText(party.units), heroWith(view.me, party)?.sheet.name].filter(Boolean).join(" · ")
            }
          >
            {(["movement", "work"] as const).map((phase) => (
              <Button
                key={phase}
                onClick={() => {
                  chosenPartyId.value = party.id;
                  chosenHex.value = null;
                  openTab(phase);
                }}
              >
                {PHASE_NAMES[phase]}
              </Button>
            ))}
          </Row>
        ))}
    </>
  );
}

function Works({ hex }: { hex: Hex }) {
  const view = currentView();
  const { me } = view;
  const canGrow = me.age > 0 && !isPast(me, "growth");
  const growing = canGrow && me.settlements.find((settlement) => claimableHexes(view, settlement).includes(hex));
  const works = FIELD_WORKS.filter(
    (kind) =>
      BUILDINGS[kind].age <= me.age &&
      builderAt(view, hex) &&
      !groundFault(view, kind, hex) &&
      !fieldFault(view, kind, hex),
  );
  return (
    <>
      {growing && (
        <Row icon={ICONS.expand} name={HEX.claim}>
          <CommandButton command={{ type: "expand", settlement: growing.id, hex }} purpose={HEX.claim}>
            <Price cost={expansionCost(me, growing)} />
          </CommandButton>
        </Row>
      )}
      {works.map((kind) => (
        <Row
          key={kind}
          icon={BUILDING_ICONS[kind]}
          name={HEX.buildHere(BUILDINGS[kind].name)}
          hint={buildingHint(kind)}
        >
          <BuildButtons kind={kind} hex={hex} />
        </Row>
      ))}
    </>
  );
}
