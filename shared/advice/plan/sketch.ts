import { BUILDINGS, type BuildingId, EXPANSION_COST_PER_HEX, SLOTS_PER_HEX } from "../../content/buildings.ts";
import { buildRate } from "../../content/rule-sets.ts";
import { BOAT_CREW } from "../../content/tasks.ts";
import type { UnitId, Units } from "../../content/units.ts";
import { addAll, addTo, best, type Counts, covers, sum } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import { expansionCost } from "../../rules/growth/expand.ts";
import { groundFault, plannedSize, plotsTaken } from "../../rules/growth/plots.ts";
import { lifeCost } from "../../rules/growth/raise-life.ts";
import { recipeOf } from "../../rules/growth/recruit.ts";
import { buildingsOf, maxLife, rulesOf } from "../../rules/tribe/effects.ts";
import { peopleIn, unitsOf } from "../../rules/tribe/people.ts";
import { isNear, settlementAt } from "../../rules/tribe/stores.ts";
import type { Good, Goods } from "../../vocabulary/goods.ts";
import { foragersIn, isGatheringSure } from "../household.ts";
import { DAYS_WORK, priceOf } from "../worth.ts";
import { farmlandAt, fitness, freePlots, plotsOn } from "./ground.ts";
import type { Survey } from "./survey.ts";
import type { Purchase, Purpose, Wish } from "./wish.ts";

/** Workers are counted at this share of their mean, since a run of poor rolls must not starve anyone. */
const LEAN_SEASON = 0.9;
/** Food is this much dearer where gathering often fails. */
const SCARCE_FOOD = 2;
/** A plot that is already owned counts for one part in this many of a new hex. */
const SPARE_PLOT = 6;

/** A people as it would be once every wish so far had come true. A method that returns false could not be done. */
export class Sketch {
  readonly survey: Survey;
  wishes: Wish[] = [];
  /** The builders' work that the wishes take, in the scale of `PRICES`. */
  labour = 0;
  buildings: Counts<BuildingId> = {};
  capitalBuildings = 0;
  units: Units = {};
  life = 0;
  /** The food that comes in by itself each turn. */
  harvest = 0;
  plots: Hex[] = [];
  claimed: Hex[] = [];

  private constructor(survey: Survey) {
    this.survey = survey;
  }

  static of(survey: Survey): Sketch {
    const { view, capital } = survey;
    const { me } = view;
    const sketch = new Sketch(survey);
    const rising = me.projects.filter(({ kind }) => BUILDINGS[kind].place === "slot");
    const standing = buildingsOf(me).filter(({ id }) => !rising.some(({ replaces }) => replaces === id));
    for (const { kind } of [...standing, ...rising]) addTo(sketch.buildings, kind, 1);
    sketch.capitalBuildings = capital ? plotsTaken(me, capital).length : 0;
    sketch.units = unitsOf(me.parties);
    sketch.life = maxLife(me) + rising.filter(({ kind }) => kind === "house").length;
    sketch.harvest = survey.foodIncome + sum(rising, ({ kind, hex }) => (kind === "farm" ? farmlandAt(view, hex) : 0));
    sketch.plots = me.settlements
      .filter((settlement) => settlement === capital || me.parties.some(({ hex }) => isNear(hex, settlement)))
      .flatMap((settlement) => freePlots(view, settlement));
    return sketch;
  }

  /** A copy with no wishes yet, to try one goal on. */
  branch(): Sketch {
    return Object.assign(new Sketch(this.survey), {
      buildings: { ...this.buildings },
      capitalBuildings: this.capitalBuildings,
      units: { ...this.units },
      life: this.life,
      harvest: this.harvest,
      plots: [...this.plots],
      claimed: [...this.claimed],
    });
  }

  get population(): number {
    return peopleIn(this.units);
  }

  get capitalSize(): number {
    const { view, capital } = this.survey;
    return capital ? plannedSize(view.me, capital) + this.claimed.length : 0;
  }

  /** The food left over each turn if everyone who can were to bring it in. */
  get foodMargin(): number {
    const { forageRate, foodIncome, tendingRate, fishingRate, view } = this.survey;
    const farmers = Math.min(this.people("farmer"), this.count("farm"));
    const fishermen = Math.min(this.people("fisherman"), view.me.boats * BOAT_CREW.plain);
    const brought = foragersIn(this.units) * forageRate + farmers * tendingRate + fishermen * fishingRate;
    return brought * LEAN_SEASON + foodIncome - this.population;
  }

  /** How much more of a good the wishes call for than is in stock; negative if some would be left. */
  lacking(good: Good): number {
    return sum(this.wishes, ({ cost }) => cost[good] ?? 0) - (this.survey.view.me.stock[good] ?? 0);
  }

  /** Land that is not yet anyone's is claimed for the capital. */
  isInCapital(hex: Hex): boolean {
    const { view, capital } = this.survey;
    return (settlementAt(view.me, hex) ?? capital) === capital;
  }

  count(kind: BuildingId): number {
    return this.buildings[kind] ?? 0;
  }

  people(unit: UnitId): number {
    return this.units[unit] ?? 0;
  }

  wish(purpose: Purpose, cost: Goods, purchase: Purchase | null = null): true {
    this.wishes.push({ purpose, cost, purchase });
    if (purchase?.type === "build") this.addLabour(purchase.building);
    return true;
  }

  addLabour(kind: BuildingId): void {
    this.labour += this.labourFor(kind);
  }

  private labourFor(kind: BuildingId): number {
    return (100 / (buildRate(rulesOf(this.survey.view), kind) * this.survey.buildStars)) * DAYS_WORK;
  }

  /** The price of room for one more person, each way. A house's counts the plot that it takes. */
  get roomPrices(): { house: number; life: number } {
    const { view } = this.survey;
    const [materials = {}] = BUILDINGS.house.costs;
    const plot =
      (priceOf(EXPANSION_COST_PER_HEX) * this.capitalSize) / (this.plots.length > 0 ? SPARE_PLOT : SLOTS_PER_HEX);
    return {
      house:
        view.me.age < BUILDINGS.house.age
          ? Number.POSITIVE_INFINITY
          : priceOf(materials) + this.labourFor("house") + plot,
      life: priceOf(lifeCost(view, this.life)) * (isGatheringSure(view) ? 1 : SCARCE_FOOD),
    };
  }

  /** The best plot for a building, or the hex to claim for it once every plot is taken. */
  siteFor(kind: BuildingId, mayExpand = this.plots.length === 0): Hex | undefined {
    const { view } = this.survey;
    const fits = (hex: Hex) => !BUILDINGS[kind].ground || !groundFault(view, kind, hex);
    // Miners and fishermen are hired in the capital, so that is where their work must be.
    const needsHands = BUILDINGS[kind].ore !== undefined || kind === "docks";
    const plots = needsHands ? this.plots.filter((hex) => this.isInCapital(hex)) : this.plots;
    const plot = best(plots.filter(fits), (hex) => fitness(view, kind, hex));
    if (plot !== undefined || !mayExpand) return plot;
    return this.survey.borderland.find((hex) => !this.claimed.includes(hex) && fits(hex));
  }

  build(kind: BuildingId, purpose: Purpose): boolean {
    const { view, capital } = this.survey;
    const { age, costs } = BUILDINGS[kind];
    const hex = this.siteFor(kind, true);
    if (hex === undefined || !capital || view.me.age < age) return false;
    if (!this.plots.includes(hex)) {
      const cost = addAll(expansionCost(view.me, capital), EXPANSION_COST_PER_HEX, this.claimed.length);
      this.wish(purpose, cost, { type: "expand", settlement: capital.id, hex });
      this.claimed.push(hex);
      this.plots.push(...plotsOn(hex));
    }
    this.plots.splice(this.plots.indexOf(hex), 1);
    addTo(this.buildings, kind, 1);
    if (this.isInCapital(hex)) this.capitalBuildings++;
    if (kind === "house") this.life++;
    if (kind === "farm") this.harvest += farmlandAt(view, hex);
    const price = Math.max(
      0,
      costs.findIndex((cost) => covers(view.me.stock, cost)),
    );
    return this.wish(purpose, costs[price] ?? {}, { type: "build", building: kind, hex, price });
  }

  have(kind: BuildingId, purpose: Purpose): boolean {
    return this.count(kind) > 0 || this.build(kind, purpose);
  }

  private makeRoom(purpose: Purpose): void {
    const { house, life } = this.roomPrices;
    if (house < life && this.build("house", purpose)) return;
    this.wish(purpose, lifeCost(this.survey.view, this.life), { type: "raiseLife" });
    this.life++;
  }

  /** One more person, with a house or a longer life if there is no room. */
  hire(unit: UnitId, purpose: Purpose): boolean {
    const { view, hearth } = this.survey;
    if (this.population >= this.life) this.makeRoom(purpose);
    addTo(this.units, unit, 1);
    return this.wish(purpose, recipeOf(view, unit, undefined)?.cost ?? {}, { type: "recruit", unit, at: hearth });
  }

  retrain(from: UnitId, unit: UnitId, purpose: Purpose): boolean {
    const { view, hearth } = this.survey;
    const recipe = this.people(from) > 0 && recipeOf(view, unit, from);
    if (!recipe || !covers(this.units, recipe.from ?? {})) return false;
    const { settlements, parties } = view.me;
    const home = settlements.find((town) => parties.some(({ hex, units }) => units[from] && isNear(hex, town)));
    addAll(this.units, recipe.from ?? {}, -1);
    addTo(this.units, unit, 1);
    return this.wish(purpose, recipe.cost, { type: "recruit", unit, at: home?.hex ?? hearth, from });
  }
}
