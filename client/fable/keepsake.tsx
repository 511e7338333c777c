import { render } from "preact";
import { heraldryOf } from "../art/heraldry.ts";
import { download } from "../net/download.ts";
import { Icon } from "../widgets/icon.tsx";
import bookStyle from "./book.css?inline";
import { Book, titleOf } from "./book.tsx";
import type { Chart } from "./charts.ts";
import graphStyle from "./graph.css?inline";
import { Graph } from "./graph.tsx";
import pageStyle from "./keepsake.css?inline";
import type { Telling } from "./prose/compose.ts";
import { FABLE } from "./text.ts";

export interface Keepsake {
  telling: Telling;
  charts: Chart[];
  /** Known only in a replay. */
  seed?: string;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

const Page = ({ telling, charts, seed }: Keepsake) => (
  <>
    <head>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content={POLICY} />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{titleOf(telling)}</title>
      <style>{pageStyle + bookStyle + graphStyle}</style>
    </head>
    <body>
      <main>
        <h1>{titleOf(telling)}</h1>
        <ul>
          {telling.gods.map((god, seat) => (
            <li key={seat}>
              <span class="book-arms" style={{ "--tincture": heraldryOf(god).shades[0] }}>
                <Icon path={heraldryOf(god).emblem} />
              </span>
              {god.name}
            </li>
          ))}
        </ul>
        <Book telling={telling} />
        <div class="charts">
          {charts.map((chart) => (
            <figure key={chart.name}>
              <figcaption>{chart.name}</figcaption>
              <Graph {...chart} gods={telling.gods} />
            </figure>
          ))}
        </div>
      </main>
      <footer>{[FABLE.colophon, ...(seed === undefined ? [] : [FABLE.seed(seed)]), FABLE.credits].join(" · ")}</footer>
    </body>
  </>
);

/** Saves one file with no script in it. The browser writes out the elements, so names can only be text. */
export function keep(keepsake: Keepsake): void {
  const html = Object.assign(document.createElement("html"), { lang: "en" });
  render(<Page {...keepsake} />, html);
  const name = `worlds-fable-${keepsake.telling.salt.slice(0, 6)}-chronicle.html`;
  download(name, `<!doctype html>${html.outerHTML}`, "text/html");
}
