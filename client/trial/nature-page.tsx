import "./trial.css";
import { useState } from "preact/hooks";
import { SPECIAL_ARTS } from "../../shared/content/trials/arts.ts";
import { ASPECTS } from "../../shared/content/trials/aspects.ts";
import { KEEPSAKES, mendingCost } from "../../shared/content/trials/keepsakes.ts";
import { entriesOf } from "../../shared/kernel/counts.ts";
import type { HeldKeepsake } from "../../shared/model/character.ts";
import type { Hero } from "../../shared/model/hero.ts";
import { burdenOf, meetsPrerequisite } from "../../shared/rules/trials/character.ts";
import { heroSeeker } from "../../shared/rules/trials/seekers.ts";
import { Prose } from "../codex/prose.tsx";
import { Button, CommandButton } from "../widgets/button.tsx";
import { Heading, Row } from "../widgets/row.tsx";
import { ART_ICON, KEEPSAKE_ICON, TRIAL_SHADES } from "./icons.ts";
import { NatureDice, Pips } from "./natures.tsx";
import { RecastForm } from "./recast-form.tsx";
import { aspectText, bearingText, NATURE, prerequisiteText, TRIAL } from "./text.ts";

function KeepsakeRow({ held: { id, durability, isCarried } }: { held: HeldKeepsake }) {
  const keepsake = KEEPSAKES[id];
  const { name, text, tags } = keepsake;
  const step = isCarried ? "leave" : "carry";
  return (
    <Row
      icon={KEEPSAKE_ICON}
      shades={TRIAL_SHADES}
      lit={isCarried && durability > 0}
      name={name}
      note={<i>{text}</i>}
      footer={
        <p class={durability > 0 ? "" : "bad"}>{`${NATURE.figures(keepsake, durability)}. ${bearingText(tags)}`}</p>
      }
    >
      {durability < keepsake.durability && (
        <CommandButton command={{ type: "keepsake", id, step: "mend" }}>
          {NATURE.mend(mendingCost(keepsake))}
        </CommandButton>
      )}
      <CommandButton command={{ type: "keepsake", id, step }} label={`${NATURE[step]}: ${name}`}>
        {NATURE[step]}
      </CommandButton>
    </Row>
  );
}

/** The hero as trials know them. */
export function NaturePage({ hero }: { hero: Hero }) {
  const { character } = hero;
  const [isRecasting, setRecasting] = useState(false);
  if (isRecasting) return <RecastForm character={character} onClose={() => setRecasting(false)} />;
  return (
    <>
      <p class="muted">
        <Prose>{NATURE.hint}</Prose>
      </p>
      <NatureDice seeker={heroSeeker(hero)} />
      {character.conditions.map((source) => (
        <p key={source} class="bad">
          {TRIAL.condition(source)}
        </p>
      ))}
      <Heading>{NATURE.aspects}</Heading>
      {entriesOf(character.aspects).map(([id, tier]) => (
        <p key={id} class="row line">
          <span>
            <b>{ASPECTS[id].name}</b> <span class="note">{aspectText(ASPECTS[id])}</span>
          </span>
          <Pips lit={tier} label={NATURE.tier(tier)} />
        </p>
      ))}
      {!character.isSettled && (
        <div class="options">
          <Button hint={NATURE.recastHint} onClick={() => setRecasting(true)}>
            {NATURE.recast}
          </Button>
        </div>
      )}
      {character.keepsakes.length > 0 && <Heading aside={NATURE.burden(burdenOf(hero))}>{NATURE.keepsakes}</Heading>}
      {character.keepsakes.map((held) => (
        <KeepsakeRow key={held.id} held={held} />
      ))}
      {character.arts.length > 0 && <Heading>{NATURE.arts}</Heading>}
      {character.arts.map((id) => {
        const { name, concept, text, needs } = SPECIAL_ARTS[id];
        const isAwake = meetsPrerequisite(hero, id);
        const footer = (
          <p>
            {text} <span class={isAwake ? "muted" : "bad"}>{NATURE.needs(prerequisiteText(needs), isAwake)}</span>
          </p>
        );
        return <Row key={id} icon={ART_ICON} lit={isAwake} name={name} note={<i>“{concept}”</i>} footer={footer} />;
      })}
    </>
  );
}
