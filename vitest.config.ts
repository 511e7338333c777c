import { defineConfig } from "vitest/config";
import { gameIcons } from "./scripts/game-icons-plugin.ts";

export default defineConfig({
  plugins: [gameIcons()],
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 60_000 },
});
