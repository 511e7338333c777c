import { DUEL_ABILITIES } from "../../shared/content/duels/abilities.ts";
import { ARCHETYPE_IDS, ARCHETYPES } from "../../shared/content/duels/archetypes.ts";
import { PATTERNS } from "../../shared/content/duels/arms.ts";
import type { Hero } from "../../shared/model/hero.ts";
import { standOf } from "../../shared/resolvers/duel/figures.ts";
import { sizeOf } from "../../shared/rules/duels/commands.ts";
import { healingOf, heroDuellist, progressOf, woundsOn } from "../../shared/rules/duels/prowess.ts";
import type { Duellist } from "../../shared/vocabulary/duels.ts";
import { ACTION_ICONS } from "../conflict/symbols.ts";
import { act, currentView } from "../store/session.ts";
import { CommandButton } from "../widgets/button.tsx";
import { Choice } from "../widgets/controls.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Heading, Row } from "../widgets/row.tsx";
import { DUEL_SHADES, duelIcon } from "./icons.ts";
import { Figures, gearText, giftsOf, Hurts } from "./sheet.tsx";
import { DUEL, PROWESS } from "./text.ts";

function Patterns({ hero: { prowess }, duellist: { magic } }: { hero: Hero; duellist: Duellist }) {
  const { lore } = ARCHETYPES[prowess.archetype];
  if (!lore || !magic) return null;
  const held = lore.filter((id) => magic.patterns.some((pattern) => pattern.id === id));
  return (
    <>
      <Heading aside={PROWESS.room(sizeOf(held), magic.capacity)}>{PROWESS.patterns}</Heading>
      {lore.map((id) => {
        const { name, text, size } = PATTERNS[id];
        const isHeld = held.includes(id);
        const verb = isHeld ? PROWESS.release : PROWESS.prepare;
        const patterns = isHeld ? held.filter((one) => one !== id) : [...held, id];
        return (
          <Row key={id} lit={isHeld} icon={ACTION_ICONS.spell} name={`${name} · ${PROWESS.size(size)}`} note={text}>
            <CommandButton command={{ type: "prepare", patterns }} label={`${verb} ${name}`}>
              {verb}
            </CommandButton>
          </Row>
        );
      })}
    </>
  );
}

/** The hero as a duellist. Nothing on it needs filling in. */
export function DuellistPage({ hero }: { hero: Hero }) {
  const view = currentView();
  const { prowess } = hero;
  const { name, text, icon, later } = ARCHETYPES[prowess.archetype];
  const duellist = heroDuellist(hero, view.me.race);
  const stand = standOf(duellist, woundsOn(view.board.turn, prowess, duellist));
  const [progress, ability] = [progressOf(hero), later[prowess.rank]];
  const next = PROWESS.nextRank(ability && DUEL_ABILITIES[ability].name);
  return (
    <div class="duellist-page">
      {prowess.lastDuel === 0 && (
        <>
          <Heading>{PROWESS.choose}</Heading>
          <p class="muted">{PROWESS.chooseHint}</p>
          <Choice
            label={PROWESS.choose}
            options={ARCHETYPE_IDS.map((id) => [
              id,
              <>
                <Icon path={duelIcon(ARCHETYPES[id].icon)} /> {ARCHETYPES[id].name}
              </>,
            ])}
            value={prowess.archetype}
            onChange={(archetype) => act({ type: "archetype", archetype })}
          />
        </>
      )}
      <Row
        icon={duelIcon(icon)}
        shades={DUEL_SHADES}
        name={DUEL.ranked(name, prowess.rank)}
        note={`${text} ${gearText(duellist)}.`}
      />
      <Figures stand={stand} />
      <Hurts stand={stand} />
      <p class="muted">
        {PROWESS.healing(healingOf(duellist))}{" "}
        {progress ? PROWESS.progress(progress.checks, progress.needed, next) : PROWESS.highest}
      </p>
      {giftsOf(duellist).map((gift) => (
        <p key={gift.name}>
          <b class="gilt">{gift.name}.</b> {gift.text}
        </p>
      ))}
      <Patterns hero={hero} duellist={duellist} />
    </div>
  );
}
