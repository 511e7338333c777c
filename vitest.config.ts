import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";
import { gameIcons } from "./scripts/game-icons-plugin.ts";

const PURE = ["test/{shared,properties}/**/*.test.ts"];

export default defineConfig({
  plugins: [gameIcons()],
  test: {
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // Most tests spend much of their time waiting for a server or a browser.
    maxWorkers: availableParallelism(),
    projects: [
      // The rules keep no state, so their tests can share one loading of them.
      { extends: true, test: { name: "rules", include: PURE, isolate: false } },
      {
        extends: true,
        test: { name: "programs", include: ["test/**/*.test.ts"], exclude: [...configDefaults.exclude, ...PURE] },
      },
    ],
  },
});
