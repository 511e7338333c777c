import type { Choices, MemberView } from "../../shared/model/hall.ts";
import { GodForm } from "../pages/god-form.tsx";
import { HeroPicker } from "../pages/hero-picker.tsx";
import { NameField } from "../pages/name-field.tsx";
import { currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { LOBBY } from "../text/lobby.ts";
import { Modal } from "../widgets/modal.tsx";
import { useHopeful } from "./use-hopeful.ts";

/** Each choice is sent as it is made, since the host may start at any moment. */
export function GodDialog({ member, onClose }: { member: MemberView; onClose: () => void }) {
  const { plan, members } = currentHall();
  const [god, send] = useHopeful(member.choices, (_, choices) =>
    tellHall({ type: "choose", member: member.id, choices }),
  );
  const change = (changes: Partial<Choices>) => send({ ...changes, name: changes.name || god.name });
  const others = members.filter(({ id, role }) => id !== member.id && role === "god").map(({ choices }) => choices);
  const isGod = member.role === "god";
  return (
    <Modal title={isGod ? LOBBY.chooseGod : LOBBY.rename} look={isGod ? "wide god-dialog" : ""} onClose={onClose}>
      <div class="scroll">
        {isGod ? (
          <>
            <GodForm god={god} rules={plan.rules} others={others} onChange={change} />
            <HeroPicker hero={god.hero} onChange={(hero) => change({ hero })} />
          </>
        ) : (
          <NameField name={god.name} onChange={(name) => change({ name })} />
        )}
      </div>
      <div class="actions">
        <button type="button" class="button gold" data-default onClick={onClose}>
          {LOBBY.done}
        </button>
      </div>
    </Modal>
  );
}
