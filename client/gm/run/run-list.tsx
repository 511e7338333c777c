import "./run.css";
import { awaitedIn } from "../../../shared/engine/joints.ts";
import { awaitsFoes } from "../../../shared/gm/waiting.ts";
import type { Joint } from "../../../shared/model/joint.ts";
import type { Site } from "../../../shared/model/land.ts";
import { boutOf } from "../../../shared/rules/adventure/perils.ts";
import { heraldryAt, SHADES } from "../../art/heraldry.ts";
import { ICONS } from "../../art/icons.ts";
import { siteLook } from "../../store/names.ts";
import { BANNER } from "../../text/conflict.ts";
import { JOINT } from "../../text/joint.ts";
import { listOf } from "../../text/words.ts";
import { Button } from "../../widgets/button.tsx";
import { Row } from "../../widgets/row.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { OrdealsUnderWay } from "../ordeal/ordeal-desk.tsx";
import { currentTable } from "../store.ts";
import { openCall, ralliedAt } from "./calling.tsx";
import { godIn, openDesk, pleasIn } from "./desk-state.ts";
import { RUN } from "./words.ts";

function JointRow({ joint }: { joint: Joint }) {
  const table = currentTable();
  const { conflict, members, site, pausesForFoes } = joint;
  const names = (seats: number[]) => [...new Set(seats)].map((seat) => godIn(table, seat));
  const askers = names(pleasIn(table, joint).map(({ seat }) => seat));
  const isMine = awaitsFoes(joint);
  const waiting = conflict.ending ? RUN.over : isMine ? RUN.yourMove : JOINT.waitingFor(names(awaitedIn(joint)));
  const facts = [listOf(names(members.map(({ seat }) => seat))), BANNER.round(conflict.round)];
  return (
    <Row
      icon={ICONS.battle}
      shades={SHADES.peril}
      name={boutOf(joint.encounter).name}
      note={askers.length > 0 ? RUN.asks(askers) : waiting}
      lit={isMine || askers.length > 0}
      footer={<p class="note">{[...facts, pausesForFoes ? RUN.byGm : RUN.byGame].join(" · ")}</p>}
    >
      <Button look={isMine ? "gold" : ""} onClick={() => openDesk({ site })}>
        {isMine ? RUN.play : RUN.open}
      </Button>
    </Row>
  );
}

function RallyRow({ site }: { site: Site }) {
  const table = currentTable();
  const gods = ralliedAt(table, site.id);
  const { name, icon, shades } = siteLook(site);
  const takesFoes = site.runByGm === true;
  return (
    <Row
      icon={icon}
      shades={shades}
      name={name}
      note={RUN.atTheDoor(gods.map(({ seat }) => godIn(table, seat)))}
      lit={takesFoes}
    >
      <DecreeButton
        look={takesFoes ? "gold" : ""}
        command={{ type: "callGods", site: site.id, gods, takesFoes }}
        after={() => openDesk({ site: site.id })}
      >
        {table.joints.some((joint) => joint.site === site.id) ? RUN.bringIn : RUN.begin}
      </DecreeButton>
    </Row>
  );
}

/** The conflicts under way, who waits in each, and who waits to begin one. */
export function RunList() {
  const table = currentTable();
  const rallies = table.world.land.sites.filter(({ id }) => ralliedAt(table, id).length > 0);
  const ordeals = table.sections.filter(({ god }) => god.ordeal);
  const solos = table.sections.flatMap(({ god: { adventure } }, seat) => (adventure ? { seat, adventure } : []));
  return (
    <section class="run-stack" aria-label={RUN.title}>
      {table.joints.map((joint) => (
        <JointRow key={joint.id} joint={joint} />
      ))}
      {rallies.map((site) => (
        <RallyRow key={`rally ${site.id}`} site={site} />
      ))}
      {solos.map(({ seat, adventure }) => (
        <Row
          key={`solo ${seat}`}
          icon={heraldryAt(table, seat).emblem}
          shades={heraldryAt(table, seat).shades}
          name={boutOf(adventure.encounter).name}
          note={RUN.alone(godIn(table, seat))}
        >
          <Button onClick={() => openDesk({ site: adventure.site, seat })}>{RUN.watch}</Button>
        </Row>
      ))}
      <OrdealsUnderWay />
      {table.joints.length + rallies.length + solos.length + ordeals.length === 0 && <p class="note">{RUN.none}</p>}
      <Button onClick={() => openCall()}>{RUN.call}</Button>
    </section>
  );
}
