import { createRequire } from "node:module";
import svgpath from "svgpath";
import type { Plugin } from "vite";

const PREFIX = "game-icon:";

/** Symbols are 512 units wide and are drawn far smaller, so fractions only take up room. Arcs do not bear rounding. */
const coarsened = (path: string): string => svgpath(path).abs().unarc().round(0).rel().toString();

/** Resolves `game-icon:wheat` to that symbol's path data, so the build ships only the symbols in use. */
export function gameIcons(): Plugin {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string }>;
  };
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const icon = icons[name];
      if (!icon) throw new Error(`There is no game icon named "${name}"`);
      const paths = [...icon.body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
      // A later path may open with a relative move, which must start from the origin.
      return `export default ${JSON.stringify(coarsened(paths.join("M0 0")))};`;
    },
  };
}
