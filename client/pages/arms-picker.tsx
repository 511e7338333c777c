import { bannerOf } from "../../shared/content/banners.ts";
import { GOD_COUNT } from "../../shared/content/basics.ts";
import type { Choices } from "../../shared/model/hall.ts";
import { heraldryOf } from "../art/heraldry.ts";
import { CUSTOM } from "../text/pages.ts";
import { Medallion } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";

const INDEXES = Array.from({ length: GOD_COUNT.max }, (_, index) => index);

const PARTS = [
  { key: "banner", title: CUSTOM.emblem, nameOf: (index: number) => CUSTOM.emblemOf(bannerOf(index).people) },
  { key: "colour", title: CUSTOM.colour, nameOf: (index: number) => CUSTOM.colours[index] ?? "" },
] as const;

interface ArmsPickerProps {
  god: Choices;
  others: Choices[];
  onChange: (changes: Partial<Choices>) => void;
}

export const ArmsPicker = ({ god, others, onChange }: ArmsPickerProps) => (
  <>
    {PARTS.map(({ key, title, nameOf }) => (
      <div key={key}>
        <h3>{title}</h3>
        <fieldset class="arms" aria-label={title}>
          {INDEXES.map((index) => {
            const owner = others.find((other) => other[key] === index);
            const label = owner ? CUSTOM.takenBy(nameOf(index), owner.name) : nameOf(index);
            const { emblem, shades } = heraldryOf({ ...god, [key]: index });
            return (
              <button
                key={index}
                type="button"
                class={`chip ${owner ? "explains" : ""}`}
                aria-label={label}
                aria-pressed={god[key] === index}
                aria-disabled={owner !== undefined}
                {...tip(label)}
                onClick={() => owner || onChange({ [key]: index })}
              >
                <Medallion icon={emblem} shades={shades} size="small" />
              </button>
            );
          })}
        </fieldset>
      </div>
    ))}
  </>
);
