import { klona } from "klona/json";
import { streamFor } from "../kernel/random.ts";
import type { Game, Section } from "../model/game.ts";
import { type Fate, GM_LIMITS, type Plea, type RollCall, type Word } from "../model/gm.ts";
import type { God } from "../model/god.ts";
import type { Conflict } from "../resolvers/fabula/types.ts";
import { isRolled, isSuccess, powerToBend, rolled } from "../rules/fate/calls.ts";
import type { FateCommand } from "../rules/fate/commands.ts";
import { isHeroHeld } from "../rules/joint/holds.ts";
import { sectionOf } from "./view.ts";

/** Changes to what has passed between one god and the GM. In a game with no GM, they change nothing. */

export function changeFate<G extends Game>(game: G, seat: number, change: (fate: Fate) => Partial<Fate>): G {
  const { gm } = game;
  const fate = gm?.fates[seat];
  return gm && fate ? { ...game, gm: { ...gm, fates: gm.fates.with(seat, { ...fate, ...change(fate) }) } } : game;
}

export const tell = <G extends Game>(game: G, seat: number, word: Word): G =>
  changeFate(game, seat, ({ tidings }) => {
    const tiding = { ...word, id: (tidings.at(-1)?.id ?? 0) + 1, turn: game.world.board.turn };
    return { tidings: [...tidings, tiding].slice(-GM_LIMITS.tidings) };
  });

export const withSection = <G extends Game>(game: G, seat: number, changes: Partial<Section>): G => ({
  ...game,
  sections: game.sections.with(seat, { ...sectionOf(game, seat), ...changes }),
});

/** Changes a copy of a god from outside their turn. It seals what they did before, as an undo would overwrite it. */
export function changeGod<G extends Game>(game: G, seat: number, change: (god: God) => void): G {
  const god = klona(sectionOf(game, seat).god);
  change(god);
  return withSection(game, seat, { god, undo: [] });
}

/** A conflict writes the hero's points back to the sheet as it ends, so while one lasts they are changed there. */
export function addFabula<G extends Game>(game: G, seat: number, points: number): G {
  const { god, secrets } = sectionOf(game, seat);
  const added = (conflict: Conflict, patron: number): Conflict => ({
    ...conflict,
    combatants: conflict.combatants.map((one) =>
      one.role === "hero" && one.patron === patron ? { ...one, points: Math.max(0, one.points + points) } : one,
    ),
  });
  const joints = isHeroHeld(god)
    ? game.joints.map((joint) =>
        joint.members.some((one) => one.seat === seat) ? { ...joint, conflict: added(joint.conflict, seat) } : joint,
      )
    : game.joints;
  const conflict = secrets.conflict && added(secrets.conflict, 0);
  return changeGod(withSection({ ...game, joints }, seat, { secrets: { ...secrets, conflict } }), seat, ({ hero }) => {
    if (hero) hero.sheet.fabula = Math.max(0, hero.sheet.fabula + points);
  });
}

const withDice = (game: Game, seat: number, call: RollCall): RollCall =>
  isRolled(call) ? call : rolled(call, streamFor(game.world.secret, "call", seat, call.id));

/** Rolls it if need be, and lets it stand. */
export function settleCall<G extends Game>(game: G, seat: number, open: RollCall): G {
  const call = withDice(game, seat, open);
  const closed = changeFate(game, seat, ({ calls }) => ({ calls: calls.filter(({ id }) => id !== call.id) }));
  return tell(closed, seat, { kind: "rolled", call, success: isSuccess(call) });
}

/** For gods who are not there to roll. It spends no Power. */
export const settleCalls = <G extends Game>(start: G, seats: readonly number[]): G =>
  seats.reduce(
    (game, seat) => (game.gm?.fates[seat]?.calls ?? []).reduce((next, call) => settleCall(next, seat, call), game),
    start,
  );

export function settlePlea<G extends Game>(
  game: G,
  seat: number,
  plea: Plea,
  { verdict, text }: Pick<Extract<Word, { kind: "answer" }>, "verdict" | "text">,
): G {
  const closed = changeFate(game, seat, ({ pleas }) => ({ pleas: pleas.filter(({ id }) => id !== plea.id) }));
  const repaid = plea.kind === "story" && verdict !== "granted" ? addFabula(closed, seat, 1) : closed;
  return tell(repaid, seat, { kind: "answer", plea, verdict, text });
}

/** Plays a command that is known to be legal. */
export function applyFateCommand(game: Game, seat: number, command: FateCommand): Game {
  if (command.type === "readTidings")
    return changeFate(game, seat, ({ read, tidings }) => ({
      read: Math.max(read, Math.min(command.id, tidings.at(-1)?.id ?? 0)),
    }));
  if (command.type === "plead") {
    const { kind, text } = command;
    return changeFate(kind === "story" ? addFabula(game, seat, -1) : game, seat, ({ pleas, nextId }) => ({
      pleas: [...pleas, { id: nextId, turn: game.world.board.turn, kind, text }],
      nextId: nextId + 1,
    }));
  }
  const open = game.gm?.fates[seat]?.calls.find(({ id }) => id === command.id);
  if (!open) return game;
  const call = withDice(game, seat, open);
  const power = powerToBend(call);
  if (power !== null && command.choice === "bend") {
    const paid = changeGod(game, seat, (god) => {
      god.power -= power;
    });
    return settleCall(paid, seat, { ...call, power });
  }
  const mayBend = command.choice === "roll" && power !== null && power <= sectionOf(game, seat).god.power;
  if (!mayBend) return settleCall(game, seat, call);
  return changeFate(game, seat, ({ calls }) => ({ calls: calls.map((other) => (other === open ? call : other)) }));
}
