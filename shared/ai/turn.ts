import { defaultAnswer } from "../advice/answers.ts";
import { turnsLeft } from "../advice/household.ts";
import type { Leaning, Mind } from "../advice/mind.ts";
import { ordersFor } from "../advice/orders.ts";
import { Outlook } from "../advice/outlook.ts";
import { firstOf } from "../advice/steps/step.ts";
import type { View } from "../model/game.ts";
import type { Order } from "../model/god.ts";
import { type Command, check } from "../rules/commands.ts";
import { populationOf } from "../rules/tribe/people.ts";
import { crewsOf } from "../rules/work/crews.ts";
import { playConflict } from "./fighting.ts";
import { LEANINGS } from "./leanings.ts";
import { DEALINGS, LEVELS, type Level, PARLEYS, TAKING_OVER } from "./levels.ts";
import type { Tactic } from "./tactic.ts";
import { whimOf } from "./whims.ts";

/** Yields commands one by one, and is handed the seat's view after each. */
export type Script<Result = void> = Generator<Command, Result, View>;

/** Commands after which the plan has to be made afresh. */
const REPLANS: readonly Command["type"][] = ["market", "recruit", "raiseLife", "build", "expand", "load", "enter"];
/** Even a careless god looks to the workers when there is less food than this for each. */
const COMFORTABLE_FOOD = 1;

/** Who plays a seat. */
export interface Rival {
  level: Level;
  leaning: Leaning;
}

export function rivalAt({ board, seat }: View): Rival {
  const { ai, temperament = "builder" } = board.standings[seat] ?? {};
  return { level: LEVELS[ai ?? "normal"], leaning: LEANINGS[temperament] };
}

function* send(outlook: Outlook, command: Command): Script<Outlook> {
  const view = yield* answerQuestions(yield command, outlook.mind);
  return REPLANS.includes(command.type) ? new Outlook(view, outlook.mind) : outlook.carriedTo(view);
}

function* answerQuestions(start: View, mind: Mind): Script<View> {
  let view = start;
  while (view.me.question) {
    const move = rivalAt(view).level.playsConflicts ? playConflict(view) : null;
    view = yield move?.command ?? { type: "answer", choice: defaultAnswer(view, mind) };
  }
  return view;
}

function* exhaust(start: Outlook, tactics: readonly Tactic[]): Script<Outlook> {
  let outlook = start;
  for (;;) {
    const current = outlook;
    const move = firstOf(tactics, (tactic) => tactic(current));
    if (!move) return outlook;
    outlook = yield* send(outlook, move.command);
  }
}

const isSame = (one: readonly Order[], other: readonly Order[]) => JSON.stringify(one) === JSON.stringify(other);

function* assignWork(start: Outlook, isCareless: boolean): Script<Outlook> {
  const { me } = start.view;
  const isComfortable = (me.stock.food ?? 0) >= populationOf(me) * COMFORTABLE_FOOD && (me.stock.wood ?? 0) > 1;
  const kept =
    isCareless && isComfortable
      ? crewsOf(
          start.view,
          me.parties.filter(({ away }) => !away),
        )
      : [];
  const advised = ordersFor(start, kept);
  let outlook = start;
  for (const { id, orders: standing } of me.parties) {
    const orders = advised.get(id) ?? [];
    if (!isSame(orders, standing)) outlook = yield* send(outlook, { type: "assign", party: id, orders });
  }
  return outlook;
}

/** One AI seat's turn, from its view alone. It can take up a turn at any point. */
export function* playTurn(start: View, { level, leaning } = rivalAt(start)): Script {
  const mind = Object.assign({}, leaning, level.skill);
  const whim = whimOf(start, "care");
  const [forgetsToSpend, leavesWorkers] = [whim() < level.carelessness, whim() < level.carelessness];
  let outlook = new Outlook(yield* answerQuestions(start, mind), mind);
  outlook = yield* exhaust(outlook, TAKING_OVER);
  if (!forgetsToSpend) outlook = yield* exhaust(outlook, level.spending);
  outlook = yield* exhaust(outlook, DEALINGS);
  outlook = yield* exhaust(outlook, level.moving);
  outlook = yield* exhaust(outlook, level.settling);
  outlook = yield* exhaust(outlook, PARLEYS);
  if (check(outlook.view, { type: "rollWork" }).ok) {
    outlook = yield* assignWork(outlook, leavesWorkers);
    if (outlook.view.me.power > 0 && level.bending.length > 0) {
      outlook = yield* exhaust(yield* send(outlook, { type: "rollWork" }), level.bending);
    }
  }
  if (level.insight.length > 0 && turnsLeft(start) === 1 && check(outlook.view, { type: "rollResearch" }).ok) {
    outlook = yield* exhaust(yield* send(outlook, { type: "rollResearch" }), level.insight);
  }
  yield* send(outlook, { type: "endTurn" });
}
