import { MAP_SIZES } from "../../shared/content/map-sizes.ts";
import { ORDEAL_KINDS, ORDEALS } from "../../shared/content/ordeals.ts";
import { RULE_SETS } from "../../shared/content/rule-sets.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import type { Setup } from "../../shared/model/game.ts";
import { BUILDER } from "../text/hero.ts";
import { CUSTOM } from "../text/pages.ts";
import { Choice, Switch } from "../widgets/controls.tsx";

interface SettingProps {
  words: readonly [name: string, meaning: string];
  on: boolean;
  onChange: (on: boolean) => void;
}

export const Setting = ({ words: [name, meaning], on, onChange }: SettingProps) => (
  <Switch on={on} onChange={onChange}>
    <span>
      <b>{name}</b> <span class="note">{meaning}</span>
    </span>
  </Switch>
);

interface SetupProps {
  setup: Setup;
  onChange: (changes: Partial<Setup>) => void;
}

export const WorldForm = ({ setup, onChange }: SetupProps) => (
  <>
    <h3>{CUSTOM.rules}</h3>
    <Choice
      label={CUSTOM.rules}
      options={keysOf(RULE_SETS).map((id) => [id, RULE_SETS[id].name])}
      value={setup.rules}
      onChange={(rules) => onChange({ rules })}
    />
    <p class="muted">{RULE_SETS[setup.rules].text}</p>
    <h3>{CUSTOM.size}</h3>
    <Choice
      label={CUSTOM.size}
      options={keysOf(MAP_SIZES).map((id) => [id, MAP_SIZES[id].name])}
      value={setup.size}
      onChange={(size) => onChange({ size })}
    />
    <Setting words={CUSTOM.quick} on={setup.quick} onChange={(quick) => onChange({ quick })} />
    <Setting words={CUSTOM.openMap} on={setup.openMap} onChange={(openMap) => onChange({ openMap })} />
  </>
);

export const ConflictsForm = ({ setup: { conflicts, ordealsOff }, onChange }: SetupProps) => (
  <>
    {ORDEAL_KINDS.map((kind) => (
      <Setting
        key={kind}
        words={[ORDEALS[kind].plural, ORDEALS[kind].text]}
        on={!ordealsOff.includes(kind)}
        onChange={(on) =>
          onChange({ ordealsOff: on ? ordealsOff.filter((off) => off !== kind) : [...ordealsOff, kind] })
        }
      />
    ))}
    {keysOf(BUILDER.settings).map((setting) => (
      <Setting
        key={setting}
        words={BUILDER.settings[setting]}
        on={conflicts[setting]}
        onChange={(on) => onChange({ conflicts: { ...conflicts, [setting]: on } })}
      />
    ))}
  </>
);
