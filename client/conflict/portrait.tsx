import type { Seen } from "../../shared/resolvers/fabula/view.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import type { Shades } from "../map/picture.ts";
import { Medallion } from "../widgets/icon.tsx";
import { shadesOf } from "./symbols.ts";

export const Portrait = ({ figure, shades }: { figure: Seen; shades: Shades }) => (
  <span class={`effigy ${figure.side} ${figure.role}`}>
    <Medallion icon={fabulaIcon(figure.icon)} shades={shadesOf(figure, shades)} />
  </span>
);
