import { AI_LEVELS } from "../../shared/content/basics.ts";
import { TEMPERAMENTS } from "../../shared/content/temperaments.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import type { Rival } from "../../shared/model/hall.ts";
import { SHADES } from "../art/heraldry.ts";
import { ICONS } from "../art/icons.ts";
import { CUSTOM } from "../text/pages.ts";
import { Medallion } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";

export const USUAL_RIVAL: Rival = { ai: "normal" };

interface RivalSeatsProps {
  rivals: Rival[];
  /** How few there may be. */
  fewest: number;
  /** Left out for somebody who may only look. */
  onChange?: (rivals: Rival[]) => void;
}

export const RivalSeats = ({ rivals, fewest, onChange }: RivalSeatsProps) => (
  <>
    {rivals.map((rival, index) => {
      const name = CUSTOM.rival(index + 1);
      const nature = rival.temperament && TEMPERAMENTS[rival.temperament];
      const change = (changes: Partial<Rival>) => onChange?.(rivals.with(index, { ...rival, ...changes }));
      return (
        <div key={name} class="row ai-seat">
          <Medallion icon={ICONS.roll} shades={SHADES.lapis} size="small" />
          <b {...tip(nature?.text ?? CUSTOM.anyTemperamentHint)}>{name}</b>
          {onChange ? (
            <>
              <select
                aria-label={CUSTOM.levelOf(name)}
                value={rival.ai}
                {...tip(CUSTOM.levelHints[rival.ai])}
                onChange={({ currentTarget }) => change({ ai: AI_LEVELS[currentTarget.selectedIndex] })}
              >
                {AI_LEVELS.map((level) => (
                  <option key={level} value={level}>
                    {CUSTOM.levels[level]}
                  </option>
                ))}
              </select>
              <select
                aria-label={CUSTOM.temperamentOf(name)}
                value={rival.temperament ?? ""}
                {...tip(nature?.text ?? CUSTOM.anyTemperamentHint)}
                onChange={({ currentTarget }) =>
                  change({ temperament: keysOf(TEMPERAMENTS).find((id) => id === currentTarget.value) })
                }
              >
                <option value="">{CUSTOM.anyTemperament}</option>
                {keysOf(TEMPERAMENTS).map((id) => (
                  <option key={id} value={id}>
                    {TEMPERAMENTS[id].name}
                  </option>
                ))}
              </select>
              {rivals.length > fewest && (
                <button
                  type="button"
                  class="button square quiet"
                  aria-label={CUSTOM.removeRival(name)}
                  onClick={() => onChange(rivals.toSpliced(index, 1))}
                >
                  ×
                </button>
              )}
            </>
          ) : (
            <span class="muted">
              {CUSTOM.levels[rival.ai]}
              {nature && ` · ${nature.name}`}
            </span>
          )}
        </div>
      );
    })}
  </>
);
