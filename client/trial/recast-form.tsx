import { useState } from "preact/hooks";
import { ASPECTS, STARTING_POINTS } from "../../shared/content/trials/aspects.ts";
import { RESPONSE_DICE } from "../../shared/content/trials/characters.ts";
import { keysOf, totalOf } from "../../shared/kernel/counts.ts";
import type { Character } from "../../shared/model/character.ts";
import { HIGHEST_TIER, RESPONSES } from "../../shared/vocabulary/trials.ts";
import { FRAME } from "../text/frame.ts";
import { Button, CommandButton } from "../widgets/button.tsx";
import { Choice, StepperLine } from "../widgets/controls.tsx";
import { Heading } from "../widgets/row.tsx";
import { aspectText, NATURE, NATURE_NAMES } from "./text.ts";

export function RecastForm({ character, onClose }: { character: Character; onClose: () => void }) {
  const [responses, setResponses] = useState(character.responses);
  const [aspects, setAspects] = useState(character.aspects);
  const left = STARTING_POINTS - totalOf(aspects);
  return (
    <>
      {responses.map((held, place) => (
        <div key={place} class="line recast-die">
          <b>d{RESPONSE_DICE[place]}</b>
          <Choice
            label={`d${RESPONSE_DICE[place]}`}
            options={RESPONSES.map((id) => [id, NATURE_NAMES[id]] as const)}
            value={held}
            onChange={(next) => setResponses(responses.with(responses.indexOf(next), held).with(place, next))}
          />
        </div>
      ))}
      <Heading>{NATURE.aspects}</Heading>
      {keysOf(ASPECTS).map((id) => (
        <StepperLine
          key={id}
          label={ASPECTS[id].name}
          value={aspects[id] ?? 0}
          most={Math.min(HIGHEST_TIER, (aspects[id] ?? 0) + left)}
          onChange={(tier) => setAspects({ ...aspects, [id]: tier })}
        >
          <span>
            <b>{ASPECTS[id].name}</b> <span class="note">{aspectText(ASPECTS[id])}</span>
          </span>
        </StepperLine>
      ))}
      <div class="line recast-foot">
        <b class="gilt" aria-live="polite">
          {NATURE.pointsLeft(left)}
        </b>
        <div class="options">
          <Button onClick={onClose}>{FRAME.cancel}</Button>
          <CommandButton look="gold" command={{ type: "recast", responses, aspects }} after={onClose}>
            {NATURE.keep}
          </CommandButton>
        </div>
      </div>
    </>
  );
}
