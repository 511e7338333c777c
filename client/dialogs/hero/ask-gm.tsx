import { Control } from "../../conflict/controls.tsx";
import { GM_ICON } from "../../fate/icon.ts";
import { askGm } from "../../fate/state.ts";
import { currentView } from "../../store/session.ts";
import { JOINT } from "../../text/joint.ts";
import { Icon } from "../../widgets/icon.tsx";

/** The action that no button offers. It shows how many requests await an answer. */
export function AskGm() {
  const { fate } = currentView();
  return (
    fate && (
      <Control look="button other" label={JOINT.other} hint={JOINT.otherHint} onClick={askGm}>
        <Icon path={GM_ICON} />
        {JOINT.other} {fate.pleas.length > 0 && <span class="tag">{fate.pleas.length}</span>}
      </Control>
    )
  );
}
