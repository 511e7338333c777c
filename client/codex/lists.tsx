import { useLayoutEffect, useRef } from "preact/hooks";
import { SHADES } from "../art/heraldry.ts";
import { CODEX } from "../text/codex.ts";
import { Icon, Medallion } from "../widgets/icon.tsx";
import type { Book } from "./book.ts";
import type { Chapter, Page, PageId } from "./page.ts";
import { Term } from "./term.tsx";

const Card = ({ id, icon, name, note }: { id: PageId; icon: string; name: string; note: string }) => (
  <Term page={id} look="page-card">
    <Medallion icon={icon} shades={SHADES.lapis} />
    <span>
      <b>{name}</b> <small>{note}</small>
    </span>
  </Term>
);

export const Contents = ({ book }: { book: Book }) => (
  <>
    <h3>{CODEX.contents}</h3>
    <p>{CODEX.welcome}</p>
    <div class="page-cards narrow">
      {book.chapters.map(({ title, icon, pages }) => (
        <Card key={title} id={`chapters/${title}`} icon={icon} name={title} note={CODEX.pages(pages.length)} />
      ))}
    </div>
  </>
);

export const PageList = ({ title, pages }: { title: string; pages: Page[] }) => (
  <>
    <h3 aria-live="polite">{title}</h3>
    <div class="page-cards">
      {pages.map(({ id, icon, name, text, facts }) => (
        <Card key={id} id={id} icon={icon} name={name} note={[facts, text].filter(Boolean).join(" · ")} />
      ))}
    </div>
  </>
);

/** Every chapter, and the pages of the one that is open. */
export function Index({ book, open, current }: { book: Book; open: Chapter | undefined; current: PageId }) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    box.current?.querySelector("[aria-current=page]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <nav ref={box} class="index" aria-label={CODEX.chapters}>
      {book.chapters.map((chapter) => (
        <div key={chapter.title}>
          <Term page={`chapters/${chapter.title}`} look={chapter === open ? "chapter open" : "chapter"}>
            <Icon path={chapter.icon} tint="gold" /> {chapter.title}
          </Term>
          {chapter === open && (
            <ul>
              {chapter.pages.map(({ id, name }) => (
                <li key={id} aria-current={id === current ? "page" : undefined}>
                  <Term page={id} look="">
                    {name}
                  </Term>
                </li>
              ))}
            </ul>
          )}
        </div>
      ))}
    </nav>
  );
}
