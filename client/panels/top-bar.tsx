import type { ComponentChildren } from "preact";
import { ageAt } from "../../shared/content/ages.ts";
import { bannerAt } from "../../shared/content/banners.ts";
import { POWER_REFRESH_TURNS } from "../../shared/content/basics.ts";
import { RACES } from "../../shared/content/races.ts";
import { TRAITS } from "../../shared/content/traits.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { isOver } from "../../shared/model/game.ts";
import { maxLife, maxPower, rulesOf } from "../../shared/rules/tribe/effects.ts";
import { populationOf, unitsOf } from "../../shared/rules/tribe/people.ts";
import { allGoodsOf } from "../../shared/rules/tribe/stores.ts";
import { ANIMALS, type Good, RESOURCES } from "../../shared/vocabulary/goods.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { ICONS } from "../art/icons.ts";
import { consult, consultOn } from "../codex/consult.ts";
import { Prose } from "../codex/prose.tsx";
import { openCodex } from "../codex/reading.ts";
import { showChronicle } from "../fable/doors.tsx";
import { forecast } from "../store/forecast.ts";
import { chosenHex, dialog, lookAtHome, reportOpen, sheetOpen } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { isPhone } from "../store/settings.ts";
import { godName } from "../text/events.ts";
import { FRAME, STANDINGS } from "../text/frame.ts";
import { CUSTOM } from "../text/pages.ts";
import { signed, unitsText, WARE_NAMES } from "../text/words.ts";
import { WareIcon } from "../widgets/amounts.tsx";
import { Button } from "../widgets/button.tsx";
import { Gem, Icon, Medallion } from "../widgets/icon.tsx";
import { RaceGift } from "../widgets/race-gift.tsx";
import { tip } from "../widgets/tooltip.tsx";

/** Past this, the gems give way to the figure alone. */
const MOST_GEMS = 5;

export function TopBar({ children }: { children?: ComponentChildren }) {
  const view = currentView();
  const { me, board, seat } = view;
  const race = RACES[me.race];
  const held = allGoodsOf(me);
  // A resource joins the bar with the age that brings it, or as soon as there is any.
  const goods = [...RESOURCES, ...ANIMALS].filter(
    (good, index) => held[good] || index < Math.min(3 + me.age, RESOURCES.length),
  );
  const refreshTurn = Math.ceil(board.turn / POWER_REFRESH_TURNS) * POWER_REFRESH_TURNS;
  const sheet = (
    <>
      <b>
        {keysOf(CUSTOM.stats)
          .map((stat) => `${CUSTOM.stats[stat]} ${race[stat]}`)
          .join(" · ")}
      </b>
      <RaceGift rules={rulesOf(view)} race={me.race} />
      {me.traits.map((trait) => (
        <p key={trait}>
          <b>{TRAITS[trait].name}.</b> {TRAITS[trait].text}
        </p>
      ))}
    </>
  );
  return (
    <header class="top">
      <button type="button" class="explains god" {...tip(sheet)} onClick={() => lookAtHome()}>
        <Medallion icon={heraldryAt(view, seat).emblem} shades={heraldryAt(view, seat).shades} size="large" />
        <span>
          <h1>{godName(view, seat)}</h1>
          <span class="note">
            {board.standings[seat]?.title ?? FRAME.godOf(bannerAt(view.board, seat).people, race.plural)}
          </span>
        </span>
      </button>
      <div class="when">
        <h2>
          <Prose>{ageAt(me.age).name}</Prose>
          {isPhone.value && (
            <small>
              {" "}
              {me.xp} {STANDINGS.xp}
            </small>
          )}
        </h2>
        <span>
          <b>{FRAME.turn(isOver(board) ? (board.outcome?.turn ?? board.turn) : board.turn)}</b>{" "}
          {board.lastTurn !== null && !isOver(board) && <span class="muted">{FRAME.ofTurns(board.lastTurn)}</span>}
        </span>
      </div>
      <div class="stocks">
        {goods.map((good) => (
          <Stock key={good} good={good} carried={(held[good] ?? 0) - (me.stock[good] ?? 0)} />
        ))}
      </div>
      <button
        type="button"
        class="explains stock people"
        onClick={consult("topics/Life")}
        {...tip(
          <>
            <b>{unitsText(unitsOf(me.parties))}</b>
            <p>{FRAME.peopleTip(maxLife(me))}</p>
          </>,
        )}
      >
        <Icon path={ICONS.people} />
        <span>
          <span class="note">{FRAME.people}</span>
          <b>{populationOf(me)}</b>
          <span class="muted">/{maxLife(me)}</span>
        </span>
      </button>
      <button
        type="button"
        class="explains stock power"
        onClick={consult("topics/Power")}
        {...tip(FRAME.powerTip(refreshTurn))}
      >
        <span>
          <span class="note">{FRAME.power}</span>
          <b>{me.power}</b>
          <span class="muted">/{maxPower(me)}</span>
        </span>
        <span class="gems">
          {Array.from({ length: maxPower(me) > MOST_GEMS ? 1 : maxPower(me) }, (_, index) => (
            <Gem key={index} lit={index < me.power} />
          ))}
        </span>
      </button>
      <nav class="tools">
        <Tool
          icon={ICONS.report}
          label={FRAME.report}
          onClick={() => {
            reportOpen.value = !reportOpen.value;
            chosenHex.value = null;
            sheetOpen.value = false;
          }}
        />
        {!isPhone.value && <Tool icon={ICONS.chronicle} label={FRAME.chronicle} onClick={() => showChronicle()} />}
        <Tool icon={ICONS.codex} label={FRAME.codex} onClick={() => openCodex()} />
        <Tool
          icon={ICONS.menu}
          label={FRAME.menu}
          onClick={() => {
            dialog.value = { kind: "menu" };
          }}
        />
      </nav>
      {children}
    </header>
  );
}

const Tool = ({ icon, label, onClick }: { icon: string; label: string; onClick: () => void }) => (
  <Button look="bare" label={label} hint={label} onClick={onClick}>
    <Icon path={icon} />
  </Button>
);

function Stock({ good, carried }: { good: Good; carried: number }) {
  const { work, upkeep, income, change } = forecast.value;
  const isResource = RESOURCES.some((resource) => resource === good);
  const delta = Math.round(change[good] ?? 0);
  const parts: [string, number | undefined][] = [
    [FRAME.work, work[good]],
    [FRAME.upkeep, upkeep[good]],
    ...income
      .filter(({ resource }) => resource === good)
      .map(({ source, amount }): [string, number] => [source, amount]),
  ];
  const explanation = (
    <>
      <b>{WARE_NAMES[good]}</b>
      {parts.map(
        ([source, amount]) =>
          !!amount && (
            <div key={source} class="line">
              <span>{source}</span>
              {signed(amount)}
            </div>
          ),
      )}
      <div class="line">
        <span>{FRAME.nextTurn}</span>
        <b>{signed(change[good] ?? 0)}</b>
      </div>
      {carried > 0 && <p class="muted">{FRAME.carried(carried)}</p>}
    </>
  );
  return (
    <button
      type="button"
      class={`explains stock ${isResource ? "" : "animal"}`}
      {...tip(explanation)}
      onClick={consultOn(WARE_NAMES[good])}
    >
      <WareIcon ware={good} />
      <span>
        <span class="note">{WARE_NAMES[good]}</span>
        <b>{(currentView().me.stock[good] ?? 0) + (isResource ? 0 : carried)}</b>{" "}
        {isResource && <small class={delta > 0 ? "good" : delta < 0 ? "bad" : "muted"}>{signed(delta)}</small>}
      </span>
    </button>
  );
}
