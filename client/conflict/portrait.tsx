import type { Seen } from "../../shared/resolvers/fabula/view.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import type { Shades } from "../map/picture.ts";
import { Medallion } from "../widgets/icon.tsx";
import { usePatron } from "./patrons.ts";
import { shadesOf } from "./symbols.ts";

export function Portrait({ figure, shades }: { figure: Seen; shades: Shades }) {
  const patron = usePatron(figure);
  return (
    <span class={`effigy ${figure.side} ${figure.role}`}>
      <Medallion icon={fabulaIcon(figure.icon)} shades={shadesOf(figure, patron?.shades ?? shades)} />
      {patron && (
        <span class="patron">
          <Medallion icon={patron.emblem} shades={patron.shades} />
        </span>
      )}
    </span>
  );
}
