import type { ImportedNpc } from "../../../shared/rules/npc/fultimator/read.ts";
import { npcStats } from "../../../shared/rules/npc/stats.ts";
import { Button } from "../../widgets/button.tsx";
import { NpcCard, NpcPortrait } from "./card.tsx";
import { Prose } from "./prose.tsx";
import { CARD, IMPORT } from "./words.ts";

export interface Candidate extends ImportedNpc {
  isChosen: boolean;
  isOpen: boolean;
  isEdited: boolean;
}

interface ReviewProps {
  candidate: Candidate;
  change: (changes: Partial<Candidate>) => void;
  onEdit: () => void;
}

export function Review({ candidate: { npc, review, isChosen, isOpen, isEdited }, change, onEdit }: ReviewProps) {
  return (
    <li class="row npc-review">
      <div class="row-head">
        <label class="switch">
          <input
            type="checkbox"
            aria-label={IMPORT.include(npc.name)}
            checked={isChosen}
            onChange={() => change({ isChosen: !isChosen })}
          />
        </label>
        <button type="button" class="npc-opener" aria-expanded={isOpen} onClick={() => change({ isOpen: !isOpen })}>
          <NpcPortrait npc={npc} />
          <span>
            <b>{npc.name}</b>
            <span class="note">{CARD.line(npc, npcStats(npc).turns)}</span>
          </span>
          <b class={review.length > 0 ? "tag" : "note"}>{IMPORT.remarks(review.length)}</b>
        </button>
      </div>
      {isOpen && (
        <div class="npc-columns">
          <div class="npc-form">
            <h3>{IMPORT.kept}</h3>
            {review.length === 0 && <p class="muted">{IMPORT.allPlayed}</p>}
            {isEdited && review.length > 0 && <p class="note">{IMPORT.edited}</p>}
            <ul class="npc-remarks">
              {review.map(({ subject, message, text }, index) => (
                <li key={index}>
                  <b class="gilt">{subject}</b> <span class="muted">{message}</span>
                  {text && (
                    <blockquote>
                      <Prose text={text} />
                    </blockquote>
                  )}
                </li>
              ))}
            </ul>
            <div class="npc-adders">
              <Button onClick={onEdit}>{IMPORT.edit}</Button>
            </div>
          </div>
          <NpcCard npc={npc} />
        </div>
      )}
    </li>
  );
}
