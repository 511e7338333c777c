import type { ComponentProps } from "preact";
import type { Listing } from "../../../shared/model/hall.ts";
import { MyGames } from "../my-games.tsx";
import { OpenGames } from "../open-games.tsx";

export const GameLists = ({ lobbies, ...mine }: ComponentProps<typeof MyGames> & { lobbies: Listing[] }) => (
  <div class="game-lists">
    <MyGames {...mine} />
    <OpenGames lobbies={lobbies.filter((lobby) => !mine.games.some(({ id }) => id === lobby.id))} />
  </div>
);
