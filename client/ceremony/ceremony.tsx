import "./ceremony.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { heraldryAt } from "../art/heraldry.ts";
import { playCue } from "../sound/play.ts";
import { currentView } from "../store/session.ts";
import { lazy } from "../widgets/lazy.tsx";
import { Modal } from "../widgets/modal.tsx";
import type { Occasion } from "./occasion.ts";

const Pageant = lazy(async () => (await import("./pageant.tsx")).Pageant);

interface Props extends Partial<Pick<Occasion, "wonders">> {
  kind: Occasion["kind"];
  /** The god whose people are shown. */
  seat: number;
  title: string;
  onClose?: () => void;
  children: ComponentChildren;
}

/** A dialog under a moving picture, with music. Its buttons work at once, so that nobody has to wait for either. */
export function Ceremony({ kind, seat, wonders, ...modal }: Props) {
  const view = currentView();
  const { emblem, shades } = heraldryAt(view, seat);
  const standing = view.board.standings[seat];
  const occasion = { kind, emblem, shades, age: standing?.age ?? 0, wonders: wonders ?? standing?.wonders ?? [] };
  useEffect(() => playCue(kind), [kind]);
  const crest = (
    <div class="pageant" aria-hidden="true">
      <Pageant {...occasion} />
    </div>
  );
  return <Modal {...modal} look={`wide ceremony of-${kind}`} crest={crest} />;
}
