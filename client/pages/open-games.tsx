import gate from "game-icon:open-gate";
import type { Listing } from "../../shared/model/hall.ts";
import { TITLE } from "../text/pages.ts";
import { Row } from "../widgets/row.tsx";

export function OpenGames({ lobbies }: { lobbies: Listing[] }) {
  if (lobbies.length === 0) return null;
  return (
    <section class="panel my-games" aria-label={TITLE.lobbies}>
      <h2>{TITLE.lobbies}</h2>
      <div class="scroll">
        {lobbies.map(({ id, host, players, hasGm, rules, size, turnSeconds }) => (
          <Row
            key={id}
            icon={gate}
            name={TITLE.lobbyOf(host)}
            note={
              <>
                <p>{TITLE.listing(players, hasGm, rules, size)}</p>
                {TITLE.pace(turnSeconds)}
              </>
            }
          >
            <a class="button gold" href={`/join/${id}`}>
              {TITLE.join}
            </a>
          </Row>
        ))}
      </div>
    </section>
  );
}
