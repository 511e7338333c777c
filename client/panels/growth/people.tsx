import { useState } from "preact/hooks";
import type { Recipe } from "../../../shared/content/recipes.ts";
import { UNIT_IDS, UNITS, type UnitId } from "../../../shared/content/units.ts";
import { STONE_ARMY, WONDERS } from "../../../shared/content/wonders.ts";
import { covers, keysOf } from "../../../shared/kernel/counts.ts";
import type { Hex } from "../../../shared/kernel/hex.ts";
import { lifeCost } from "../../../shared/rules/growth/raise-life.ts";
import { lockOn, partiesAtHome, recipeOf, recipesFor, sourceOf } from "../../../shared/rules/growth/recruit.ts";
import { maxLife, rulesOf, wondersOf } from "../../../shared/rules/tribe/effects.ts";
import { populationOf, unitsOf } from "../../../shared/rules/tribe/people.ts";
import { ICONS, UNIT_ICONS, WONDER_ICONS } from "../../art/icons.ts";
import { currentView } from "../../store/session.ts";
import { GROWTH } from "../../text/phases.ts";
import { unitsText } from "../../text/words.ts";
import { Price, UnitCounts } from "../../widgets/amounts.tsx";
import { Button, CommandButton, Unsaid } from "../../widgets/button.tsx";
import { Heading, Row } from "../../widgets/row.tsx";

export function People({ at }: { at: Hex }) {
  const view = currentView();
  const { me } = view;
  const owned = unitsOf(me.parties);
  // What needs only a building is shown greyed, as something to aim for; the rest waits for its discovery.
  const isInSight = (recipe: Recipe) => !lockOn(me, { ...recipe, building: undefined });
  const units = UNIT_IDS.filter((unit) => owned[unit] || recipesFor(rulesOf(view), unit).some(isInSight));
  return (
    <>
      <Heading aside={GROWTH.room(populationOf(me), maxLife(me))}>{GROWTH.people}</Heading>
      <Row icon={ICONS.life} name={GROWTH.raiseLife} note={GROWTH.raiseLifeText}>
        <CommandButton command={{ type: "raiseLife" }} purpose={GROWTH.raiseLife}>
          <Price cost={lifeCost(view)} />
        </CommandButton>
      </Row>
      {units.map((unit) => (
        <UnitRow key={unit} unit={unit} at={at} />
      ))}
      {wondersOf(me).includes("stoneArmy") && (
        <Row icon={WONDER_ICONS.stoneArmy} name={GROWTH.summon} hint={WONDERS.stoneArmy.text}>
          <CommandButton command={{ type: "summon" }} purpose={GROWTH.summon}>
            {GROWTH.summonCost(STONE_ARMY.power)}
          </CommandButton>
        </Row>
      )}
    </>
  );
}

function UnitRow({ unit, at }: { unit: UnitId; at: Hex }) {
  const view = currentView();
  const [isOpen, setOpen] = useState(false);
  const { name, text, life } = UNITS[unit];
  const parties = partiesAtHome(view.me, at);
  const count = unitsOf(view.me.parties)[unit] ?? 0;
  const [main, ...others] = recipesFor(rulesOf(view), unit).filter((recipe, index) => {
    const used = recipeOf(view, unit, sourceOf(recipe));
    const isUsed = JSON.stringify(used) === JSON.stringify(recipe);
    return isUsed && (index === 0 || (!lockOn(view.me, recipe) && covers(unitsOf(parties), recipe.from ?? {})));
  });
  const holder = [...parties, ...view.me.parties].find(({ units }) => units[unit]);
  if (!main) return null;
  const lock = lockOn(view.me, main);
  const more = (
    <div class="options">
      {others.map((recipe) => (
        <RecipeButton key={sourceOf(recipe)} recipe={recipe} at={at} />
      ))}
      {holder && (
        <CommandButton command={{ type: "disband", party: holder.id, unit }}>{GROWTH.disband(name)}</CommandButton>
      )}
    </div>
  );
  return (
    <Row
      icon={UNIT_ICONS[unit]}
      name={name}
      note={count > 0 ? GROWTH.have(count) : (lock?.message ?? GROWTH.trades[unit])}
      hint={`${text} ${GROWTH.life(life)}`}
      footer={isOpen && more}
    >
      {(others.length > 0 || holder) && (
        <Button
          look="square quiet"
          label={GROWTH.options(name)}
          hint={GROWTH.optionsTip}
          onClick={() => setOpen(!isOpen)}
        >
          ⋯
        </Button>
      )}
      <RecipeButton recipe={main} at={at} />
    </Row>
  );
}

function RecipeButton({ recipe, at }: { recipe: Recipe; at: Hex }) {
  const { unit, cost } = recipe;
  const from = sourceOf(recipe);
  const label = recipe.from ? GROWTH.train(UNITS[unit].name, unitsText(recipe.from)) : GROWTH.recruit(UNITS[unit].name);
  return (
    <CommandButton command={{ type: "recruit", unit, at, ...(from && { from }) }} purpose={label} hint={<b>{label}</b>}>
      {!recipe.from && keysOf(cost).length === 1 && <Unsaid>{GROWTH.hire}</Unsaid>}
      {recipe.from && (
        <>
          <UnitCounts units={recipe.from} />+
        </>
      )}
      <Price cost={cost} />
    </CommandButton>
  );
}
