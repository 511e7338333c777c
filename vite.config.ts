import { defineConfig } from "vite";
import { gameIcons } from "./scripts/game-icons-plugin.ts";

export default defineConfig({
  root: "client",
  plugins: [gameIcons()],
  build: { outDir: "../dist/client", emptyOutDir: true },
});
