import { GEAR } from "../../../shared/content/fabula/gear.ts";
import { AFFINITIES, DEFENCES, NPC_RANGES } from "../../../shared/model/npc.ts";
import { npcStats } from "../../../shared/rules/npc/stats.ts";
import { DAMAGE_TYPES, STATUSES } from "../../../shared/vocabulary/fabula/basics.ts";
import { DAMAGE_ICONS } from "../../conflict/symbols.ts";
import { AFFINITIES as AFFINITY_WORDS, capitalised, STATUS_NAMES } from "../../text/conflict.ts";
import { Switch } from "../../widgets/controls.tsx";
import { Icon, Tick } from "../../widgets/icon.tsx";
import { type Editing, Group, NumberField, SelectField } from "./fields.tsx";
import { DESIGNER, FIGURES } from "./words.ts";

const wornIn = (slot: "armour" | "shield") =>
  Object.values(GEAR).flatMap((gear) => (gear.slot !== "weapon" && gear.slot === slot ? [gear] : []));

const SHIELDS = wornIn("shield").map(({ name, perks: { defense = 0, magicDefense = 0 } }) => ({
  name,
  defense,
  magicDefense,
}));
const ARMOURS = wornIn("armour").map(
  ({ name, defense: base = null, perks: { defense = 0, magicDefense = 0, initiative = 0 } }) => ({
    name,
    base,
    defense,
    magicDefense,
    initiative,
  }),
);

interface GearFieldProps<Piece> {
  label: string;
  worn: Piece | null;
  stock: Piece[];
  onChange: (piece: Piece | null) => void;
}

/** An imported piece is not in the stock, and is listed beside it. */
function GearField<Piece extends { name: string }>({ label, worn, stock, onChange }: GearFieldProps<Piece>) {
  const value =
    worn &&
    (stock.find((piece) => Object.entries(piece).every(([key, part]) => part === worn[key as keyof Piece])) ?? worn);
  const nameOf = (piece: Piece | null) =>
    !piece ? DESIGNER.none : stock.includes(piece) ? piece.name : DESIGNER.asItIs(piece.name);
  return (
    <SelectField
      label={label}
      value={value}
      options={[...new Set([null, ...stock, value])]}
      nameOf={nameOf}
      onChange={onChange}
    />
  );
}

export function DefencesPage({ value: npc, change }: Editing) {
  const { bonuses, fixed, affinities, immunities } = npc;
  return (
    <>
      <Group title={DESIGNER.affinities}>
        {DAMAGE_TYPES.map((type) => (
          <SelectField
            key={type}
            icon={<Icon path={DAMAGE_ICONS[type]} />}
            label={capitalised(type)}
            value={affinities[type] ?? "normal"}
            options={AFFINITIES}
            nameOf={(affinity) => AFFINITY_WORDS[affinity].name}
            onChange={(affinity) => change({ affinities: { ...affinities, [type]: affinity } })}
          />
        ))}
      </Group>
      <Group title={DESIGNER.immunities}>
        <div class="choice npc-whole npc-immunities">
          {STATUSES.map((status) => (
            <button
              key={status}
              type="button"
              class="chip"
              aria-pressed={immunities.includes(status)}
              onClick={() =>
                change({ immunities: STATUSES.filter((other) => immunities.includes(other) !== (other === status)) })
              }
            >
              {immunities.includes(status) && <Tick />} {STATUS_NAMES[status]}
            </button>
          ))}
        </div>
      </Group>
      <Group title={DESIGNER.gear}>
        <GearField
          label={DESIGNER.armour}
          worn={npc.armour}
          stock={ARMOURS}
          onChange={(armour) => change({ armour })}
        />
        <GearField
          label={DESIGNER.shield}
          worn={npc.shield}
          stock={SHIELDS}
          onChange={(shield) => change({ shield })}
        />
      </Group>
      <Group title={DESIGNER.bonuses}>
        {(["hp", "mp", "initiative"] as const).map((figure) => (
          <NumberField
            key={figure}
            label={DESIGNER.extra(FIGURES[figure])}
            value={bonuses[figure]}
            range={figure === "initiative" ? NPC_RANGES.bonus : NPC_RANGES.pool}
            onChange={(bonus) => change({ bonuses: { ...bonuses, [figure]: bonus } })}
          />
        ))}
        {DEFENCES.map((defence) => {
          const outright = fixed[defence];
          const fix = (total: number | null) => change({ fixed: { ...fixed, [defence]: total } });
          return (
            <div key={defence} class="npc-whole npc-fields">
              {outright === null ? (
                <NumberField
                  label={DESIGNER.extra(FIGURES[defence])}
                  value={bonuses[defence]}
                  range={NPC_RANGES.bonus}
                  onChange={(bonus) => change({ bonuses: { ...bonuses, [defence]: bonus } })}
                />
              ) : (
                <NumberField label={FIGURES[defence]} value={outright} range={NPC_RANGES.defense} onChange={fix} />
              )}
              <Switch on={outright !== null} onChange={(on) => fix(on ? Math.max(0, npcStats(npc)[defence]) : null)}>
                {DESIGNER.fix(FIGURES[defence])}
              </Switch>
            </div>
          );
        })}
      </Group>
    </>
  );
}
