import { useLayoutEffect, useRef } from "preact/hooks";
import { keysOf } from "../../shared/kernel/counts.ts";
import { type ConflictView, ownIn, type Seen } from "../../shared/resolvers/fabula/view.ts";
import { DAMAGE_TYPES } from "../../shared/vocabulary/fabula/basics.ts";
import type { Shades } from "../map/picture.ts";
import { AFFINITIES, CARD, FATES, POOLS, UNKNOWN } from "../text/conflict.ts";
import { Icon } from "../widgets/icon.tsx";
import { Badges } from "./badges.tsx";
import { Callouts, type Line } from "./callouts.tsx";
import { Control } from "./controls.tsx";
import { Dossier, standingOf } from "./dossier.tsx";
import { usePatron } from "./patrons.ts";
import { Portrait } from "./portrait.tsx";
import { DAMAGE_ICONS } from "./symbols.ts";

interface GaugeProps {
  pool: keyof typeof POOLS;
  now: number | undefined;
  most: number | undefined;
  /** What can be said while the numbers are unknown. */
  guess?: string;
}

function Gauge({ pool, now, most, guess }: GaugeProps) {
  const isKnown = now !== undefined && most !== undefined;
  const width = isKnown ? `${(100 * now) / Math.max(1, most)}%` : "100%";
  return (
    <p class={`gauge ${pool} ${isKnown ? "" : "unknown"}`}>
      <span class="pool-name">{POOLS[pool]}</span>
      <span class="bar">
        <u style={{ width }} />
        <i style={{ width }} />
        {!isKnown && guess && <em>{guess}</em>}
      </span>
      <b>
        {now ?? UNKNOWN}
        {isKnown && <small>/{most}</small>}
      </b>
    </p>
  );
}

function Affinities({ figure: { affinities, tested } }: { figure: Seen }) {
  const untested = DAMAGE_TYPES.length - tested.length;
  return (
    <p class="affinities">
      {keysOf(AFFINITIES).map((affinity) => {
        const types = keysOf(affinities).filter((type) => affinity !== "normal" && affinities[type] === affinity);
        return (
          types.length > 0 && (
            <span
              key={affinity}
              class={affinity}
              role="img"
              aria-label={`${AFFINITIES[affinity].name}: ${types.join(", ")}`}
            >
              {types.map((type) => (
                <Icon key={type} path={DAMAGE_ICONS[type]} />
              ))}{" "}
              {AFFINITIES[affinity].name}
            </span>
          )
        );
      })}
      {untested > 0 && <span class="untested">{CARD.untested(keysOf(affinities).length > 0)}</span>}
    </p>
  );
}

/** What a click on a card does, and the word on its ribbon. */
export interface CardPart {
  label: string;
  ribbon?: string | undefined;
  look?: "acting" | "aimed" | "open" | undefined;
  pressed?: boolean;
  onClick?: (() => void) | undefined;
}

interface CardProps {
  view: ConflictView;
  figure: Seen;
  actor: Seen | undefined;
  shades: Shades;
  part: CardPart;
  /** The latest lines that are being played. */
  lines: readonly Line[];
}

export function Card({ view, figure, actor, shades, part, lines }: CardProps) {
  const { id, name, role, vitals, out } = figure;
  const own = ownIn(view, id);
  const patron = usePatron(figure);
  const latest = lines.at(-1)?.[1];
  const isStruck = latest?.kind === "damage" && latest.who === id && latest.amount > 0;
  const isCrowded = patron !== undefined || view.seen.filter(({ side }) => side === figure.side).length > 2;
  const card = useRef<HTMLLIElement>(null);
  const isInPlay = isCrowded && (part.look === "acting" || part.look === "aimed");
  // Many fighters scroll, and whoever acts or is aimed at must be in sight.
  useLayoutEffect(() => {
    if (isInPlay) card.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isInPlay]);
  const ribbon = out ? FATES[out] : part.ribbon;
  const looks = [role, part.look, out && "out", isStruck && "struck", figure.crisis && "in-crisis"];
  return (
    <li ref={card} class={`combatant ${looks.filter(Boolean).join(" ")}`} aria-label={name}>
      <div class="likeness" data-figure={id}>
        <Portrait figure={figure} shades={shades} />
        {ribbon && <span class="sash">{ribbon}</span>}
        <Callouts id={id} lines={lines} />
      </div>
      <div class="plaque">
        <h3>{name}</h3>
        <p class="line note">
          <span class="standing">{patron && !own ? patron.name : standingOf(figure)}</span>
          <span>
            {CARD.defense} <b>{figure.defense ?? UNKNOWN}</b> · {CARD.magicDefense}{" "}
            <b>{figure.magicDefense ?? UNKNOWN}</b>
          </span>
        </p>
        <Gauge
          pool="hp"
          now={vitals?.hp}
          most={vitals?.maxHp}
          guess={figure.wounds > 0 ? CARD.wounds(figure.wounds) : ""}
        />
        <Gauge pool="mp" now={vitals?.mp} most={vitals?.maxMp} />
        {own && own.maxIp > 0 && <Gauge pool="ip" now={own.ip} most={own.maxIp} />}
        {(figure.side === "foes" || view.side === "foes") && <Affinities figure={figure} />}
        {role === "villain" && (
          <p class="villainy">
            {CARD.role(role)} · {CARD.ultima} <b>{vitals?.points ?? UNKNOWN}</b>
          </p>
        )}
        {!out && <Badges view={view} figure={figure} actor={actor} />}
      </div>
      <Control
        look={part.onClick ? "card-cover" : "card-cover explains"}
        label={part.label}
        pressed={part.pressed}
        hint={<Dossier view={view} figure={figure} />}
        onClick={() => part.onClick?.()}
      />
    </li>
  );
}
