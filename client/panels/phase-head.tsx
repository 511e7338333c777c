import type { ComponentChildren } from "preact";
import type { Phase } from "../../shared/model/god.ts";
import { peopleIn, travellersOf } from "../../shared/rules/tribe/people.ts";
import { ICONS } from "../art/icons.ts";
import { Prose } from "../codex/prose.tsx";
import { partyName } from "../store/names.ts";
import { chosenParty, chosenPartyId, map } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { PHASE_NAMES } from "../text/frame.ts";
import { MOVEMENT } from "../text/phases.ts";
import { Choice } from "../widgets/controls.tsx";
import { Icon } from "../widgets/icon.tsx";

export const PhaseHead = ({ phase, children }: { phase: Phase; children?: ComponentChildren }) => (
  <div class="phase-head">
    <div class="line">
      <h2>
        <Prose>{PHASE_NAMES[phase]}</Prose>
      </h2>
      <span class="muted">{children}</span>
    </div>
    <hr />
  </div>
);

export function PartyPicker() {
  const view = currentView();
  const parties = travellersOf(view.me);
  if (parties.length < 2) return null;
  return (
    <Choice
      label={MOVEMENT.parties}
      options={parties.map((party) => [
        party.id,
        <>
          {partyName(view, party)}{" "}
          {party !== view.me.hero?.alone && (
            <span class="muted">
              <Icon path={ICONS.people} />
              {peopleIn(party.units)}
            </span>
          )}
        </>,
      ])}
      value={chosenParty.value?.id ?? 0}
      onChange={(id) => {
        chosenPartyId.value = id;
        if (chosenParty.value) map.value?.keepInView(chosenParty.value.hex);
      }}
    />
  );
}
