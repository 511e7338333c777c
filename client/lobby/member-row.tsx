import { useState } from "preact/hooks";
import { PRESETS } from "../../shared/content/fabula/presets.ts";
import { RACES } from "../../shared/content/races.ts";
import type { MemberView } from "../../shared/model/hall.ts";
import type { HallCommand } from "../../shared/rules/hall-commands.ts";
import { armsOf } from "../art/heraldry.ts";
import { amHost, currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { LOBBY } from "../text/lobby.ts";
import { Row } from "../widgets/row.tsx";
import { GodDialog } from "./god-dialog.tsx";

type Deed = [words: readonly [name: string, meaning: string], command: HallCommand];

/** What this player may do to that one. */
function deedsUpon({ id: member, role }: MemberView): Deed[] {
  const { me, local, host } = currentHall();
  const isLocal = local.includes(member);
  const deeds: Deed[] = [];
  if (amHost() && !isLocal) deeds.push([LOBBY.makeHost, { type: "handOver", member }]);
  if (amHost() && role === "god") deeds.push([LOBBY.makeGm, { type: "makeGm", member }]);
  if (amHost() && role === "gm") deeds.push([LOBBY.makeGod, { type: "makeGm", member: null }]);
  if (member !== me && member !== host && (amHost() || isLocal))
    deeds.push([isLocal ? LOBBY.removeLocal : LOBBY.remove, { type: "remove", member }]);
  return deeds;
}

function noteOf({ role, choices: { race, hero } }: MemberView): string {
  if (role === "gm") return LOBBY.gmNote;
  const heroName = (typeof hero === "string" ? PRESETS[hero] : hero)?.name;
  return [race ? RACES[race].name : LOBBY.anyRace, ...(heroName ? [heroName] : [])].join(" · ");
}

export function MemberRow({ member }: { member: MemberView }) {
  const { me, local, host } = currentHall();
  const [open, setOpen] = useState<"god" | "deeds" | null>(null);
  const { id, role, choices, isOnline } = member;
  const { emblem, shades } = armsOf({ role, choices });
  const isLocal = local.includes(id);
  const where = id === me ? LOBBY.you : isLocal ? LOBBY.here : !isOnline && LOBBY.away;
  const deeds = deedsUpon(member);
  const choose = role === "gm" ? LOBBY.rename : id === me ? LOBBY.chooseGod : LOBBY.chooseFor(choices.name);
  return (
    <>
      <Row
        icon={emblem}
        shades={shades}
        lit={id === me}
        name={
          <>
            {choices.name} {where && <span class="muted">({where})</span>}{" "}
            {id === host && <span class="tag">{LOBBY.host}</span>}{" "}
            {role === "gm" && <span class="tag">{LOBBY.gm}</span>}
          </>
        }
        note={noteOf(member)}
        footer={
          open === "deeds" &&
          deeds.map(([[name, meaning], command]) => (
            <div key={name} class="line">
              <span class="muted">{meaning}</span>
              <button
                type="button"
                class={`button ${command.type === "remove" ? "danger" : ""}`}
                onClick={() => tellHall(command).then(() => setOpen(null))}
              >
                {name}
              </button>
            </div>
          ))
        }
      >
        {isLocal && (
          <button type="button" class="button" aria-label={choose} onClick={() => setOpen("god")}>
            {role === "gm" ? choose : LOBBY.choose}
          </button>
        )}
        {deeds.length > 0 && (
          <button
            type="button"
            class="button square"
            aria-label={LOBBY.manage(choices.name)}
            aria-expanded={open === "deeds"}
            onClick={() => setOpen(open === "deeds" ? null : "deeds")}
          >
            …
          </button>
        )}
      </Row>
      {open === "god" && <GodDialog member={member} onClose={() => setOpen(null)} />}
    </>
  );
}
