import { useMemo } from "preact/hooks";
import { TASKS } from "../../shared/content/tasks.ts";
import { sum, totalOf } from "../../shared/kernel/counts.ts";
import { expectation } from "../../shared/kernel/odds.ts";
import type { Crew, Party } from "../../shared/model/god.ts";
import { huntOdds } from "../../shared/rules/encounters/odds.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { crewsOf, idleIn, Roster } from "../../shared/rules/work/crews.ts";
import { isSameJob, type Job, jobKey, jobsOf } from "../../shared/rules/work/jobs.ts";
import { crewPool, expectedYield, yieldOf } from "../../shared/rules/work/yields.ts";
import { heraldryAt, SHADES } from "../art/heraldry.ts";
import { TASK_ICONS } from "../art/icons.ts";
import { huntYield } from "../store/forecast.ts";
import { jobName } from "../store/names.ts";
import { assignAll, assignByAdvice, nextWorker, shiftWorker, takeOver } from "../store/orders.ts";
import { proceed } from "../store/proceeding.ts";
import { chosenParty } from "../store/screen.ts";
import { act, currentView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
import { WORK } from "../text/phases.ts";
import { percent, rounded, unitsText } from "../text/words.ts";
import { Produce } from "../widgets/amounts.tsx";
import { Button, reasonAgainst, Unsaid } from "../widgets/button.tsx";
import { Meter, Switch } from "../widgets/controls.tsx";
import { PoolSize } from "../widgets/dice.tsx";
import { Row } from "../widgets/row.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { PartyPicker, PhaseHead } from "./phase-head.tsx";

const GOOD_ODDS = 0.6;

export function WorkPanel() {
  const view = currentView();
  const { me } = view;
  const party = chosenParty.value;
  const roster = new Roster();
  const crews = crewsOf(view, me.parties, roster);
  const idle = party ? idleIn(party, crews) : {};
  // Jobs that have workers come first, but no row moves under the pointer while the panel is open.
  const staffed = useMemo(() => crews.filter((crew) => crew.party === party?.id), [party?.id, view.board.turn]);
  const isStaffed = (job: Job) => Number(staffed.some((crew) => isSameJob(crew, job)));
  const everyone = sum(me.parties, ({ units }) => totalOf(units));
  return (
    <>
      <PhaseHead phase="work">
        {WORK.assigned(
          sum(crews, ({ workers }) => workers),
          everyone,
        )}
      </PhaseHead>
      <PartyPicker />
      <div class="scroll">
        {isPast(me, "movement") && <p class="note">{WORK.locked}</p>}
        {totalOf(idle) > 0 && <p class="bad">{WORK.idle(unitsText(idle))}</p>}
        {party &&
          jobsOf(view, party)
            .filter(({ task }) => TASKS[task].workers.some((unit) => party.units[unit]))
            .sort((a, b) => isStaffed(b) - isStaffed(a))
            .map((job) => (
              <JobRow
                key={jobKey(job)}
                job={job}
                party={party}
                crew={crews.find((crew) => crew.party === party.id && isSameJob(crew, job))}
                isFull={roster.roomIn(job, party) <= 0}
              />
            ))}
      </div>
      <div class="phase-foot">
        <Switch
          on={me.policy.steward}
          hint={WORK.stewardTip}
          onChange={(steward) => act((now) => [...assignAll(takeOver(now)), { type: "policy", steward }])}
        >
          {WORK.steward}
        </Switch>
        <div class="line">
          {!me.policy.steward && <Button onClick={() => act(assignByAdvice)}>{WORK.assignForMe}</Button>}
          <Button
            look="gold wide"
            hint={WORK.rollTip}
            reason={reasonAgainst({ type: "rollWork" })}
            onClick={() => proceed("rollWork")}
          >
            {WORK.roll}{" "}
            <Unsaid>
              <kbd>R</kbd>
            </Unsaid>
          </Button>
        </div>
      </div>
    </>
  );
}

interface JobRowProps {
  job: Job;
  party: Party;
  crew: Crew | undefined;
  isFull: boolean;
}

function JobRow({ job, party, crew, isFull }: JobRowProps) {
  const view = currentView();
  const name = jobName(view, job);
  const next = nextWorker(view, party, job);
  const project = view.me.projects.find(({ id }) => job.task === "build" && id === job.target);
  const { task, target, hex } = job;
  // A job with nobody on it shows what one worker would bring.
  const shown = crew ?? { task, target, hex, party: party.id, units: { [next?.unit ?? "tribesman"]: 1 }, workers: 1 };
  const shift = (step: 1 | -1) => act((now) => shiftWorker(now, party.id, job, step));
  return (
    <Row
      lit={crew !== undefined}
      icon={TASK_ICONS[task]}
      shades={crew ? heraldryAt(view, view.seat).shades : SHADES.lapis}
      name={name}
      note={project && WORK.built(project.progress)}
      hint={
        <>
          {TASKS[task].text}
          {crew && <p class="gilt">{unitsText(crew.units)}</p>}
        </>
      }
      footer={<Prospect crew={shown} each={!crew} />}
    >
      <Button look="square" label={FRAME.fewer(name)} reason={crew ? undefined : WORK.nobody} onClick={() => shift(-1)}>
        −
      </Button>
      <b class="count">{crew?.workers ?? 0}</b>
      <Button
        look="square"
        label={FRAME.more(name)}
        reason={isFull ? WORK.full : next ? undefined : WORK.noWorkers}
        onClick={() => shift(1)}
      >
        +
      </Button>
    </Row>
  );
}

function Prospect({ crew, each }: { crew: Crew; each: boolean }) {
  const view = currentView();
  const pool = crewPool(view, crew);
  const odds = useMemo(() => (pool ? null : huntOdds(view, crew)), [view.board.turn, JSON.stringify(crew)]);
  const chance = pool
    ? expectation(pool, (stars) => Number(totalOf(yieldOf(view, crew, stars)) !== 0))
    : (odds?.win ?? 0);
  const settled = Math.round(chance * 1e6) / 1e6;
  return (
    <div class="prospect">
      {pool ? <PoolSize pool={pool} /> : <span class="bad">{WORK.losses(rounded(odds?.losses ?? 0))}</span>}
      <button type="button" class="explains" {...tip(pool ? WORK.chanceTip : WORK.winChance)}>
        <Meter share={settled} tone={settled > GOOD_ODDS ? "good" : ""} />
        <b>{percent(settled)}</b>
      </button>
      <b class="gilt">
        ≈ <Produce made={pool ? expectedYield(view, crew, pool) : huntYield(crew, odds?.kills ?? 0)} />
        {each && <span class="muted"> {WORK.each}</span>}
      </b>
    </div>
  );
}
