import { rangeBetween } from "../../shared/resolvers/fabula/legality.ts";
import { type ConflictView, ownIn, type Seen, seenIn } from "../../shared/resolvers/fabula/view.ts";
import { CARD, RANGES, STATUS_NAMES } from "../text/conflict.ts";
import { Icon } from "../widgets/icon.tsx";
import { shortName } from "./short-name.ts";
import { ACTION_ICONS, STATUS_ICONS, SYMBOLS } from "./symbols.ts";

type Badge = [look: string, icon: string, words: string];

function badgesOf(view: ConflictView, figure: Seen, actor: Seen | undefined): Badge[] {
  const badges: Badge[] = figure.statuses.map((status) => [status, STATUS_ICONS[status], STATUS_NAMES[status]]);
  const covered = seenIn(view, figure.covering ?? "");
  if (figure.crisis) badges.unshift(["crisis", SYMBOLS.crisis, CARD.crisis]);
  if (figure.guarding)
    badges.push(["", ACTION_ICONS.guard, covered ? CARD.covering(shortName(covered)) : CARD.guarding]);
  if (figure.flying) badges.push(["", SYMBOLS.flying, CARD.flying]);
  if (ownIn(view, figure.id)?.posted) badges.push(["", SYMBOLS.waiting, CARD.posted]);
  if (view.settings.tactical && actor && actor.side !== figure.side) {
    badges.push(["range", ACTION_ICONS.move, RANGES[rangeBetween(actor, figure)]]);
  } else if (figure.far) badges.push(["range", ACTION_ICONS.move, RANGES.long]);
  return [...badges, ...figure.boons.map(({ name }): Badge => ["charm", ACTION_ICONS.opportunity, name])];
}

/** Ranges are measured from `actor`. */
export const Badges = ({ view, figure, actor }: { view: ConflictView; figure: Seen; actor: Seen | undefined }) => (
  <ul class="badges">
    {badgesOf(view, figure, actor).map(([look, icon, words]) => (
      <li key={words} class={look}>
        <Icon path={icon} />
        <span>{words}</span>
      </li>
    ))}
  </ul>
);
