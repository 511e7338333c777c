import { useRef, useState } from "preact/hooks";

/** Shows a change before the server has answered, so that quick clicks each build on the last. */
export function useHopeful<Value extends object>(
  actual: Value,
  send: (changes: Partial<Value>, whole: Value) => Promise<unknown>,
) {
  const [hoped, setHoped] = useState<Partial<Value>>({});
  const unanswered = useRef(0);
  const value = { ...actual, ...hoped };
  async function change(changes: Partial<Value>): Promise<void> {
    setHoped({ ...hoped, ...changes });
    unanswered.current++;
    await send(changes, { ...value, ...changes });
    if (--unanswered.current === 0) setHoped({});
  }
  return [value, change] as const;
}
