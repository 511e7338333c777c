import { VILLAINS } from "../../shared/content/fabula/villains.ts";
import { villainSites } from "../../shared/model/land.ts";
import { levelOf } from "../../shared/rules/hero/abilities.ts";
import { heroStats } from "../../shared/rules/hero/stats.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import { heraldryAt, SHADES } from "../art/heraldry.ts";
import { ICONS } from "../art/icons.ts";
import { PERIL_ICONS } from "../art/rite-icons.ts";
import { dialog, type HeroPage, showHex } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { HERO, PERIL, RITES_TEXT } from "../text/hero.ts";
import { Button, Unsaid } from "../widgets/button.tsx";
import { Meter } from "../widgets/controls.tsx";
import { Icon, Medallion } from "../widgets/icon.tsx";

function open(page: HeroPage): void {
  dialog.value = { kind: "hero", page };
}

/** The hero at a glance, the way to the rites, and the Villain's clock. */
export function HeroStrip() {
  const { me, seat, atlas } = currentView();
  const sheet = me.hero?.sheet;
  const stats = sheet && heroStats(sheet);
  const lair = villainSites(atlas.sites).find(({ peril }) => peril.haunts === seat);
  const haunting = lair && { ...lair.peril, hex: lair.hex };
  const villain = haunting && VILLAINS[haunting.villain];
  return (
    <div class="hero-strip">
      <button type="button" class="hero-glance" onClick={() => open("sheet")}>
        <span class="unseen">{HERO.open}: </span>
        <Medallion
          icon={sheet ? fabulaIcon(sheet.icon) : ICONS.death}
          shades={sheet ? heraldryAt(currentView(), seat).shades : SHADES.lapis}
        />
        <span>
          <b>{sheet?.name ?? HERO.none}</b>
          {sheet && stats && (
            <span class="line note">
              {HERO.level(levelOf(sheet))}
              <Meter share={sheet.hp / stats.maxHp} tone="good" />
              <Meter share={sheet.mp / stats.maxMp} tone="mind" />
            </span>
          )}
        </span>
      </button>
      {haunting && villain && (
        <Button
          look="scheme"
          purpose={PERIL.scheme(villain.scheme.name, haunting.clock, villain.scheme.size)}
          hint={`${villain.forms[haunting.stage].name}. ${PERIL.scheme(villain.scheme.name, haunting.clock, villain.scheme.size)}`}
          onClick={() => showHex(haunting.hex)}
        >
          <Icon path={fabulaIcon(villain.icon)} />
          <Unsaid>
            {haunting.clock}/{villain.scheme.size}
          </Unsaid>
        </Button>
      )}
      <Button look="rites" label={RITES_TEXT.open} hint={RITES_TEXT.open} onClick={() => open("rites")}>
        <Icon path={PERIL_ICONS.rites} />
      </Button>
    </div>
  );
}
