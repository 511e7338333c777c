import { best, totalOf } from "../../shared/kernel/counts.ts";
import { distance } from "../../shared/kernel/hex.ts";
import type { Party } from "../../shared/model/god.ts";
import { heroWith } from "../../shared/rules/adventure/company.ts";
import { hexesFor } from "../../shared/rules/movement/travel.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { poolFor } from "../../shared/rules/tribe/pools.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { BUILDING_ICONS } from "../art/icons.ts";
import { Prose } from "../codex/prose.tsx";
import { courseTo, march } from "../store/marching.ts";
import { ownPartyIcon, partyName, siteLook } from "../store/names.ts";
import { openParley, rivalsMetBy } from "../store/parley.ts";
import { chosenParty, dialog, showHex } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { PARLEY } from "../text/diplomacy.ts";
import { godName } from "../text/events.ts";
import { HERO } from "../text/hero.ts";
import { MOVEMENT } from "../text/phases.ts";
import { Amounts, UnitCounts } from "../widgets/amounts.tsx";
import { Button, CommandButton, reasonAgainst } from "../widgets/button.tsx";
import { PoolSize } from "../widgets/dice.tsx";
import { Medallion } from "../widgets/icon.tsx";
import { Heading, Row } from "../widgets/row.tsx";
import { PartyPicker, PhaseHead } from "./phase-head.tsx";
import { RaidOrders } from "./raid-orders.tsx";

const PLACES_LISTED = 7;

export function MovementPanel() {
  const view = currentView();
  const { me } = view;
  const party = chosenParty.value;
  const pool = poolFor(view, "move");
  return (
    <>
      <PhaseHead phase="movement">
        <PoolSize pool={pool} /> · {MOVEMENT.range(hexesFor(view, 0), hexesFor(view, pool.dice))}
      </PhaseHead>
      <PartyPicker />
      <div class="scroll">
        {party && <PartyCard party={party} />}
        <p class="note">
          <Prose>{isPast(me, "movement") ? MOVEMENT.over : MOVEMENT.hint}</Prose>
        </p>
        {party && <Places party={party} />}
        <RaidOrders />
      </div>
    </>
  );
}

function PartyCard({ party }: { party: Party }) {
  const view = currentView();
  const { me } = view;
  const { id, units, pack, boats, away, raid } = party;
  const course = party.march && courseTo(view, party, party.march.to, party.march.ford);
  const nearest = best<{ hex: number }>(
    me.settlements.length > 0 ? me.settlements : me.parties.slice(0, 1),
    ({ hex }) => -distance(hex, party.hex),
  );
  const wayHome = nearest && !course && !raid && courseTo(view, party, nearest.hex);
  const hero = heroWith(me, party);
  const fetchHero = { type: "escort", party: id } as const;
  const [anyUnit = "tribesman"] = Object.keys(units);
  const details = (
    <>
      {(totalOf(pack) > 0 || boats > 0) && (
        <p>
          {MOVEMENT.carries} <Amounts wares={pack} /> {boats > 0 && MOVEMENT.boats(boats)}
        </p>
      )}
      {hero && !hero.alone && <p>{HERO.ledBy(hero.sheet.name)}</p>}
      {course && <p class="gilt">{MOVEMENT.marching(course.path.length)}</p>}
      {raid && <p class="bad">{MOVEMENT.raiding(godName(view, raid.seat))}</p>}
      <div class="options">
        {party.march && (
          <>
            <CommandButton command={{ type: "walk", party: id }} look="gold">
              {MOVEMENT.marchNow}
            </CommandButton>
            <CommandButton command={{ type: "march", party: id, to: null }}>{MOVEMENT.halt}</CommandButton>
          </>
        )}
        {raid && <CommandButton command={{ type: "raid", party: id, target: null }}>{MOVEMENT.callOff}</CommandButton>}
        {rivalsMetBy(view, party).map((seat) => (
          <Button key={seat} look="gold" onClick={() => openParley(seat)}>
            {PARLEY.open(godName(view, seat))}
          </Button>
        ))}
        {wayHome && <Button onClick={() => march(view, party, wayHome, true)}>{MOVEMENT.home}</Button>}
        {me.hero && !reasonAgainst(fetchHero) && (
          <CommandButton command={fetchHero}>{HERO.fetch(me.hero.sheet.name)}</CommandButton>
        )}
        {!hero?.alone && (
          <Button
            reason={reasonAgainst({ type: "split", party: id, units: { [anyUnit]: 1 } })}
            onClick={() => {
              dialog.value = { kind: "split", party: id, to: null };
            }}
          >
            {MOVEMENT.split}
          </Button>
        )}
        {!away && !hero?.alone && (me.parties.length > 1 || me.settlements.length > 0) && (
          <Button
            reason={reasonAgainst({ type: "load", party: id, pack: {} })}
            onClick={() => {
              dialog.value = { kind: "pack", party: id };
            }}
          >
            {MOVEMENT.pack}
          </Button>
        )}
        {me.parties
          .filter((other) => !hero?.alone && other.id !== id && other.hex === party.hex)
          .map((other) => (
            <CommandButton key={other.id} command={{ type: "merge", party: id, with: other.id }}>
              {MOVEMENT.merge(partyName(view, other))}
            </CommandButton>
          ))}
      </div>
    </>
  );
  return (
    <Row
      lit
      icon={ownPartyIcon(view, party)}
      shades={heraldryAt(view, view.seat).shades}
      name={
        <>
          {partyName(view, party)} <UnitCounts units={units} />
        </>
      }
      note={away ? MOVEMENT.away : MOVEMENT.atHome}
      footer={details}
    />
  );
}

function Places({ party }: { party: Party }) {
  const view = currentView();
  const places = [
    ...view.atlas.sites.map((site) => ({ ...siteLook(site), hex: site.hex })),
    ...view.atlas.settlements.map(({ name, seat, hex }) => ({
      name,
      hex,
      kind: godName(view, seat),
      icon: BUILDING_ICONS.village,
      shades: heraldryAt(view, seat).shades,
    })),
  ].sort((a, b) => distance(a.hex, party.hex) - distance(b.hex, party.hex));
  if (places.length === 0) return null;
  return (
    <>
      <Heading>{MOVEMENT.places}</Heading>
      {places.slice(0, PLACES_LISTED).map(({ name, kind, icon, shades, hex }) => (
        <button key={`${name} ${hex}`} type="button" class="place" onClick={() => showHex(hex)}>
          <Medallion icon={icon} shades={shades} size="small" />
          <span>
            <b>{name}</b> <span class="muted">{kind}</span>
          </span>
          <span class="muted">{MOVEMENT.hexesAway(distance(hex, party.hex))}</span>
        </button>
      ))}
    </>
  );
}
