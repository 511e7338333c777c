import { DUELLIST_IDS, DUELLISTS, duellistOf, RANKS } from "../../../shared/content/duels/duellists.ts";
import { RACES } from "../../../shared/content/races.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { DesignOf } from "../../../shared/model/design.ts";
import { WRITING_LIMITS } from "../../../shared/model/trial-design.ts";
import { standOf, UNHURT } from "../../../shared/resolvers/duel/figures.ts";
import { DUEL_TACTICS, LIGHTS, MOST_FORTUNE } from "../../../shared/vocabulary/duels.ts";
import { Figures, Gifts, gearText } from "../../duel/sheet.tsx";
import { CHAMPIONS, SHEET } from "../../duel/text.ts";
import { capitalised } from "../../text/conflict.ts";
import { faultAt, type Part } from "../library/faults.tsx";
import { Group, NameField, NumberField, SelectField } from "../npc/fields.tsx";
import { FortuneForm } from "./stakes-forms.tsx";
import { Passage } from "./trial-form.tsx";
import { DUELLING, WRITING } from "./words.ts";

export function DuelForm(part: Part<DesignOf<"duel">>) {
  const { value, change, faults } = part;
  const { foe } = value;
  const duellist = duellistOf(foe);
  const alter = (changes: Partial<typeof foe>) => change({ foe: { ...foe, ...changes } });
  return (
    <>
      <Group title={DUELLING.foe}>
        <NameField
          label={DUELLING.name}
          value={duellist.name}
          longest={WRITING_LIMITS.name}
          fault={faultAt(faults, "foe", "name")}
          onChange={(name) => alter({ name })}
        />
        <SelectField
          label={DUELLING.base}
          options={DUELLIST_IDS}
          value={foe.base}
          nameOf={(id) => DUELLISTS[id].name}
          onChange={(base) => change({ foe: { ...foe, base }, icon: DUELLISTS[base].icon })}
        />
        {!duellist.unnamed && (
          <SelectField
            label={DUELLING.race}
            options={keysOf(RACES)}
            value={foe.race ?? "human"}
            nameOf={(id) => RACES[id].name}
            onChange={(race) => alter({ race })}
          />
        )}
        <NumberField
          label={DUELLING.rank}
          range={[RANKS.least, RANKS.most]}
          value={foe.rank ?? 0}
          onChange={(rank) => alter({ rank })}
        />
        <NumberField
          label={SHEET.fortune}
          range={[0, MOST_FORTUNE]}
          value={duellist.fortune}
          onChange={(fortune) => alter({ fortune })}
        />
        <SelectField
          label={DUELLING.tactic}
          options={DUEL_TACTICS}
          value={value.tactic}
          nameOf={(tactic) => CHAMPIONS.tactics[tactic]}
          onChange={(tactic) => change({ tactic })}
        />
        <SelectField
          label={DUELLING.light}
          options={LIGHTS}
          value={value.light}
          nameOf={capitalised}
          onChange={(light) => change({ light })}
        />
      </Group>
      <div class="duellist-page">
        <Figures stand={standOf(duellist, UNHURT)} />
        <p class="note">{gearText(duellist)}</p>
        <Gifts duellist={duellist} />
      </div>
      <Group title={WRITING.ending}>
        <Passage at="won" {...part} />
        <Passage at="lost" {...part} />
      </Group>
      <FortuneForm title={WRITING.loss} value={value.loss} onChange={(loss) => change({ loss })} />
    </>
  );
}
