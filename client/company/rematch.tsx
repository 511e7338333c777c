import { rematch } from "../net/api.ts";
import { currentGameId } from "../store/connection.ts";
import { currentHall } from "../store/hall.ts";
import { notify } from "../store/toasts.ts";
import { FAREWELL } from "../text/company.ts";
import { Button } from "../widgets/button.tsx";
import { hasCompany } from "./members.ts";

/** The server makes one rematch for a game, and gives the same one to all who ask. */
const enter = () =>
  rematch(currentGameId()).then(
    (id) => location.assign(`/game/${id}`),
    (error: Error) => notify(error.message, "bad"),
  );

/** For a game that is over. */
export function RematchButton() {
  if (!hasCompany() || currentHall().me === null) return null;
  return (
    <Button look="gold" hint={FAREWELL.rematchTip} onClick={enter}>
      {currentHall().rematch ? FAREWELL.joinRematch : FAREWELL.rematch}
    </Button>
  );
}
