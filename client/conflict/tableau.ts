import type { LogEntry } from "../../shared/resolvers/fabula/log.ts";
import { crisisOf } from "../../shared/resolvers/fabula/stats.ts";
import { type ConflictView, type Seen, seenIn } from "../../shared/resolvers/fabula/view.ts";

/** What the screen shows at one line of the log. The view holds only how things stand after the last. */
export interface Tableau {
  round: number;
  clocks: readonly number[];
  seen: readonly Seen[];
}

export const tableauOf = ({ round, clocks, seen }: ConflictView): Tableau => ({ round, clocks, seen });

/** Nobody on our side has chosen anything yet, so whatever the log holds is news. */
export const isOpening = ({ round, own, log, ending }: ConflictView): boolean =>
  round <= 1 &&
  ending === null &&
  !log.some((entry) => (entry.kind === "act" || entry.kind === "feat") && own.some(({ id }) => id === entry.who));

/** How things stood before the first line of the log. */
export function openingOf(view: ConflictView): Tableau {
  const seen = view.seen.map((figure): Seen => {
    const gained = view.log.flatMap((entry) =>
      entry.kind === "status" && entry.who === figure.id && entry.change === "gained" ? entry.status : [],
    );
    const statuses = figure.statuses.filter((status) => !gained.includes(status));
    return {
      ...wounded(figure, -figure.wounds),
      statuses,
      boons: [],
      acted: false,
      guarding: false,
      covering: null,
      out: null,
    };
  });
  return { round: view.round, clocks: view.clocks.map(() => 0), seen };
}

function wounded(figure: Seen, amount: number): Seen {
  const wounds = figure.wounds + amount;
  if (!figure.vitals) return { ...figure, wounds };
  const hp = Math.max(0, Math.min(figure.vitals.maxHp, figure.vitals.hp - amount));
  return { ...figure, wounds, vitals: { ...figure.vitals, hp }, crisis: hp <= crisisOf(figure.vitals.maxHp) };
}

/** The log does not count what is spent, so MP and points catch up with the view whenever they change. */
const paid = (figure: Seen, { vitals }: Seen): Seen =>
  figure.vitals && vitals ? { ...figure, vitals: { ...figure.vitals, mp: vitals.mp, points: vitals.points } } : figure;

function figureAfter(figure: Seen, entry: LogEntry, latest: Seen): Seen {
  switch (entry.kind) {
    case "act": {
      if (entry.action === "opportunity") return figure;
      const guarding = entry.action === "guard";
      return { ...paid(figure, latest), acted: true, guarding, covering: guarding ? (entry.targets[0] ?? null) : null };
    }
    case "invoke":
    case "fabula":
      return paid(figure, latest);
    case "damage":
      return wounded(figure, entry.amount);
    case "lose":
    case "recover":
      if (entry.pool !== "hp") return paid(figure, latest);
      return wounded(figure, entry.kind === "lose" ? entry.amount : -entry.amount);
    case "status": {
      const others = figure.statuses.filter((status) => status !== entry.status);
      return { ...figure, statuses: entry.change === "gained" ? [...others, entry.status] : others };
    }
    case "boon": {
      const gained = latest.boons.filter(({ name }) => entry.gained && name === entry.name);
      return { ...figure, boons: [...figure.boons.filter(({ name }) => name !== entry.name), ...gained] };
    }
    case "crisis":
      return { ...figure, crisis: true };
    case "learn":
    case "scan": {
      const { study, vitals, attributes, defense, magicDefense, tested, affinities } = wounded(
        latest,
        figure.wounds - latest.wounds,
      );
      return {
        ...figure,
        study,
        vitals: figure.vitals ?? vitals,
        attributes,
        defense,
        magicDefense,
        tested,
        affinities,
      };
    }
    case "ascend":
      return { ...wounded(latest, -latest.wounds), out: null };
    case "feat":
      if (entry.feat === "rises") return { ...figure, out: null };
      return entry.feat === "improvises" ? { ...figure, acted: true } : figure;
    case "out":
      return { ...figure, out: entry.fate };
    default:
      return figure;
  }
}

export function tableauAfter(tableau: Tableau, entry: LogEntry, view: ConflictView): Tableau {
  if (entry.kind === "round") {
    return { ...tableau, round: entry.round, seen: tableau.seen.map((figure) => ({ ...figure, acted: false })) };
  }
  if (entry.kind === "clock") {
    const clocks = view.clocks.map((_, clock) => (clock === entry.clock ? entry.filled : (tableau.clocks[clock] ?? 0)));
    return { ...tableau, clocks };
  }
  const isNewcomer = ({ id }: Seen) => "who" in entry && entry.who === id && !tableau.seen.some((one) => one.id === id);
  const seen = [...tableau.seen, ...view.seen.filter(isNewcomer)].map((figure) =>
    "who" in entry && entry.who === figure.id ? figureAfter(figure, entry, seenIn(view, figure.id) ?? figure) : figure,
  );
  return { ...tableau, seen };
}
