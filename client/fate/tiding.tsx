import type { Tiding } from "../../shared/model/gm.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import { SHADES } from "../art/heraldry.ts";
import { ICONS, WARE_ICONS } from "../art/icons.ts";
import { showHex } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { godName } from "../text/events.ts";
import { Button } from "../widgets/button.tsx";
import { Medallion } from "../widgets/icon.tsx";
import { Throw } from "./call.tsx";
import { GM_ICON } from "./icon.ts";
import { markRead } from "./state.ts";
import { FATE, wordsIn } from "./text.ts";

const KIND_ICONS: Partial<Record<Tiding["kind"], string>> = {
  gift: WARE_ICONS.gold,
  title: ICONS.victory,
  site: ICONS.battle,
  land: ICONS.expand,
  rolled: ICONS.roll,
};

/** The card would cover the very hex, so it gives way. */
function goTo(tiding: Extract<Tiding, { hex: number }>): void {
  markRead([tiding]);
  showHex(tiding.hex);
}

/** On the map it can point at its hex. In the history it gives its turn instead. */
export function TidingLine({ tiding, place }: { tiding: Tiding; place: "map" | "dialog" | "history" }) {
  const view = currentView();
  const { headline, quote } = wordsIn(tiding, godName(view, view.seat));
  const speaker = tiding.kind === "words" && tiding.speaker;
  return (
    <li class="tiding">
      <Medallion
        icon={speaker ? fabulaIcon(speaker.icon) : (KIND_ICONS[tiding.kind] ?? GM_ICON)}
        shades={speaker ? SHADES.villain : SHADES.lapis}
      />
      <div>
        {headline && <b>{headline}</b>}
        {quote && <p class="told">{speaker ? <q>{quote}</q> : quote}</p>}
        {tiding.kind === "rolled" && <Throw call={tiding.call} />}
      </div>
      {place === "history" && <small>{FATE.turn(tiding.turn)}</small>}
      {place === "map" && "hex" in tiding && <Button onClick={() => goTo(tiding)}>{FATE.show}</Button>}
    </li>
  );
}
