import "../conflict/conflict.css";
import "./ordeal.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { scriptOf } from "../../shared/content/ordeals.ts";
import { TERRAINS } from "../../shared/content/terrains.ts";
import type { View } from "../../shared/model/game.ts";
import { POWER_BONUS } from "../../shared/resolvers/fabula/checks.ts";
import { terrainAt } from "../../shared/world/terrain.ts";
import { heraldryAt } from "../art/heraldry.ts";
import { Purse } from "../conflict/banner.tsx";
import { Scenery } from "../conflict/scenery/scenery.tsx";
import { BANNER } from "../text/conflict.ts";
import { FRAME } from "../text/frame.ts";
import { RESULT } from "../text/hero.ts";
import { Gem, Medallion } from "../widgets/icon.tsx";
import { lookOf, ordealLook } from "./kinds.ts";
import type { OrdealProps } from "./look.ts";
import { ordealSentences } from "./text.ts";

interface StageProps {
  /** Of the god who faces it. */
  view: View;
  choose: OrdealProps["choose"];
  /** At the end of the banner. */
  tools: ComponentChildren;
  /** Under the result. */
  farewell: ComponentChildren;
  onEscape?: () => void;
}

/** The scenery and banner that every ordeal shares, around the screen of its kind. */
export function OrdealStage({ view, choose, tools, farewell, onEscape }: StageProps) {
  const box = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    element.showModal();
    // The kind's screen changes by itself, as its dice land.
    let last: HTMLElement | undefined;
    const follow = () => {
      const preferred = [...element.querySelectorAll<HTMLElement>("[data-default]")].at(-1);
      if (preferred !== last || !element.contains(document.activeElement)) preferred?.focus({ preventScroll: true });
      last = preferred;
    };
    const watcher = new MutationObserver(follow);
    watcher.observe(element, { subtree: true, childList: true, attributeFilter: ["data-default"] });
    follow();
    return () => watcher.disconnect();
  }, []);

  const { me, atlas, board, seat, ordeal: seen } = view;
  if (!me.ordeal || !seen) return null;
  const { ordeal, hex, result } = me.ordeal;
  const script = scriptOf(ordeal);
  const { Screen, place } = lookOf(ordeal.kind);
  const { emblem, shades } = heraldryAt(view, seat);
  const ground = terrainAt(atlas.terrain, hex) ?? "plains";
  const terrain = script.terrains.includes(ground) ? ground : (script.terrains[0] ?? ground);
  const finale =
    result &&
    ((tale: ComponentChildren) => (
      <div class="stage-centre">
        <div class="panel result">
          <h2>{result.hasWon ? RESULT.won : RESULT.lost}</h2>
          {tale}
          <hr />
          {ordealSentences(result).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          <div class="actions">{farewell}</div>
        </div>
      </div>
    ));
  return (
    <dialog
      ref={box}
      class="conflict ordeal"
      aria-labelledby={titleId}
      closedby="none"
      onClose={() => box.current?.showModal()}
      // A held Enter must not make choice after choice.
      onKeyDown={(event) => {
        if (event.key === "Escape" || (event.key === "Enter" && event.repeat)) event.preventDefault();
        if (event.key === "Escape") onEscape?.();
      }}
    >
      <Scenery terrain={terrain} place={place} seed={hex} />
      <header class="conflict-banner">
        <div class="conflict-title">
          <Medallion icon={emblem} shades={shades} />
          <div>
            <h2 id={titleId}>{script.name}</h2>
            <p class="note">{[ordealLook(ordeal).kind, TERRAINS[terrain].name, FRAME.turn(board.turn)].join(" · ")}</p>
          </div>
        </div>
        <div class="purses">
          <Purse name={BANNER.power} hint={BANNER.powerHint(POWER_BONUS)} amount={me.power}>
            <Gem lit={me.power > 0} />
          </Purse>
        </div>
        {tools}
      </header>
      <Screen
        seen={seen}
        script={script}
        shades={shades}
        isFirst={me.ordealsMet.filter((key) => key.startsWith(ordeal.kind)).length <= 1}
        choose={choose}
        finale={finale}
      />
    </dialog>
  );
}
