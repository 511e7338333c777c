import { type Counts, entriesOf } from "../../../shared/kernel/counts.ts";
import type { Npc } from "../../../shared/model/npc.ts";
import { type SkillSource, type SkillUse, skillBudget } from "../../../shared/rules/npc/budget.ts";
import { rounded } from "../../text/words.ts";
import { Meter } from "../../widgets/controls.tsx";
import { BUDGET, SKILL_NAMES } from "./words.ts";

const itemised = (skills: Counts<SkillSource | SkillUse>): string =>
  entriesOf(skills)
    .map(([item, count]) => `${SKILL_NAMES[item]} ${rounded(count)}`)
    .join(", ");

export function Budget({ npc }: { npc: Npc }) {
  const { earned, spent, available, used } = skillBudget(npc);
  const left = available - used;
  return (
    <details class="npc-budget">
      <summary>
        <b>
          {BUDGET.title} {BUDGET.count(rounded(used), available)}
        </b>
        <Meter share={Math.max(0, used) / available} tone={left < 0 ? "npc-over" : "good"} />
        <span class={left < 0 ? "bad" : "muted"}>
          {left === 0 ? BUDGET.even : left > 0 ? BUDGET.left(rounded(left)) : BUDGET.over(rounded(-left))}
        </span>
      </summary>
      <p class="note">
        {BUDGET.earned} {itemised(earned)}. {itemised(spent) && `${BUDGET.spent} ${itemised(spent)}.`} {BUDGET.advice}
      </p>
    </details>
  );
}
