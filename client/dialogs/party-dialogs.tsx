import { useState } from "preact/hooks";
import { CLASSICAL_AGE } from "../../shared/content/ages.ts";
import { FORD_STARS, RATION_TURNS } from "../../shared/content/basics.ts";
import { BUILDINGS } from "../../shared/content/buildings.ts";
import { UNIT_IDS, UNITS, type Units } from "../../shared/content/units.ts";
import { addAll, combined, totalOf } from "../../shared/kernel/counts.ts";
import type { Hex } from "../../shared/kernel/hex.ts";
import { chanceOf } from "../../shared/kernel/odds.ts";
import type { Party } from "../../shared/model/god.ts";
import { heroWith } from "../../shared/rules/adventure/company.ts";
import { challengersOf } from "../../shared/rules/adventure/perils.ts";
import { packLimits } from "../../shared/rules/movement/load.ts";
import { boatsNeeded } from "../../shared/rules/movement/travel.ts";
import { wouldDrown } from "../../shared/rules/movement/walking.ts";
import { hasAbility } from "../../shared/rules/tribe/effects.ts";
import { cheapest, peopleIn } from "../../shared/rules/tribe/people.ts";
import { poolFor } from "../../shared/rules/tribe/pools.ts";
import type { Goods } from "../../shared/vocabulary/goods.ts";
import { UNIT_ICONS } from "../art/icons.ts";
import { PerilOdds } from "../panels/hex/peril-row.tsx";
import { courseTo, march, setCourse } from "../store/marching.ts";
import { chosenPartyId, closeDialog, tab } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
import { HERO } from "../text/hero.ts";
import { HEX, MOVEMENT } from "../text/phases.ts";
import { percent } from "../text/words.ts";
import { Button, CommandButton } from "../widgets/button.tsx";
import { StepperLine, Switch } from "../widgets/controls.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Modal } from "../widgets/modal.tsx";
import { WareSteppers } from "./ware-steppers.tsx";

const USUAL_WARBAND = 4;

/** The best few fighters, leaving at least one person behind. */
function warbandFrom(units: Units): Units {
  const staying = Math.max(1, peopleIn(units) - USUAL_WARBAND);
  return addAll({ ...units }, cheapest(units, staying), -1);
}

/** With a goal, the new party's course is set; it walks when told to, so that it can be packed first. */
export function SplitDialog({ party, to }: { party: Party; to: Hex | null }) {
  const kinds = UNIT_IDS.filter((unit) => party.units[unit]);
  const here = currentView();
  const hero = heroWith(here.me, party);
  const site = here.atlas.sites.find(({ hex }) => hex === to);
  const peril = site?.kind === "peril" && site.peril;
  const [units, setUnits] = useState<Units>(peril ? warbandFrom(party.units) : { [kinds[0] ?? "tribesman"]: 1 });
  const [takesHero, setTakesHero] = useState(peril !== false);
  const challengers = challengersOf(here, { ...party, units });
  function sendOff() {
    closeDialog();
    const view = currentView();
    const offshoot = view.me.parties.at(-1);
    if (!offshoot) return;
    chosenPartyId.value = offshoot.id;
    tab.value = "movement";
    const course = to !== null && courseTo(view, offshoot, to);
    if (course) march(view, offshoot, course, false);
  }
  return (
    <Modal title={MOVEMENT.splitTitle} onClose={closeDialog}>
      {kinds.map((unit) => (
        <StepperLine
          key={unit}
          label={UNITS[unit].plural}
          value={units[unit] ?? 0}
          most={party.units[unit] ?? 0}
          onChange={(count) => setUnits({ ...units, [unit]: count })}
        >
          <span>
            <Icon path={UNIT_ICONS[unit]} /> {UNITS[unit].plural} <span class="muted">({party.units[unit]})</span>
          </span>
        </StepperLine>
      ))}
      {hero && (
        <Switch on={takesHero} onChange={setTakesHero}>
          {HERO.takeAlong(hero.sheet.name)}
        </Switch>
      )}
      {peril && totalOf(units) > 0 && (
        <PerilOdds peril={peril} challengers={takesHero ? challengers : { ...challengers, hero: null }} />
      )}
      <p class="muted">{MOVEMENT.packHint}</p>
      <div class="actions">
        <CommandButton
          command={{ type: "split", party: party.id, units, hero: takesHero }}
          look="gold"
          isDefault
          after={sendOff}
        >
          {MOVEMENT.splitConfirm}
        </CommandButton>
      </div>
    </Modal>
  );
}

export function PackDialog({ party }: { party: Party }) {
  const { me } = currentView();
  const [pack, setPack] = useState<Goods>(party.pack);
  const [boats, setBoats] = useState(party.boats);
  const forVillage = combined([BUILDINGS.village.costs[0] ?? {}, { wood: RATION_TURNS }]);
  return (
    <Modal title={MOVEMENT.packTitle} onClose={closeDialog}>
      <WareSteppers
        purpose={MOVEMENT.pack}
        kinds={packLimits(me, party).goods}
        held={combined([me.stock, party.pack])}
        chosen={pack}
        onChange={setPack}
      />
      {hasAbility(me, "ships") && (
        <>
          <StepperLine label={MOVEMENT.boatsLabel} value={boats} most={me.boats + party.boats} onChange={setBoats} />
          <p class="muted">{MOVEMENT.boatsHint(boatsNeeded(party))}</p>
        </>
      )}
      <p class="muted">{MOVEMENT.packHint}</p>
      <div class="actions">
        <CommandButton
          command={{ type: "load", party: party.id, pack, boats }}
          look="gold"
          isDefault
          after={closeDialog}
        >
          {MOVEMENT.packConfirm}
        </CommandButton>
        {me.age >= CLASSICAL_AGE && (
          <Button onClick={() => setPack({ ...pack, ...forVillage })}>{MOVEMENT.packForVillage}</Button>
        )}
      </div>
    </Modal>
  );
}

export function FordWarning({ party, to, now }: { party: Party; to: Hex; now: boolean }) {
  const view = currentView();
  const detour = courseTo(view, party, to, false);
  const go = (ford: boolean) => {
    closeDialog();
    setCourse(party.id, to, ford, now);
  };
  return (
    <Modal title={HEX.fordTitle} onClose={closeDialog}>
      <p>{HEX.fordText(percent(chanceOf(poolFor(view, "ford"), FORD_STARS)), wouldDrown(view, party))}</p>
      <div class="actions">
        {detour && (
          <Button look="gold" isDefault onClick={() => go(false)}>
            {HEX.fordDetour(detour.path.length)}
          </Button>
        )}
        <Button look="danger" onClick={() => go(true)}>
          {HEX.fordAnyway}
        </Button>
        <Button isDefault={!detour} onClick={closeDialog}>
          {FRAME.cancel}
        </Button>
      </div>
    </Modal>
  );
}
