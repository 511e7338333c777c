import { useState } from "preact/hooks";
import { Confirm } from "../pages/confirm.tsx";
import { FRAME } from "../text/frame.ts";
import { Button } from "../widgets/button.tsx";

interface Props {
  name: string;
  question: string;
  /** What will follow, told before it is done. */
  warning: string;
  onYes: () => unknown;
}

/** A button for what cannot be taken back. */
export function AskFirst({ name, question, warning, onYes }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{name}</Button>
      {isAsking && (
        <Confirm title={question} yes={name} no={FRAME.cancel} onYes={onYes} onClose={() => setAsking(false)}>
          {warning}
        </Confirm>
      )}
    </>
  );
}
