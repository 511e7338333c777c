import { useState } from "preact/hooks";
import { LONGEST_TRUCE } from "../../../shared/content/basics.ts";
import { TEMPERAMENTS } from "../../../shared/content/temperaments.ts";
import { keysOf, totalOf } from "../../../shared/kernel/counts.ts";
import { LEAVES, type Offer, type Terms } from "../../../shared/model/dealings.ts";
import {
  carrierTo,
  counteredBy,
  isGift,
  isResource,
  makesPact,
  meansOf,
  movesGoods,
} from "../../../shared/rules/trade/offers.ts";
import { RESOURCES, WARES, type Ware } from "../../../shared/vocabulary/goods.ts";
import { DIPLOMACY_ICONS } from "../../art/diplomacy-icons.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { OfferRows } from "../../panels/offers.tsx";
import { PactTags } from "../../panels/pacts.tsx";
import { closeDialog } from "../../store/screen.ts";
import { currentView } from "../../store/session.ts";
import { PARLEY, termsText } from "../../text/diplomacy.ts";
import { godName } from "../../text/events.ts";
import { Button, CommandButton, reasonAgainst } from "../../widgets/button.tsx";
import { Choice, StepperLine } from "../../widgets/controls.tsx";
import { Icon, Medallion } from "../../widgets/icon.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { tip } from "../../widgets/tooltip.tsx";
import { WareSteppers } from "../ware-steppers.tsx";
import { ReachNotice } from "./reach.tsx";

const NO_TERMS: Terms = { give: {}, want: {}, truce: 0, leave: "none" };
const MIRRORED = { none: "none", given: "asked", asked: "given", mutual: "mutual" } as const;

/** The same terms, as the other side would offer them. */
const mirrored = ({ give, want, truce, leave }: Terms): Terms => ({
  give: want,
  want: give,
  truce,
  leave: MIRRORED[leave],
});

const consequenceOf = (terms: Terms): string =>
  isGift(terms) ? PARLEY.asGift : totalOf(terms.give) > 0 || !makesPact(terms) ? PARLEY.asDeal : PARLEY.asPact;

interface ParleyProps {
  seat: number;
  counters: Offer | undefined;
  onCaravan: () => void;
}

export function ParleyDialog({ seat, counters, onCaravan }: ParleyProps) {
  const view = currentView();
  const name = godName(view, seat);
  const standing = view.board.standings[seat];
  const carrier = carrierTo(view, seat);
  const [chosen, setChosen] = useState(counters ? mirrored(counters) : NO_TERMS);
  const [wanted, setWanted] = useState<readonly Ware[]>(keysOf(chosen.want).every(isResource) ? RESOURCES : WARES);
  const change = (part: Partial<Terms>) => setChosen({ ...chosen, ...part });
  const terms = carrier.ok ? chosen : { ...chosen, give: {}, want: {} };
  // An offer that has been withdrawn meanwhile needs no declining, and these terms can still be sent.
  const answered = view.offers.find(({ from, id }) => from === seat && id === counters?.id);
  const held = carrier.ok && meansOf(view.me, carrier.value, answered && counteredBy(view.me, answered));
  const command = { type: "offer", to: seat, ...terms, ...(answered && { counters: answered.id }) } as const;
  const isBlank = !movesGoods(terms) && !makesPact(terms);
  const fault = !isBlank && reasonAgainst(command);
  const { emblem, shades } = heraldryAt(view, seat);
  return (
    <Modal
      title={(counters ? PARLEY.counterTitle : PARLEY.title)(name)}
      look="wide parley"
      crest={<Medallion icon={emblem} shades={shades} />}
      onClose={closeDialog}
    >
      {standing?.ai && (
        <p class="muted nature">
          <b>{TEMPERAMENTS[standing.temperament].name}.</b> {TEMPERAMENTS[standing.temperament].text}
        </p>
      )}
      <PactTags seat={seat} />
      {answered ? <p class="gilt nature">{termsText(answered, name, false)}</p> : <OfferRows rival={seat} />}
      <ReachNotice seat={seat} onCaravan={onCaravan} />
      {held && (
        <div class="columns">
          <section>
            <h3>{PARLEY.give}</h3>
            {totalOf(held) === 0 && <p class="muted">{PARLEY.nothingHeld}</p>}
            <WareSteppers
              purpose={PARLEY.give}
              kinds={WARES}
              held={held}
              chosen={terms.give}
              onChange={(give) => change({ give })}
            />
          </section>
          <section>
            <h3>{PARLEY.want}</h3>
            <WareSteppers
              purpose={PARLEY.want}
              kinds={wanted}
              chosen={terms.want}
              onChange={(want) => change({ want })}
            />
            {wanted !== WARES && (
              <Button look="quiet" onClick={() => setWanted(WARES)}>
                {PARLEY.livestock}
              </Button>
            )}
          </section>
        </div>
      )}
      <div class="columns pact-terms">
        <section>
          <StepperLine
            label={PARLEY.truce}
            value={terms.truce}
            most={LONGEST_TRUCE}
            onChange={(truce) => change({ truce })}
          >
            <span>
              <Icon path={DIPLOMACY_ICONS.truce} /> {PARLEY.truce}
            </span>
          </StepperLine>
          <p class="note">{PARLEY.truceTip}</p>
        </section>
        <section>
          <button type="button" class="explains" {...tip(PARLEY.leaveTip)}>
            <Icon path={DIPLOMACY_ICONS.leave} /> {PARLEY.leave}
          </button>
          <Choice
            label={PARLEY.leave}
            options={LEAVES.map((leave) => [leave, PARLEY.leaves[leave]] as const)}
            value={terms.leave}
            onChange={(leave) => change({ leave })}
          />
        </section>
      </div>
      <div class="proposal">
        <p role="status">
          {isBlank ? held ? PARLEY.blank : PARLEY.blankFromAfar : <b class="gilt">{termsText(terms, name, true)}</b>}
          {fault ? (
            <span class="note bad">{fault}</span>
          ) : (
            !isBlank && (
              <span class="note">
                {consequenceOf(terms)} {answered && PARLEY.declinesTheirs}
              </span>
            )
          )}
        </p>
        <CommandButton command={command} look="gold" isDefault after={closeDialog}>
          {PARLEY.send}
        </CommandButton>
      </div>
    </Modal>
  );
}
