import type { Affinity } from "../../vocabulary/fabula/basics.ts";
import type { ActionKind } from "../../vocabulary/fabula/moves.ts";
import { UNBEATABLE } from "./checks.ts";
import type { Feat, LogEntry, ShownRoll } from "./log.ts";
import type { Ending, Fate } from "./types.ts";
import { type ConflictView, seenIn } from "./view.ts";

const POOLS = { hp: "HP", mp: "MP", ip: "Inventory Points" };

const VERBS: Partial<Record<ActionKind, string>> = { spell: "casts", opportunity: "seizes an opportunity:" };

const AFFINITIES: Record<Affinity, string> = {
  vulnerable: ", doubled by a weakness",
  normal: "",
  resistant: ", halved by resistance",
  immune: ", being immune",
  absorbs: ", and absorbs it",
};

const INVOCATIONS = {
  trait: "invokes a Trait",
  bond: "invokes a Bond",
  power: "is helped by a god's Power",
  cost: "pays dearly to succeed",
  luck: "turns up a lucky seven",
};

const FEATS: Record<Feat, string> = {
  counters: "strikes back",
  protects: "takes the blow for an ally",
  endures: "refuses to fall",
  mimics: "learns the spell by watching",
  bonds: "feels a Bond grow stronger",
  unmoved: "has no room for a deeper Bond",
  joins: "joins the conflict",
  helps: "gives up a turn to help",
  posts: "is ready",
  rises: "is back on their feet",
  improvises: "spends the turn on it",
  reorders: "will take a new place in the next round",
};

const FATES: Record<Fate, string> = {
  defeated: "is defeated",
  surrendered: "surrenders",
  sacrificed: "gives everything, and is gone",
  escaped: "escapes",
  fled: "flees",
  swayed: "is talked out of the fight",
};

const ENDINGS: Record<Ending["how"], [won: string, lost: string]> = {
  defeat: ["No foe is left: the heroes win.", "The heroes are beaten."],
  clock: ["The clock is full: the heroes win.", "The clock is full: the heroes are too late."],
  flight: ["The foes have fled.", "The heroes get away."],
  sacrifice: ["The Sacrifice wins the day.", "A Sacrifice loses the heroes the day."],
  stalemate: ["The foes give up.", "Neither side gives way, and the heroes withdraw."],
  ruling: ["The day belongs to the heroes.", "The day belongs to the foes."],
  draw: ["Both sides draw off.", "Both sides draw off."],
};

const diceIn = ({ faces, total, twist }: ShownRoll): string =>
  `${faces[0]} and ${faces[1]} for ${total}${twist ? `, a ${twist}` : ""}`;

/** One plain sentence for the entry at `index` of the view's log. */
export function narrate(view: ConflictView, index: number): string {
  const entry = view.log[index];
  if (!entry) return "";
  // A Villain who ascends later had another name at the time.
  const nameOf = (id: string): string => {
    const change = view.log.find((later, at) => at > index && later.kind === "ascend" && later.who === id);
    return change?.kind === "ascend" ? change.was : (seenIn(view, id)?.name ?? "Someone");
  };
  return sentence(view, entry, "who" in entry ? nameOf(entry.who) : "", nameOf);
}

function sentence(view: ConflictView, entry: LogEntry, who: string, nameOf: (id: string) => string): string {
  switch (entry.kind) {
    case "round":
      return entry.round === 0 ? "An ambush opens the fight." : `Round ${entry.round} begins.`;
    case "initiative":
      return `The ${entry.first} have the initiative.`;
    case "act": {
      const targets = entry.targets.map(nameOf).join(" and ");
      if (entry.action === "attack") return `${who} attacks ${targets} with ${entry.name}.`;
      if (entry.action === "guard") return targets ? `${who} covers ${targets}.` : `${who} guards.`;
      if (entry.action === "study") return `${who} studies ${targets}.`;
      if (entry.action === "objective") return `${who} works at the objective: ${entry.name}.`;
      if (entry.action === "flee") return `${who} tries to get away.`;
      return `${who} ${VERBS[entry.action] ?? "uses"} ${entry.name}${targets ? ` on ${targets}` : ""}.`;
    }
    case "roll": {
      const needed = entry.needed.map((total) => (total === UNBEATABLE ? "a critical" : total)).join(" and ");
      return `${who} rolls ${diceIn(entry)}${needed ? `, needing ${needed}` : ""}.`;
    }
    case "invoke":
      return `${who} ${INVOCATIONS[entry.how]}: ${diceIn(entry)}.`;
    case "miss":
      return entry.target === entry.who ? `${who} fails.` : `${who} fails against ${nameOf(entry.target)}.`;
    case "damage":
      return `${who} takes ${entry.amount} ${entry.type} damage${AFFINITIES[entry.affinity]}.`;
    case "recover":
      return `${who} regains ${entry.amount} ${POOLS[entry.pool]}.`;
    case "lose":
      return `${who} loses ${entry.amount} ${POOLS[entry.pool]}.`;
    case "status":
      return `${who} ${{ gained: "is", cured: "is no longer", shrugged: "cannot be" }[entry.change]} ${entry.status}.`;
    case "boon":
      return entry.gained ? `${who} gains the effect ${entry.name}.` : `${entry.name} ends for ${who}.`;
    case "crisis":
      return `${who} is in Crisis.`;
    case "learn":
      return `${who} gives away ${entry.tier >= 16 ? "every secret" : entry.tier >= 13 ? "its defences" : "its strength"}.`;
    case "scan":
      return entry.type ? `${who} is vulnerable to ${entry.type}.` : `${who} shows no new weakness.`;
    case "clock": {
      const objective = view.scene.objectives[entry.clock];
      return `"${objective?.name}" ${entry.change > 0 ? "fills" : "falls back"} to ${entry.filled} of ${objective?.size}.`;
    }
    case "fabula":
      return `${who} gains ${entry.amount} Fabula Point${entry.amount > 1 ? "s" : ""}.`;
    case "superiority":
      return `The ${entry.side} gain ground.`;
    case "feat":
      return `${who} ${FEATS[entry.feat]}.`;
    case "ascend":
      return `${entry.was} rises again as ${who}.`;
    case "ruling":
      return entry.text;
    case "out":
      return `${who} ${FATES[entry.fate]}.`;
    case "end":
      return ENDINGS[entry.how][entry.winner === "heroes" ? 0 : 1];
  }
}
