import type { RaceId } from "../../shared/content/races.ts";
import { giftOf, type RuleSet } from "../../shared/content/rule-sets.ts";

/** Nothing, under rules that give no gifts. */
export function RaceGift({ rules, race }: { rules: RuleSet; race: RaceId }) {
  const gift = giftOf(rules, race);
  return (
    gift && (
      <p>
        <b>{gift.name}.</b> {gift.text}
      </p>
    )
  );
}
