import { useMemo, useState } from "preact/hooks";
import { UNIT_IDS, UNITS } from "../../../shared/content/units.ts";
import { best } from "../../../shared/kernel/counts.ts";
import type { View } from "../../../shared/model/game.ts";
import type { Party } from "../../../shared/model/god.ts";
import { check } from "../../../shared/rules/commands.ts";
import { packLimits } from "../../../shared/rules/movement/load.ts";
import { hexesFor } from "../../../shared/rules/movement/travel.ts";
import { cheapest, peopleIn } from "../../../shared/rules/tribe/people.ts";
import type { Goods } from "../../../shared/vocabulary/goods.ts";
import { DIPLOMACY_ICONS } from "../../art/diplomacy-icons.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { UNIT_ICONS } from "../../art/icons.ts";
import { type Course, courseBeside, march } from "../../store/marching.ts";
import { marketplace } from "../../store/parley.ts";
import { chosenPartyId, closeDialog, tab } from "../../store/screen.ts";
import { act, currentView } from "../../store/session.ts";
import { CARAVAN } from "../../text/diplomacy.ts";
import { godName } from "../../text/events.ts";
import { Button, reasonAgainst } from "../../widgets/button.tsx";
import { StepperLine } from "../../widgets/controls.tsx";
import { Icon, Medallion } from "../../widgets/icon.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { WareSteppers } from "../ware-steppers.tsx";

/** The party at home that can best spare people. */
const sourceOf = ({ me }: View): Party | undefined =>
  best(
    me.parties.filter(({ away }) => !away),
    ({ units }) => peopleIn(units),
  );

/** The caravan takes no boats. */
const wayFrom = (view: View, source: Party, seat: number): Course | null =>
  courseBeside(view, { ...source, boats: 0 }, marketplace(view, seat, source.hex));

export function reasonAgainstCaravan(view: View, seat: number): string | undefined {
  const source = sourceOf(view);
  if (!source) return CARAVAN.nobodyHome;
  const reason = reasonAgainst({ type: "split", party: source.id, units: cheapest(source.units, 1) });
  return reason ?? (wayFrom(view, source, seat) ? undefined : CARAVAN.noRoute);
}

/** Splits off a party, loads it, and sets it marching to a rival. */
export function CaravanDialog({ seat, onBack }: { seat: number; onBack: () => void }) {
  const view = currentView();
  // Fixed as the dialog opens, so that it holds still while its commands land one by one.
  const [source] = useState(sourceOf(view));
  const course = useMemo(() => source && wayFrom(view, source, seat), [source, seat]);
  const [units, setUnits] = useState(cheapest(source?.units ?? {}, 1));
  const [chosen, setChosen] = useState<Goods>({});
  const [isSending, setSending] = useState(false);
  if (!source || !course) return null;

  const { me } = view;
  const turns = Math.ceil(course.path.length / hexesFor(view, 0));
  const eaten = peopleIn(units) * (2 * turns + 1);
  const caravan = { ...source, units, pack: {} };
  const limits = packLimits(me, caravan);
  // Rations leave half the load for cargo, and half the larder for those who stay.
  const pack = { food: Math.floor(Math.min(eaten, limits.most / 2, (me.stock.food ?? 0) / 2)), ...chosen };
  const split = { type: "split", party: source.id, units } as const;
  const loading = check({ ...view, me: { ...me, parties: [caravan] } }, { type: "load", party: caravan.id, pack });
  const fault = isSending ? undefined : (reasonAgainst(split) ?? (loading.ok ? undefined : loading.message));

  async function send(way: Course) {
    if (isSending) return;
    setSending(true);
    const party = (await act(split)) && currentView().me.parties.at(-1);
    closeDialog();
    if (!party) return;
    chosenPartyId.value = party.id;
    tab.value = "movement";
    if (await act({ type: "load", party: party.id, pack })) march(currentView(), party, way, false);
  }

  return (
    <Modal
      title={CARAVAN.title(godName(view, seat))}
      look="wide parley"
      crest={<Medallion icon={DIPLOMACY_ICONS.caravan} shades={heraldryAt(view, view.seat).shades} />}
      onClose={closeDialog}
    >
      <p class="nature">
        {CARAVAN.journey(course.path.length, turns)} {CARAVAN.eats(eaten)}{" "}
        {pack.food < eaten && <b class="gilt">{CARAVAN.hungry}</b>}
      </p>
      <div class="columns">
        <section>
          <h3>{CARAVAN.who}</h3>
          {UNIT_IDS.filter((unit) => source.units[unit]).map((unit) => (
            <StepperLine
              key={unit}
              label={UNITS[unit].plural}
              value={units[unit] ?? 0}
              most={source.units[unit] ?? 0}
              onChange={(count) => setUnits({ ...units, [unit]: count })}
            >
              <span>
                <Icon path={UNIT_ICONS[unit]} /> {UNITS[unit].plural} <span class="muted">({source.units[unit]})</span>
              </span>
            </StepperLine>
          ))}
        </section>
        <section>
          <h3>{CARAVAN.load}</h3>
          <WareSteppers
            purpose={CARAVAN.load}
            kinds={limits.goods}
            held={me.stock}
            chosen={pack}
            // Food follows the size of the party until it is set by hand.
            onChange={({ food = 0, ...rest }) =>
              setChosen(food === pack.food ? { ...chosen, ...rest } : { food, ...rest })
            }
          />
          {Number.isFinite(limits.most) && <p class="note">{CARAVAN.limit(limits.most)}</p>}
        </section>
      </div>
      <div class="proposal">
        <p role="status" class={fault ? "bad" : "muted"}>
          {fault ?? CARAVAN.next}
        </p>
        <Button onClick={onBack}>{CARAVAN.back}</Button>
        <Button look="gold" isDefault reason={fault} onClick={() => send(course)}>
          {CARAVAN.confirm}
        </Button>
      </div>
    </Modal>
  );
}
