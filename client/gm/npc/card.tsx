import "./npc.css";
import type { ComponentChildren } from "preact";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { Npc } from "../../../shared/model/npc.ts";
import { attackMove, knownSpellMove, spellMove } from "../../../shared/rules/npc/moves.ts";
import { npcStats } from "../../../shared/rules/npc/stats.ts";
import { ATTRIBUTES, DAMAGE_TYPES } from "../../../shared/vocabulary/fabula/basics.ts";
import type { Move } from "../../../shared/vocabulary/fabula/moves.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { ACTION_ICONS, DAMAGE_ICONS, SYMBOLS } from "../../conflict/symbols.ts";
import type { Shades } from "../../map/picture.ts";
import { AFFINITIES, ATTRIBUTE_NAMES, capitalised } from "../../text/conflict.ts";
import { listOf, signed } from "../../text/words.ts";
import { Icon, Medallion } from "../../widgets/icon.tsx";
import { Prose } from "./prose.tsx";
import { CARD, FIGURES, NOTE_NAMES, REACH_NAMES, villainName } from "./words.ts";

const SHADES: Record<"villain" | "creature", Shades> = {
  villain: ["#7a48c0", "#1c0e3c"],
  creature: ["#4f8478", "#12282c"],
};

export const NpcPortrait = ({ npc, size }: { npc: Npc; size?: "large" }) => (
  <Medallion
    icon={fabulaIcon(npc.icon)}
    shades={SHADES[npc.villain ? "villain" : "creature"]}
    {...(size && { size })}
  />
);

export function NpcFigures({ npc }: { npc: Npc }) {
  const stats = npcStats(npc);
  return (
    <dl class="npc-figures">
      {keysOf(FIGURES).map((figure) => (
        <div key={figure}>
          <dt>{FIGURES[figure]}</dt>
          <dd>{stats[figure]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Affinities({ npc }: { npc: Npc }) {
  const gear = [npc.armour, npc.shield].flatMap((piece) => piece?.name ?? []);
  return (
    <>
      <ul class="npc-affinities">
        {DAMAGE_TYPES.map((type) => {
          const affinity = npc.affinities[type] ?? "normal";
          return (
            affinity !== "normal" && (
              <li key={type} class={`npc-${affinity}`}>
                <Icon path={DAMAGE_ICONS[type]} /> {capitalised(type)}: <b>{AFFINITIES[affinity].name}</b>
              </li>
            )
          );
        })}
        {npc.skills.flying && (
          <li>
            <Icon path={SYMBOLS.flying} /> <b>{CARD.flying}</b>
          </li>
        )}
      </ul>
      {npc.immunities.length > 0 && (
        <p>
          <b>{CARD.cannotBe}</b> {CARD.anyOf(npc.immunities)}.
        </p>
      )}
      {gear.length > 0 && (
        <p>
          <b>{CARD.wears}</b> {listOf(gear)}.
        </p>
      )}
    </>
  );
}

function termsOf({ kind, reach, check, cost, perTarget, limit }: Move, magic: number): string {
  const terms: string[] = [];
  if (kind === "attack" && reach) terms.push(REACH_NAMES[reach]);
  if (cost?.mp !== undefined) terms.push(CARD.cost(cost.mp, perTarget ?? false));
  if (check) {
    const bonus = check.bonus + (kind === "spell" ? magic : 0);
    const dice = check.attributes.map((attribute) => ATTRIBUTE_NAMES[attribute].short).join(" + ");
    const defence = check.against === "defense" ? FIGURES.defense : FIGURES.magicDefense;
    terms.push(`${dice}${bonus ? ` ${signed(bonus)}` : ""} ${CARD.against(defence)}`);
  }
  if (limit) terms.push(CARD.once(limit));
  return terms.join(" · ");
}

const MoveEntry = ({ move, magic, note }: { move: Move; magic: number; note?: string }) => (
  <li>
    <Icon path={ACTION_ICONS[move.kind]} />
    <div>
      <b>{move.name}</b> <span class="npc-terms">{termsOf(move, magic)}</span>
      {move.effects.length > 0 && <p>{move.text}</p>}
      {note && (
        <p class="npc-by-hand">
          <small>{CARD.byHand}</small> <Prose text={note} />
        </p>
      )}
    </div>
  </li>
);

const Part = ({ title, entries }: { title: string; entries: ComponentChildren[] }) =>
  entries.length === 0 ? null : (
    <section>
      <h4>{title}</h4>
      <ul class="npc-entries">{entries}</ul>
    </section>
  );

/** The whole stat block, notes and all, and so for the GM's eyes only. */
export function NpcCard({ npc }: { npc: Npc }) {
  const { turns, ultima, magic } = npcStats(npc);
  const entry = (move: Move, note = "") => <MoveEntry move={move} magic={magic} note={note} />;
  return (
    <article class="npc-card" aria-label={npc.name}>
      <header>
        <NpcPortrait npc={npc} size="large" />
        <div>
          <h3>{npc.name}</h3>
          <p class="muted">{CARD.line(npc, turns)}</p>
          {npc.villain && (
            <b class="tag">
              {villainName(npc.villain)} · {CARD.ultima(ultima)}
            </b>
          )}
        </div>
      </header>
      <div class="npc-sheet">
        {(npc.description || npc.traits) && (
          <p class="npc-lore">
            <Prose text={npc.description} />
            {npc.traits && <b>{npc.traits}</b>}
          </p>
        )}
        <dl class="npc-dice">
          {ATTRIBUTES.map((attribute) => (
            <div key={attribute}>
              <dt>{ATTRIBUTE_NAMES[attribute].short}</dt>
              <dd>d{npc.attributes[attribute]}</dd>
            </div>
          ))}
        </dl>
        <NpcFigures npc={npc} />
        <Affinities npc={npc} />
        <Part title={CARD.attacks} entries={npc.attacks.map((attack) => entry(attackMove(npc, attack), attack.note))} />
        <Part
          title={CARD.spells}
          entries={[
            ...npc.knownSpells.map((id) => entry(knownSpellMove(id))),
            ...npc.spells.map((spell) => entry(spellMove(spell), spell.note)),
          ]}
        />
        <Part
          title={CARD.notes}
          entries={npc.notes.map(({ kind, name, text }, index) => (
            <li key={index}>
              <Icon path={SYMBOLS.chronicle} />
              <div>
                <b>{name}</b> <span class="npc-terms">{NOTE_NAMES[kind]}</span>
                <p>
                  <Prose text={text} />
                </p>
              </div>
            </li>
          ))}
        />
      </div>
    </article>
  );
}
