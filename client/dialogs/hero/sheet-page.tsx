import { ARCANA } from "../../../shared/content/fabula/arcana.ts";
import { CLASSES } from "../../../shared/content/fabula/classes.ts";
import { TENT_IP } from "../../../shared/content/fabula/items.ts";
import { SKILLS } from "../../../shared/content/fabula/skills.ts";
import { entriesOf } from "../../../shared/kernel/counts.ts";
import type { Hero } from "../../../shared/model/hero.ts";
import { isHeroHome } from "../../../shared/rules/adventure/company.ts";
import { levelOf, ranksOf } from "../../../shared/rules/hero/abilities.ts";
import { partyOf } from "../../../shared/rules/tribe/people.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { Prose } from "../../codex/prose.tsx";
import { Term } from "../../codex/term.tsx";
import { partyName } from "../../store/names.ts";
import { chosenPartyId, closeDialog, openTab } from "../../store/screen.ts";
import { currentView } from "../../store/session.ts";
import { HERO } from "../../text/hero.ts";
import { listOf } from "../../text/words.ts";
import { CommandButton, reasonAgainst } from "../../widgets/button.tsx";
import { classLine, HeroFigures } from "../../widgets/hero-figures.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import { Heading } from "../../widgets/row.tsx";

/** Otherwise the next march would move the party that the hero has just left. */
function steerHero(): void {
  chosenPartyId.value = currentView().me.hero?.alone?.id ?? null;
  closeDialog();
  openTab("movement");
}

export function SheetPage({ hero }: { hero: Hero }) {
  const view = currentView();
  const { me } = view;
  const { sheet } = hero;
  const party = partyOf(me, hero.party);
  const hosts = me.parties.filter(({ id }) => reasonAgainst({ type: "escort", party: id }) === undefined);
  return (
    <>
      <div class="portrait">
        <Medallion icon={fabulaIcon(sheet.icon)} shades={heraldryAt(view, view.seat).shades} size="huge" />
        <div>
          <h3>
            {HERO.level(levelOf(sheet))} · {classLine(sheet)}
          </h3>
          <p>
            <i>{HERO.traits(sheet.identity, sheet.origin, sheet.theme)}</i>
          </p>
          <p class="muted">
            {party ? HERO.with(partyName(view, party)) : HERO.alone} {isHeroHome(me) && HERO.rests}
          </p>
          <div class="options">
            {hosts.map((host) => (
              <CommandButton key={host.id} command={{ type: "escort", party: host.id }}>
                {HERO.join(partyName(view, host))}
              </CommandButton>
            ))}
            {party && (
              <CommandButton command={{ type: "escort", party: null }} after={steerHero}>
                {HERO.goAlone}
              </CommandButton>
            )}
            {!isHeroHome(me) && (
              <CommandButton command={{ type: "tent" }} hint={HERO.tentTip}>
                {HERO.tent(TENT_IP)}
              </CommandButton>
            )}
          </div>
        </div>
      </div>
      <HeroFigures sheet={sheet} />
      {sheet.statuses.length > 0 && (
        <p class="bad">
          <Prose>{HERO.suffers(listOf(sheet.statuses))}</Prose>
        </p>
      )}
      <Heading>{HERO.skills}</Heading>
      {entriesOf(ranksOf(sheet)).map(([id, rank]) => {
        const { name, text, ranks, heroClass } = SKILLS[id];
        return (
          <p key={id} class="row">
            <b>
              <Term page={`skills/${id}`} isAside>
                {name}
              </Term>
            </b>{" "}
            <small class="gilt">
              <Prose>{`${CLASSES[heroClass].name} ${HERO.rank(rank, ranks)}`}</Prose>
            </small>{" "}
            <Prose>{text}</Prose>
          </p>
        );
      })}
      {sheet.arcana.map((id) => (
        <p key={id} class="row">
          <b>
            <Prose>{ARCANA[id].name}</Prose>
          </b>{" "}
          {ARCANA[id].text}
        </p>
      ))}
    </>
  );
}
