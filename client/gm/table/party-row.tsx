import type { ComponentChildren } from "preact";
import type { View } from "../../../shared/model/game.ts";
import type { Party } from "../../../shared/model/god.ts";
import { heroWith } from "../../../shared/rules/adventure/company.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { jobName, ownPartyIcon, partyName } from "../../store/names.ts";
import { godName } from "../../text/events.ts";
import { TRIBES } from "../../text/gm-table.ts";
import { unitsText, waresText } from "../../text/words.ts";
import { Row } from "../../widgets/row.tsx";

/** Who is in a party, and what they have been told to do. */
export function PartyRow({ view, party, children }: { view: View; party: Party; children?: ComponentChildren }) {
  const { me, seat } = view;
  const isLone = party === me.hero?.alone;
  const facts = [
    !isLone && unitsText(party.units),
    !isLone && heroWith(me, party)?.sheet.name,
    party.raid ? TRIBES.raiding(godName(view, party.raid.seat)) : party.march && TRIBES.marching,
    ...new Set(party.orders.map((order) => jobName(view, order))),
    party.away && !isLone && TRIBES.pack(waresText(party.pack)),
  ];
  return (
    <Row
      icon={ownPartyIcon(view, party)}
      shades={heraldryAt(view, seat).shades}
      name={`${godName(view, seat)}: ${partyName(view, party)}`}
      note={facts.filter(Boolean).join(" · ")}
    >
      {children}
    </Row>
  );
}
