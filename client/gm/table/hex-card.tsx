import { encounterOf } from "../../../shared/content/encounters.ts";
import { scriptOf } from "../../../shared/content/ordeals.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import type { Hex } from "../../../shared/kernel/hex.ts";
import type { View } from "../../../shared/model/game.ts";
import type { Settlement } from "../../../shared/model/god.ts";
import type { Site } from "../../../shared/model/land.ts";
import { describePeril } from "../../../shared/rules/adventure/perils.ts";
import { rankOf } from "../../../shared/rules/growth/plots.ts";
import { travellersOf } from "../../../shared/rules/tribe/people.ts";
import { settlementAt } from "../../../shared/rules/tribe/stores.ts";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { useSpoken } from "../../access/speech.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { BUILDING_ICONS } from "../../art/icons.ts";
import { HexPins } from "../../company/pins.tsx";
import { partyIcon, siteLook } from "../../store/names.ts";
import { chosenHex } from "../../store/screen.ts";
import { godName } from "../../text/events.ts";
import { PLACED } from "../../text/gm-spawn.ts";
import { TRIBES } from "../../text/gm-table.ts";
import { rewardText } from "../../text/lines.ts";
import { HEX } from "../../text/phases.ts";
import { unitsText } from "../../text/words.ts";
import { Button } from "../../widgets/button.tsx";
import { CloseButton } from "../../widgets/modal.tsx";
import { Row } from "../../widgets/row.tsx";
import { CallToOrdeal } from "../ordeal/ordeal-desk.tsx";
import { openCall } from "../run/calling.tsx";
import { chosenView, isSeeingAs, openSheet, views } from "../screen.ts";
import { PlacedRow } from "../spawn/placed-row.tsx";
import { RemoveButton } from "../spawn/remove-button.tsx";
import { currentTable } from "../store.ts";
import { PartyRow } from "./party-row.tsx";

function SiteRow({ site }: { site: Site }) {
  const { name, kind, icon, shades } = siteLook(site);
  const told =
    site.kind === "peril"
      ? describePeril(site.peril)
      : site.kind === "ordeal"
        ? scriptOf(site.ordeal)
        : site.kind === "encounter" && encounterOf(site.encounter);
  const reward = told && rewardText(told.reward);
  const footer = (
    <>
      {reward && <p class="gilt">{`${HEX.reward}: ${reward}`}</p>}
      {!isSeeingAs.value && (
        <div class="options">
          {site.kind === "peril" && (
            <Button hint={PLACED.callTip} onClick={() => openCall(site.id)}>
              {PLACED.call}
            </Button>
          )}
          {site.kind === "ordeal" && <CallToOrdeal site={site.id} />}
          <RemoveButton name={name} command={{ type: "removeSite", site: site.id }} />
        </div>
      )}
    </>
  );
  const title = [name, kind].filter(Boolean).join(" · ");
  return <Row icon={icon} shades={shades} name={title} note={told && <i>{told.text}</i>} footer={footer} />;
}

const SheetButton = ({ view, seat }: { view: View; seat: number }) =>
  isSeeingAs.value ? null : (
    <Button label={TRIBES.sheetOf(godName(view, seat))} onClick={() => openSheet(seat)}>
      {TRIBES.sheet}
    </Button>
  );

const SettlementRow = ({ view, seat, settlement }: { view: View; seat: number; settlement: Settlement }) => (
  <Row
    icon={BUILDING_ICONS.village}
    shades={heraldryAt(view, seat).shades}
    name={HEX.ownedBy(HEX.ranks[rankOf(settlement)], settlement.name)}
    note={godName(view, seat)}
  >
    <SheetButton view={view} seat={seat} />
  </Row>
);

function OwnThings({ view, hex }: { view: View; hex: Hex }) {
  const settlement = settlementAt(view.me, hex);
  return (
    <>
      {settlement && <SettlementRow view={view} seat={view.seat} settlement={settlement} />}
      {travellersOf(view.me)
        .filter((party) => party.hex === hex)
        .map((party) => (
          <PartyRow key={party.id} view={view} party={party}>
            <SheetButton view={view} seat={view.seat} />
          </PartyRow>
        ))}
    </>
  );
}

function AsTheyKnowIt({ view, hex }: { view: View; hex: Hex }) {
  const { sites, settlements, parties } = view.atlas;
  const [site, settlement] = [
    sites.find((one) => one.hex === hex),
    settlements.find(({ hexes }) => hexes.includes(hex)),
  ];
  return (
    <>
      {site && <SiteRow site={site} />}
      <OwnThings view={view} hex={hex} />
      {settlement && <SettlementRow view={view} seat={settlement.seat} settlement={settlement} />}
      {parties
        .filter((party) => party.hex === hex)
        .map(({ seat, id, units }) => (
          <Row
            key={`${seat} ${id}`}
            icon={partyIcon(units)}
            shades={heraldryAt(view, seat).shades}
            name={HEX.partyOf(godName(view, seat))}
            note={unitsText(units)}
          />
        ))}
    </>
  );
}

function AsItIs({ hex }: { hex: Hex }) {
  const { land, placed } = currentTable().world;
  const mine = placed.filter((one) => one.hex === hex);
  const worlds = land.sites.filter((site) => site.hex === hex && !mine.some((one) => one.site === site.id));
  return (
    <>
      {mine.map((one) => (
        <PlacedRow key={one.id} placed={one} isOnHex />
      ))}
      {worlds.map((site) => (
        <SiteRow key={site.id} site={site} />
      ))}
      {views.value.map((view) => (
        <OwnThings key={view.seat} view={view} hex={hex} />
      ))}
      <HexPins hex={hex} />
    </>
  );
}

export function GmHexCard({ hex }: { hex: Hex }) {
  const land = isSeeingAs.value ? chosenView.value.atlas : currentTable().world.land;
  const terrain = terrainAt(land.terrain, hex);
  const { name, text } = terrain ? TERRAINS[terrain] : { name: HEX.unexplored, text: "" };
  const way = land.bridges.includes(hex) ? HEX.bridge : land.roads.includes(hex) && HEX.road;
  const spoken = useSpoken<HTMLElement>(hex);
  return (
    <section ref={spoken} class="panel hex-card" aria-label={HEX.title}>
      <p>
        <b class="gilt name">{way ? `${name} · ${way}` : name}</b> <span class="muted">{text}</span>
      </p>
      <div class="scroll">
        {isSeeingAs.value ? <AsTheyKnowIt view={chosenView.value} hex={hex} /> : <AsItIs hex={hex} />}
      </div>
      <CloseButton
        onClick={() => {
          chosenHex.value = null;
        }}
      />
    </section>
  );
}
