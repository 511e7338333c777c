import "./run.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { livingSeats } from "../../../shared/gm/record.ts";
import { type PerilSite, type Summons, siteToCallAt, whyNotCalled } from "../../../shared/gm/run/call.ts";
import { best } from "../../../shared/kernel/counts.ts";
import { distance, distanceToNearest } from "../../../shared/kernel/hex.ts";
import type { GmView } from "../../../shared/model/gm.ts";
import type { God } from "../../../shared/model/god.ts";
import { heroWith } from "../../../shared/rules/adventure/company.ts";
import { describePeril } from "../../../shared/rules/adventure/perils.ts";
import { escortOf, peopleIn, travellersOf } from "../../../shared/rules/tribe/people.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { people } from "../../text/words.ts";
import { Switch } from "../../widgets/controls.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { Heading } from "../../widgets/row.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { currentTable } from "../store.ts";
import { godIn, openDesk } from "./desk-state.ts";
import { CALL, RUN } from "./words.ts";

const calling = signal<{ site: number | undefined } | null>(null);

/** Opens the dialog in which the GM calls gods to a peril. */
export function openCall(site?: number): void {
  calling.value = { site };
}

function close(): void {
  calling.value = null;
}

/** The GM's own come first, the newest at the top. */
function perilsOn(table: GmView): PerilSite[] {
  const isOwn = ({ id }: PerilSite) => table.world.placed.some(({ site }) => site === id);
  return table.world.land.sites
    .flatMap(({ id }) => {
      const site = siteToCallAt(table, id);
      return site.ok ? [site.value] : [];
    })
    .sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)) || other.id - one.id);
}

function siteText(table: GmView, { hex, peril }: PerilSite): string {
  const gods = table.sections.map(({ god }, seat) => {
    const hexes = travellersOf(god).map((party) => party.hex);
    return { seat, hexes: distanceToNearest(hex, hexes) };
  });
  const [nearest, { name, level }] = [best(gods, ({ hexes }) => -hexes), describePeril(peril)];
  return nearest ? CALL.site(name, level, godIn(table, nearest.seat), nearest.hexes) : name;
}

/** The party that has rallied there, or else the hero's, or else the nearest. */
function usualParty(god: God, site: PerilSite): number | null {
  if (god.thisTurn.rally?.site === site.id) return god.thisTurn.rally.party;
  if (god.hero?.alone) return null;
  return (escortOf(god) ?? best(god.parties, ({ hex }) => -distance(hex, site.hex)))?.id ?? null;
}

interface GodLineProps {
  seat: number;
  site: PerilSite;
  summons: Summons | undefined;
  onChange(summons: Summons | undefined): void;
}

function GodLine({ seat, site, summons, onChange }: GodLineProps) {
  const table = currentTable();
  const god = table.sections[seat]?.god;
  if (!god) return null;
  const [name, reason, { emblem, shades }] = [godIn(table, seat), whyNotCalled(table, seat), heraldryAt(table, seat)];
  return (
    <li class={`row summons ${summons ? "lit" : ""}`}>
      <label class="switch">
        <input
          type="checkbox"
          checked={summons !== undefined}
          disabled={reason !== null}
          onChange={() => onChange(summons ? undefined : { seat, party: usualParty(god, site) })}
        />
        <Medallion icon={emblem} shades={shades} />
        <b>{name}</b> {table.board.standings[seat]?.ai && <span class="tag">{CALL.ai}</span>}
      </label>
      {reason && <span class="note">{reason}</span>}
      {summons && (
        <select
          aria-label={CALL.brings(name)}
          value={summons.party === god.hero?.alone?.id ? "" : (summons.party ?? "")}
          onChange={({ currentTarget: { value } }) => onChange({ seat, party: value === "" ? null : Number(value) })}
        >
          {god.hero && <option value="">{CALL.heroAlone(god.hero.sheet.name)}</option>}
          {god.parties.map((party) => (
            <option key={party.id} value={party.id}>
              {CALL.party(
                heroWith(god, party)?.sheet.name,
                people(peopleIn(party.units)),
                distance(party.hex, site.hex),
              )}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}

/** Those who have rallied to a site, and can be called there now. */
export const ralliedAt = (table: GmView, site: number | undefined): Summons[] =>
  table.sections.flatMap(({ god: { thisTurn, out } }, seat) =>
    thisTurn.rally && thisTurn.rally.site === site && !out ? { seat, party: thisTurn.rally.party } : [],
  );

function Call({ start }: { start: number | undefined }) {
  const table = currentTable();
  const perils = perilsOn(table);
  const [wanted, setWanted] = useState(start);
  const site = perils.find(({ id }) => id === wanted) ?? perils[0];
  const [chosen, setChosen] = useState(() => ralliedAt(table, site?.id));
  const [takesFoes, setTakesFoes] = useState(true);
  if (!site) return <p>{CALL.noPeril}</p>;
  const gods = chosen.filter(({ seat }) => whyNotCalled(table, seat) === null);
  const isUnderWay = table.joints.some((joint) => joint.site === site.id);
  const refused = start === undefined || wanted !== start ? null : siteToCallAt(table, start);
  return (
    <>
      {refused && !refused.ok && <p class="bad">{refused.message}</p>}
      <Heading>{CALL.where}</Heading>
      <select
        aria-label={CALL.where}
        value={site.id}
        onChange={({ currentTarget }) => setWanted(Number(currentTarget.value))}
      >
        {perils.map((peril) => (
          <option key={peril.id} value={peril.id}>
            {siteText(table, peril)}
          </option>
        ))}
      </select>
      <Heading>{CALL.who}</Heading>
      <ul class="run-stack">
        {livingSeats(table).map((seat) => (
          <GodLine
            key={seat}
            seat={seat}
            site={site}
            summons={gods.find((one) => one.seat === seat)}
            onChange={(summons) =>
              setChosen([...gods.filter((one) => one.seat !== seat), ...(summons ? [summons] : [])])
            }
          />
        ))}
      </ul>
      <p class="note">{CALL.terms}</p>
      <div class="actions">
        {!isUnderWay && (
          <Switch on={takesFoes} onChange={setTakesFoes}>
            {CALL.takesFoes}
          </Switch>
        )}
        <DecreeButton
          look="gold"
          command={{ type: "callGods", site: site.id, gods, takesFoes }}
          after={() => {
            close();
            openDesk({ site: site.id });
          }}
        >
          {isUnderWay ? CALL.join : CALL.begin}
        </DecreeButton>
      </div>
    </>
  );
}

export const CallDialog = () =>
  calling.value && (
    <Modal title={RUN.call} look="calling" onClose={close}>
      <Call start={calling.value.site} />
    </Modal>
  );
