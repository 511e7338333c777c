import { useMemo } from "preact/hooks";
import { designOf } from "../../../shared/gm/designs.ts";
import { godsNamed, livingSeats } from "../../../shared/gm/record.ts";
import type { Habits } from "../../../shared/gm/world/spawn.ts";
import type { Placed } from "../../../shared/model/gm.ts";
import { siteFor } from "../../../shared/rules/placed/faces.ts";
import { siteLook } from "../../store/names.ts";
import { showHex } from "../../store/screen.ts";
import { PLACED, SPAWN } from "../../text/gm-spawn.ts";
import { rewardText } from "../../text/lines.ts";
import { HEX } from "../../text/phases.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Row } from "../../widgets/row.tsx";
import { GM_ICONS } from "../icons.ts";
import { DifficultyGauge } from "../library/difficulty-gauge.tsx";
import { designLine } from "../library/words.ts";
import { CallToOrdeal } from "../ordeal/ordeal-desk.tsx";
import { openCall } from "../run/calling.tsx";
import { currentTable, decree } from "../store.ts";
import { compose } from "./composing.tsx";
import { HabitsForm, habitTags, RunSwitch } from "./habits-form.tsx";
import { pickUp } from "./hand.ts";
import { RemoveButton } from "./remove-button.tsx";
import { Unfold } from "./unfold.tsx";

/** One of the GM's own encounters. On its hex it is told in full, and elsewhere it offers a jump there. */
export function PlacedRow({ placed, isOnHex = false }: { placed: Placed; isOnHex?: boolean }) {
  const { id, what, hex, site } = placed;
  const face = siteFor(placed, 0);
  const { name, icon, shades } = siteLook(face);
  const design = useMemo(() => designOf(what), [what]);
  const reward = rewardText(design.reward);
  const table = currentTable();
  const knowers = livingSeats(table).filter((seat) => table.sections[seat]?.atlas.sites.some((one) => one.id === site));
  const change = (changes: Habits) => decree({ type: "changeSpawn", id, ...changes });
  const title = (
    <>
      {name}
      {habitTags(placed).map((tag) => (
        <>
          {" "}
          <span class="tag">{tag}</span>
        </>
      ))}
    </>
  );
  const footer = (
    <>
      <p>{PLACED.knownTo(godsNamed(table, knowers))}</p>
      {isOnHex && design.note && <p class="gm-prose">{PLACED.note(design.note)}</p>}
      {isOnHex && reward && <p class="gilt">{`${HEX.reward}: ${reward}`}</p>}
      <div class="options">
        {!isOnHex && (
          <Button label={PLACED.named(PLACED.show, name)} onClick={() => showHex(hex)}>
            <Icon path={GM_ICONS.target} /> {PLACED.show}
          </Button>
        )}
        <Button label={PLACED.named(PLACED.move, name)} onClick={() => pickUp({ kind: "placed", id })}>
          <Icon path={GM_ICONS.move} /> {PLACED.move}
        </Button>
        <Button label={PLACED.named(PLACED.change, name)} hint={SPAWN.composeTip} onClick={() => compose(what, id)}>
          <Icon path={GM_ICONS.change} /> {PLACED.change}
        </Button>
        {isOnHex && site !== null && face.kind === "peril" && (
          <Button hint={PLACED.callTip} onClick={() => openCall(site)}>
            {PLACED.call}
          </Button>
        )}
        {isOnHex && site !== null && face.kind === "ordeal" && <CallToOrdeal site={site} />}
        <RemoveButton name={name} command={{ type: "removeSpawn", id }} />
      </div>
      <Unfold title={PLACED.options}>
        <div class="gm-makings">
          <HabitsForm habits={placed} onChange={change}>
            {face.kind === "peril" && <RunSwitch habits={placed} onChange={change} />}
          </HabitsForm>
          <DifficultyGauge design={design} />
        </div>
      </Unfold>
    </>
  );
  return <Row icon={icon} shades={shades} name={title} note={designLine(design)} hint={design.text} footer={footer} />;
}
