import { useState } from "preact/hooks";
import { LinkBox } from "../../lobby/link-box.tsx";
import { findReach } from "../../net/api.ts";
import { messageOf } from "../../pages/start-game.ts";
import { usePolled } from "../../pages/use-polled.ts";
import { SHARE } from "../../text/lobby.ts";
import { Switch } from "../../widgets/controls.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { REPLAY } from "../text.ts";

/** This page's own address is the link. */
export function ShareDialog({ turn, onClose }: { turn: number; onClose: () => void }) {
  const [problem, setProblem] = useState("");
  // A server that comes back may have been started with another address.
  const [[reach]] = usePolled(
    async () => [await findReach()],
    (error) => setProblem(messageOf(error)),
  );
  const [moment] = useState(turn);
  const [isAtMoment, setAtMoment] = useState(false);
  const path = `${location.pathname}${isAtMoment ? `?turn=${moment}` : ""}${location.hash}`;
  return (
    <Modal title={REPLAY.shareTitle} onClose={onClose}>
      <p>{REPLAY.shareNote}</p>
      {reach ? (
        <LinkBox label={REPLAY.link} path={path} reach={reach} />
      ) : (
        <p role="status">{problem || SHARE.making}</p>
      )}
      {moment > 0 && (
        <Switch on={isAtMoment} onChange={setAtMoment}>
          {REPLAY.openAt(moment)}
        </Switch>
      )}
    </Modal>
  );
}
