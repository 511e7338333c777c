import type { Board } from "../../shared/model/game.ts";
import { myself } from "../store/hall.ts";
import { FRAME } from "../text/frame.ts";
import { Button } from "../widgets/button.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Scroll, titleOf } from "./book.tsx";
import { xpChart } from "./charts.ts";
import { showChronicle } from "./doors.tsx";
import { KeepButton } from "./keep-button.tsx";
import { useTelling } from "./use-telling.tsx";
import "./fable.css";

const close = () => showChronicle(false);

export function ChronicleDialog({ board }: { board: Board }) {
  const { telling, pending } = useTelling(board);
  return (
    <Modal
      title={titleOf({ gods: board.standings, seat: myself()?.seat ?? null })}
      look="wide fable-dialog"
      onClose={close}
    >
      {pending}
      {telling && <Scroll telling={telling} />}
      <div class="actions">
        <Button look="gold" onClick={close}>
          {FRAME.close}
        </Button>
        {telling && <KeepButton telling={telling} charts={[xpChart(telling.turns)]} />}
      </div>
    </Modal>
  );
}
