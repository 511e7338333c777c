import type { Gathering, JointView } from "../../shared/model/joint.ts";
import { boutOf } from "../../shared/rules/adventure/perils.ts";
import { heraldryAt, SHADES } from "../art/heraldry.ts";
import { ICONS } from "../art/icons.ts";
import { JointClock } from "../company/joint-clock.tsx";
import { awaitedText, jointAside } from "../store/joint.ts";
import { siteLook } from "../store/names.ts";
import { chosenHex, showHex } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { godName } from "../text/events.ts";
import { resultTitle } from "../text/hero-events.ts";
import { JOINT, RALLY } from "../text/joint.ts";
import { Button } from "../widgets/button.tsx";
import { Row } from "../widgets/row.tsx";

/** The way back to a joint conflict that was put aside, and word of rallies nearby. */
export function JointBanner() {
  const { joint, gatherings } = currentView();
  const calls = gatherings.filter(({ called, hex }) => called.length > 0 && hex !== chosenHex.value);
  if (!joint && calls.length === 0) return null;
  return (
    <section class="panel offers" aria-label={JOINT.name} aria-live="polite">
      {joint && <Return joint={joint} />}
      {calls.map((call) => (
        <Call key={call.site} call={call} />
      ))}
    </section>
  );
}

function Return({ joint }: { joint: JointView }) {
  const view = currentView();
  const { result } = joint;
  const isAwaited = joint.awaited.includes(view.seat);
  return (
    <Row
      icon={ICONS.battle}
      shades={SHADES.peril}
      name={boutOf(joint.encounter).name}
      note={result ? `${resultTitle(result)}. ${JOINT.atTheClose}` : awaitedText(view, joint)}
      lit={isAwaited}
    >
      <JointClock id={joint.id} />
      <Button
        look={isAwaited ? "gold" : ""}
        onClick={() => {
          jointAside.value = null;
        }}
      >
        {result ? JOINT.seeResult : JOINT.comeBack}
      </Button>
    </Row>
  );
}

function Call({ call: { site: id, hex, called } }: { call: Gathering }) {
  const view = currentView();
  const site = view.atlas.sites.find((seen) => seen.id === id);
  const others = called.filter((seat) => seat !== view.seat).map((seat) => godName(view, seat));
  const { emblem, shades } = heraldryAt(view, called[0] ?? view.seat);
  return (
    <Row
      icon={emblem}
      shades={shades}
      name={called.includes(view.seat) ? (site?.runByGm ? RALLY.awaitsGm : RALLY.yours)(others) : RALLY.heard(others)}
      note={`${site ? siteLook(site).name : RALLY.unknownPlace}. ${site?.runByGm ? RALLY.opensWithGm : RALLY.opens}`}
    >
      <Button onClick={() => showHex(hex)}>{RALLY.show}</Button>
    </Row>
  );
}
