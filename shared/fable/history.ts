import { type ChronicleTurn, type Episode, type Leaf, MUTUAL_EPISODES, type Scene } from "../model/fable.ts";
import type { Game } from "../model/game.ts";
import { episodesOf, isPublic, publicEpisodes } from "./episodes.ts";
import { changeFrom, sceneOf } from "./scenes.ts";

/** The history of a game that has none: the world as it stands, after whatever its annals remember. */
export function firstLeaves(game: Game): Leaf[] {
  const { turn: present, annals } = game.world.board;
  const last = present - 1;
  const earlier = [...new Set(annals.map(({ turn }) => turn))].filter((turn) => turn < last).sort((a, b) => a - b);
  return [...earlier, last].map((turn) => ({
    turn,
    episodes: annals.flatMap((entry) => (entry.turn === turn ? publicEpisodes(entry.event) : [])),
    scene: turn === last ? sceneOf(game) : null,
  }));
}

/** The turn that closed between two games. `last` is the scene that the leaf before it ended on, if that is at hand. */
export function leafBetween(before: Game, after: Game, last: Scene | null): { leaf: Leaf; scene: Scene } {
  const scene = sceneOf(after);
  const leaf = { turn: before.world.board.turn, episodes: episodesOf(before, after), scene: changeFrom(last, scene) };
  return { leaf, scene };
}

/** A god's seat, or somebody with none. */
export type Reader = number | "spectator" | "all";

export const isKnownTo = (reader: Reader, episode: Episode): boolean =>
  reader === "all" ||
  isPublic(episode) ||
  episode.seat === reader ||
  (episode.other === reader && MUTUAL_EPISODES.some((kind) => kind === episode.kind));

/** The one door out of a running game's history. */
export const chronicleFor = (reader: Reader, leaves: readonly Leaf[]): ChronicleTurn[] =>
  leaves.map(({ turn, episodes, scene }) => ({
    turn,
    episodes: episodes.filter((episode) => isKnownTo(reader, episode)),
    xp: scene?.realms.map(({ xp }) => xp) ?? [],
  }));
