import { type ComponentChildren, createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";

/** Given by the pages that have loaded the game's content. The first page has not, and leaves its words plain. */
export const Linker = createContext<FunctionComponent<{ text: string }> | null>(null);

/** Words whose terms lead to the codex. Anything but a string is left as it is. */
export function Prose({ children }: { children: ComponentChildren }) {
  const Linked = useContext(Linker);
  return (
    <>
      {[children]
        .flat()
        .map((part, index) => (Linked && typeof part === "string" ? <Linked key={index} text={part} /> : part))}
    </>
  );
}
