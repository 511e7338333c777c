import { useState } from "preact/hooks";
import { chimeOn, notificationsOn, pushOn } from "../../store/settings.ts";
import { ALERTS } from "../../text/alerts.ts";
import { Switch } from "../../widgets/controls.tsx";
import { Heading } from "../../widgets/row.tsx";
import { playChime } from "./chime.ts";
import { askLeaveToNotify, mayNotify, obstacleToNotifying } from "./notifications.ts";
import { obstacleToPush, turnPushOff, turnPushOn } from "./push.ts";

async function setNotifications(on: boolean): Promise<void> {
  if (on) await askLeaveToNotify();
  notificationsOn.value = on;
}

export function AlertSettings() {
  const obstacle = obstacleToPush();
  return (
    <>
      <Heading>{ALERTS.heading}</Heading>
      <Switch
        on={chimeOn.value}
        onChange={(on) => {
          chimeOn.value = on;
          playChime();
        }}
      >
        {ALERTS.chime}
      </Switch>
      <SlowSwitch
        label={ALERTS.notify}
        on={notificationsOn.value}
        obstacle={obstacleToNotifying()}
        change={setNotifications}
      />
      <SlowSwitch
        label={ALERTS.push}
        on={pushOn.value}
        obstacle={obstacle}
        change={(on) => (on ? turnPushOn() : turnPushOff())}
      />
      <p class={obstacle ? "gilt" : "note"}>{obstacle ?? ALERTS.pushNote}</p>
    </>
  );
}

interface SlowSwitchProps {
  label: string;
  on: boolean;
  obstacle: string | undefined;
  change: (on: boolean) => Promise<void>;
}

/** A switch that must ask the browser, and may be refused. */
function SlowSwitch({ label, on, obstacle, change }: SlowSwitchProps) {
  const [wanted, setWanted] = useState<boolean | null>(null);
  const [problem, setProblem] = useState("");
  async function flip(next: boolean): Promise<void> {
    setWanted(next);
    setProblem("");
    await change(next).catch((error: Error) => setProblem(ALERTS.changeFailed(error.message)));
    setWanted(null);
  }
  return (
    <fieldset class="slow-switch" disabled={obstacle !== undefined} aria-busy={wanted !== null}>
      <Switch on={wanted ?? (on && mayNotify())} hint={obstacle} onChange={flip}>
        {label}
      </Switch>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
