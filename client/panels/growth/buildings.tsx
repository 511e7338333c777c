import { CLASSICAL_AGE } from "../../../shared/content/ages.ts";
import { BUILDINGS, type BuildingId } from "../../../shared/content/buildings.ts";
import { buildRate } from "../../../shared/content/rule-sets.ts";
import { best, keysOf } from "../../../shared/kernel/counts.ts";
import type { Hex } from "../../../shared/kernel/hex.ts";
import type { View } from "../../../shared/model/game.ts";
import type { Settlement } from "../../../shared/model/god.ts";
import { costsOf } from "../../../shared/rules/growth/build.ts";
import { refundOf } from "../../../shared/rules/growth/cancel.ts";
import { claimableHexes, expansionCost } from "../../../shared/rules/growth/expand.ts";
import { groundFault, hasFreePlot, improvesWalls, plotsTaken, slotsOf } from "../../../shared/rules/growth/plots.ts";
import { rulesOf } from "../../../shared/rules/tribe/effects.ts";
import { farmFood } from "../../../shared/rules/upkeep/income.ts";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { BUILDING_ICONS, ICONS } from "../../art/icons.ts";
import { chosenHex, pickHex } from "../../store/screen.ts";
import { currentView } from "../../store/session.ts";
import { GROWTH } from "../../text/phases.ts";
import { waresText } from "../../text/words.ts";
import { Price } from "../../widgets/amounts.tsx";
import { Button, CommandButton, reasonAgainst, Unsaid } from "../../widgets/button.tsx";
import { Meter } from "../../widgets/controls.tsx";
import { Heading, Row } from "../../widgets/row.tsx";

/** The hex that the player has chosen if it will do, or else the one where it does most good and wastes least. */
function plotFor(view: View, settlement: Settlement, kind: BuildingId): Hex {
  const { ore, ground, place } = BUILDINGS[kind];
  const worth = (hex: Hex) => {
    const terrain = terrainAt(view.atlas.terrain, hex);
    const soil = terrain === "plains" ? farmFood(view, hex) : 0;
    const fit = ground === "plains" ? soil : terrain === "mountains" ? (ore ? 3 : -3) : -soil;
    return fit + (hex === chosenHex.value ? 10 : 0);
  };
  const suitable = settlement.hexes.filter((hex) => !groundFault(view, kind, hex));
  const free = suitable.filter((hex) => hasFreePlot(view.me, settlement, hex));
  return place === "slot" ? (best(free, worth) ?? suitable[0] ?? settlement.hex) : settlement.hex;
}

/** One button for each way to pay. */
export function BuildButtons({ kind, hex, settlement }: { kind: BuildingId; hex: Hex; settlement?: Settlement }) {
  const { name } = BUILDINGS[kind];
  const costs = costsOf(currentView(), kind, settlement);
  return (
    <>
      {costs.map((cost, price) => {
        const label = costs.length > 1 ? GROWTH.buildWith(name, waresText(cost)) : GROWTH.build(name);
        return (
          <CommandButton
            key={price}
            command={{ type: "build", building: kind, hex, price }}
            purpose={label}
            hint={<b>{label}</b>}
          >
            {costs.length === 1 && keysOf(cost).length < 2 && <Unsaid>{GROWTH.raise}</Unsaid>}
            <Price cost={cost} />
          </CommandButton>
        );
      })}
    </>
  );
}

export const buildingHint = (kind: BuildingId): string =>
  `${BUILDINGS[kind].text} ${GROWTH.rate(buildRate(rulesOf(currentView()), kind))}`;

export function FirstVillage() {
  const { parties, projects } = currentView().me;
  // The camp holds the stores, even while a scout is the chosen party.
  const [party] = parties;
  if (!party || projects.length > 0) return null;
  return (
    <>
      <Heading>{GROWTH.buildings}</Heading>
      <Row
        icon={BUILDING_ICONS.village}
        name={BUILDINGS.village.name}
        note={GROWTH.villageHere}
        hint={buildingHint("village")}
      >
        <BuildButtons kind="village" hex={party.hex} />
      </Row>
    </>
  );
}

export function Projects() {
  const { projects } = currentView().me;
  if (projects.length === 0) return null;
  return (
    <>
      <Heading>{GROWTH.underWay}</Heading>
      {projects.map((project) => {
        const { id, kind, progress } = project;
        const cancel = GROWTH.cancel(BUILDINGS[kind].name, waresText(refundOf(currentView(), project)));
        const note =
          progress >= 100 ? (
            GROWTH.atClose
          ) : (
            <span class="line">
              <Meter share={progress / 100} /> {progress}%
            </span>
          );
        return (
          <Row
            key={id}
            lit
            icon={BUILDING_ICONS[kind]}
            name={BUILDINGS[kind].name}
            note={note}
            hint={buildingHint(kind)}
          >
            <CommandButton command={{ type: "cancel", project: id }} look="square quiet" label={cancel} hint={cancel}>
              ×
            </CommandButton>
          </Row>
        );
      })}
    </>
  );
}

export function Buildings({ settlement }: { settlement: Settlement }) {
  const view = currentView();
  const { me } = view;
  const [border = settlement.hex] = claimableHexes(view, settlement);
  const isWanted = (kind: BuildingId) => {
    const { age, place, wall } = BUILDINGS[kind];
    return age <= me.age && place !== "field" && (!wall || improvesWalls(settlement, wall.kind));
  };
  return (
    <>
      <Heading aside={GROWTH.plots(plotsTaken(me, settlement).length, slotsOf(me, settlement))}>
        {GROWTH.buildings}
      </Heading>
      <Row icon={ICONS.expand} name={GROWTH.expand} note={GROWTH.expandText}>
        <Button
          purpose={GROWTH.expand}
          reason={reasonAgainst({ type: "expand", settlement: settlement.id, hex: border })}
          onClick={() =>
            pickHex({
              prompt: GROWTH.expandPrompt,
              hexes: claimableHexes(view, settlement),
              commandFor: (hex) => ({ type: "expand", settlement: settlement.id, hex }),
            })
          }
        >
          <Price cost={expansionCost(me, settlement)} />
        </Button>
      </Row>
      {keysOf(BUILDINGS)
        .filter(isWanted)
        .map((kind) => (
          <BuildingRow key={kind} kind={kind} settlement={settlement} />
        ))}
      {me.age >= CLASSICAL_AGE && <p class="note">{GROWTH.fieldWorks}</p>}
    </>
  );
}

function BuildingRow({ kind, settlement }: { kind: BuildingId; settlement: Settlement }) {
  const { name, upgrade } = BUILDINGS[kind];
  const count = settlement.buildings.filter((building) => building.kind === kind).length;
  const isUpgrading = (id: number) => currentView().me.projects.some(({ replaces }) => replaces === id);
  const old = settlement.buildings.find((building) => building.kind === upgrade?.from && !isUpgrading(building.id));
  const upgrading = upgrade && old && (
    <div class="options">
      <CommandButton
        command={{ type: "build", building: kind, hex: old.hex, price: "upgrade" }}
        purpose={GROWTH.upgrade(name)}
      >
        {GROWTH.upgradeFrom(BUILDINGS[old.kind].name)} <Price cost={upgrade.cost} />
      </CommandButton>
    </div>
  );
  return (
    <Row
      icon={BUILDING_ICONS[kind]}
      name={name}
      note={count > 0 ? GROWTH.have(count) : GROWTH.uses[kind]}
      hint={buildingHint(kind)}
      footer={upgrading}
    >
      <BuildButtons kind={kind} hex={plotFor(currentView(), settlement, kind)} settlement={settlement} />
    </Row>
  );
}
