import type { Joint } from "../../../shared/model/joint.ts";
import { Button } from "../../widgets/button.tsx";
import { FoePicker } from "../library/foe-picker.tsx";
import { decree } from "../store.ts";
import { openCall } from "./calling.tsx";
import { REINFORCE } from "./words.ts";

export const ReinforceTool = ({ joint }: { joint: Joint }) => (
  <>
    <p class="note">{REINFORCE.hint}</p>
    <Button onClick={() => openCall(joint.site)}>{REINFORCE.call}</Button>
    <FoePicker onPick={(foe) => decree({ type: "addFoes", joint: joint.id, foes: [foe] })} />
  </>
);
