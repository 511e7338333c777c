import type { Party } from "../../shared/model/god.ts";
import { championOf } from "../../shared/rules/duels/champions.ts";
import { hasDuels } from "../../shared/rules/duels/commands.ts";
import { DUEL_TACTICS } from "../../shared/vocabulary/duels.ts";
import { act, currentView } from "../store/session.ts";
import { CHAMPIONS } from "./text.ts";

/** Beside the odds of a raid, which are those of a battle. */
export function ChampionNote({ party }: { party: Party }) {
  const view = currentView();
  if (!hasDuels(view) || !view.me.policy.champion) return null;
  const { duellist } = championOf(view.me, [party], view.board.turn);
  return <p class="gilt">{CHAMPIONS.instead(duellist.name)}</p>;
}

/** Whether one duel may settle a raid, and how the god's champion fights it. */
export function ChampionOrder() {
  const view = currentView();
  if (!hasDuels(view)) return null;
  const { champion } = view.me.policy;
  return (
    <>
      <label class="line">
        {CHAMPIONS.label}
        <select
          value={champion ?? ""}
          onChange={({ currentTarget: { value } }) =>
            act({ type: "policy", champion: DUEL_TACTICS.find((tactic) => tactic === value) ?? null })
          }
        >
          <option value="">{CHAMPIONS.never}</option>
          {DUEL_TACTICS.map((tactic) => (
            <option key={tactic} value={tactic}>
              {CHAMPIONS.tactics[tactic]}
            </option>
          ))}
        </select>
      </label>
      <p class="note">{champion ? `${CHAMPIONS.on} ${CHAMPIONS.manners[champion]}` : CHAMPIONS.off}</p>
    </>
  );
}
