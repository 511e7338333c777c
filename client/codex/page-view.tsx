import { SHADES } from "../art/heraldry.ts";
import { CODEX } from "../text/codex.ts";
import { Icon, Medallion } from "../widgets/icon.tsx";
import { type Book, shownFigures } from "./book.ts";
import { Linked } from "./linked.tsx";
import type { Page } from "./page.ts";
import { Term } from "./term.tsx";

/** Food is named on half the pages, and a list of them all helps nobody. */
const MOST_MENTIONS = 18;

const Links = ({ title, pages }: { title: string; pages: Page[] }) =>
  pages.length > 0 && (
    <section>
      <h4>{title}</h4>
      <div class="options">
        {pages.map(({ id, icon, name }) => (
          <Term key={id} page={id} look="page-chip">
            <Icon path={icon} /> {name}
          </Term>
        ))}
      </div>
    </section>
  );

export function PageView({ book, page }: { book: Book; page: Page }) {
  const { id, icon, name, text, facts, lists = [] } = page;
  const figures = shownFigures(page);
  return (
    <>
      <header>
        <Medallion icon={icon} shades={SHADES.lapis} size="large" />
        <div>
          <h3>{name}</h3>
          {facts && (
            <i>
              <Linked text={facts} within={id} />
            </i>
          )}
        </div>
      </header>
      {text && (
        <p>
          <Linked text={text} within={id} />
        </p>
      )}
      {figures.length > 0 && (
        <dl>
          {figures.map(([label, value]) => (
            <div key={label + value}>
              <dt>{label}</dt>
              <dd>
                <Linked text={value} within={id} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {lists.map(([title, ids]) => (
        <Links key={title} title={title} pages={[...new Set(ids)].flatMap((one) => book.page(one) ?? [])} />
      ))}
      <Links title={CODEX.mentions} pages={book.mentioning(page).slice(0, MOST_MENTIONS)} />
    </>
  );
}
