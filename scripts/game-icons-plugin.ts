import { createRequire } from "node:module";
import type { Plugin } from "vite";

const PREFIX = "game-icon:";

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
      return `export default ${JSON.stringify(paths.join("M0 0"))};`;
    },
  };
}
