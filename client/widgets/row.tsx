import type { ComponentChildren } from "preact";
import { SHADES } from "../art/heraldry.ts";
import { Prose } from "../codex/prose.tsx";
import type { Shades } from "../map/picture.ts";
import { Medallion } from "./icon.tsx";
import { tip, tipWithin } from "./tooltip.tsx";

interface RowProps {
  icon: string;
  shades?: Shades;
  name: ComponentChildren;
  note?: ComponentChildren;
  hint?: ComponentChildren;
  lit?: boolean;
  /** A second line, across the whole row. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** One thing in a list: its medallion, its name, and what can be done with it. */
export const Row = ({ icon, shades = SHADES.lapis, name, note, hint, lit, footer, children }: RowProps) => (
  <div class={`row ${lit ? "lit" : ""}`}>
    <div class="row-head">
      <div class="row-title" {...tip(hint)}>
        <Medallion icon={icon} shades={shades} />
        <div>
          <b>
            <Prose>{name}</Prose>
          </b>
          {note && (
            <div class="note">
              <Prose>{note}</Prose>
            </div>
          )}
        </div>
      </div>
      {children && (
        <div class="row-actions" {...tipWithin(hint)}>
          {children}
        </div>
      )}
    </div>
    {footer && <div class="row-foot">{footer}</div>}
  </div>
);

export const Heading = ({ aside, children }: { aside?: ComponentChildren; children: ComponentChildren }) => (
  <div class="heading">
    <h3>{children}</h3>
    {aside && <span class="muted">{aside}</span>}
  </div>
);
