import type { Joint } from "../../../shared/model/joint.ts";
import { FoePicker } from "../library/foe-picker.tsx";
import { decree } from "../store.ts";
import { REINFORCE } from "./words.ts";

export const ReinforceTool = ({ joint }: { joint: Joint }) => (
  <>
    <p class="note">{REINFORCE.hint}</p>
    <FoePicker onPick={(foe) => decree({ type: "addFoes", joint: joint.id, foes: [foe] })} />
  </>
);
