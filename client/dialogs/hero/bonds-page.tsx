import { VILLAINS } from "../../../shared/content/fabula/villains.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { View } from "../../../shared/model/game.ts";
import type { Hero } from "../../../shared/model/hero.ts";
import { bondTargets, rivalHeroKey } from "../../../shared/rules/adventure/rest.ts";
import { FEELING_PAIRS } from "../../../shared/vocabulary/fabula/basics.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { heraldryAt, SHADES } from "../../art/heraldry.ts";
import { ICONS } from "../../art/icons.ts";
import { Prose } from "../../codex/prose.tsx";
import { currentView } from "../../store/session.ts";
import { HERO } from "../../text/hero.ts";
import { listOf } from "../../text/words.ts";
import { CommandButton } from "../../widgets/button.tsx";
import { Row } from "../../widgets/row.tsx";

function lookOf({ board, seat }: View, key: string) {
  const villain = keysOf(VILLAINS).find((id) => id === key);
  if (villain)
    return {
      name: VILLAINS[villain].forms.minor.name,
      icon: fabulaIcon(VILLAINS[villain].icon),
      shades: SHADES.villain,
    };
  const rival = board.standings.findIndex((_, other) => rivalHeroKey(other) === key);
  const standing = board.standings[rival];
  if (standing)
    return {
      name: standing.hero ?? standing.name,
      icon: heraldryAt({ board }, rival).emblem,
      shades: heraldryAt({ board }, rival).shades,
    };
  return { name: HERO.thePeople, icon: ICONS.people, shades: heraldryAt({ board }, seat).shades };
}

export function BondsPage({ hero }: { hero: Hero }) {
  const view = currentView();
  return (
    <>
      <p class="muted">
        <Prose>{HERO.bondsHint}</Prose>
      </p>
      <p class="gilt">{hero.bonding === "ready" ? HERO.bondReady : HERO.bondWaits}</p>
      {bondTargets(view).map((key) => {
        const look = lookOf(view, key);
        const feelings = hero.sheet.bonds.find((bond) => bond.with === key)?.feelings ?? [];
        const choices = hero.bonding === "ready" && (
          <div class="options">
            {FEELING_PAIRS.flat()
              .filter((feeling) => !feelings.includes(feeling))
              .map((feeling) => (
                <CommandButton
                  key={feeling}
                  command={{ type: "bond", with: key, feeling }}
                  label={HERO.feel(feeling, look.name)}
                >
                  {feeling}
                </CommandButton>
              ))}
          </div>
        );
        return (
          <Row
            key={key}
            {...look}
            lit={feelings.length > 0}
            note={feelings.length > 0 && `${HERO.strength(feelings.length)}: ${listOf(feelings)}`}
            footer={choices}
          >
            {feelings.length > 0 && (
              <CommandButton command={{ type: "bond", with: key, feeling: null }}>{HERO.letGo}</CommandButton>
            )}
          </Row>
        );
      })}
    </>
  );
}
