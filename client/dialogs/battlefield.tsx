import { useEffect, useState } from "preact/hooks";
import { BEASTS } from "../../shared/content/encounters.ts";
import { UNITS } from "../../shared/content/units.ts";
import type { Hex } from "../../shared/kernel/hex.ts";
import type { BattleRecord, BattleRoll, Side } from "../../shared/resolvers/battle/types.ts";
import { terrainAt } from "../../shared/world/terrain.ts";
import { BEAST_ICONS, BUILDING_ICONS, UNIT_ICONS } from "../art/icons.ts";
import type { Place } from "../conflict/scenery/places.ts";
import { Scenery } from "../conflict/scenery/scenery.tsx";
import type { Shades } from "../map/picture.ts";
import { battleCue } from "../sound/fights.ts";
import { useCues } from "../sound/use-cues.ts";
import { animated } from "../store/preferences.ts";
import { currentView } from "../store/session.ts";
import { BATTLE } from "../text/phases.ts";
import { Meter } from "../widgets/controls.tsx";
import { Dice } from "../widgets/dice.tsx";
import { Icon, Medallion } from "../widgets/icon.tsx";

const STEP_MS = 950;

const ICONS: Partial<Record<string, string>> = { ...UNIT_ICONS, ...BEAST_ICONS };
const KINDS: Partial<Record<string, { name: string }>> = { ...UNITS, ...BEASTS };

export interface Host {
  name: string;
  shades: Shades;
}

/** Counts up through a battle's steps at a pace that the eye can follow. */
export function usePlayback(steps: number, from: number): [number, (shown: number) => void] {
  const [shown, setShown] = useState(from);
  useEffect(() => {
    if (shown >= steps) return;
    const timer = setTimeout(() => setShown(shown + 1), shown === from ? STEP_MS / 3 : STEP_MS);
    return () => clearTimeout(timer);
  }, [shown, steps, from]);
  return [animated.value ? shown : steps, setShown];
}

interface BattlefieldProps {
  hex: Hex;
  place: Place;
  record: BattleRecord;
  hosts: [Host, Host];
  /** How many steps have been played. */
  shown: number;
  /** A roll that has landed and not yet been applied. */
  pending?: BattleRoll | null;
}

export function Battlefield({ hex, place, record, hosts, shown, pending }: BattlefieldProps) {
  useCues(record.steps, shown, battleCue);
  const step = record.steps[shown - 1];
  const roll = pending ?? step;
  const lifeAt = (played: number, side: Side, index: number) =>
    record.steps[played - 1]?.life[side][index] ?? record.fighters[side][index]?.life ?? 0;
  const host = (side: Side) => (
    <div class={`host ${roll?.side === side ? "acting" : ""}`}>
      <h3>{hosts[side].name}</h3>
      <div class="fighters">
        {record.fighters[side].map(({ kind, life: most }, index) => {
          const life = lifeAt(shown, side, index);
          const isHit = !pending && life < lifeAt(shown - 1, side, index);
          const label = BATTLE.life(KINDS[kind]?.name ?? kind, life, most);
          return (
            <div
              key={`${index} ${life}`}
              class={`fighter ${life === 0 ? "fallen" : ""} ${isHit ? "hit" : ""}`}
              role="img"
              aria-label={label}
              title={label}
            >
              <Medallion
                icon={ICONS[kind] ?? ""}
                shades={hosts[side].shades}
                size={record.fighters[side].length > 6 ? undefined : "large"}
              />
              <Meter share={life / most} tone="good" />
              {most > 1 && <small>{`${life}/${most}`}</small>}
            </div>
          );
        })}
      </div>
    </div>
  );
  return (
    <>
      <div class="battlefield">
        <Scenery terrain={terrainAt(currentView().atlas.terrain, hex) ?? "plains"} place={place} seed={hex} />
        {host(0)}
        {record.wall > 0 && (
          <div class="wall" role="img" aria-label={BATTLE.life(BATTLE.wall, step?.wall ?? record.wall, record.wall)}>
            <Icon path={BUILDING_ICONS.stoneWalls} />
            <b>{step?.wall ?? record.wall}</b>
          </div>
        )}
        {host(1)}
      </div>
      <div class="blow" aria-live="polite">
        {roll && (
          <div class="line">
            <b>
              {hosts[roll.side].name}: {BATTLE.kinds[roll.kind]}
            </b>
            <b class="gilt">{captionOf(roll)}</b>
          </div>
        )}
        <div class="felt">
          {roll && <Dice key={pending ? shown + 1 : shown} faces={roll.faces} power={roll.power} />}
        </div>
      </div>
    </>
  );
}

function captionOf({ kind, needed, stars, faces }: BattleRoll): string {
  if (!faces) return BATTLE.heldBack;
  if (needed > 0) return BATTLE.needs(needed, stars);
  return kind === "initiative" ? "" : BATTLE.damage(stars);
}
