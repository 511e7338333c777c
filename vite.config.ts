import { fileURLToPath } from "node:url";
import pxToRem from "postcss-pxtorem";
import { defineConfig, type UserConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { gameIcons } from "./scripts/game-icons-plugin.ts";

/** What Phaser's own build would put into its sources. */
const PHASER_FLAGS = {
  global: "globalThis",
  "typeof CANVAS_RENDERER": "true",
  "typeof WEBGL_RENDERER": "true",
  "typeof WEBGL_DEBUG": "false",
  "typeof FEATURE_SOUND": "false",
};

const client: UserConfig = {
  root: "client",
  plugins: [gameIcons(), compression({ algorithms: ["gzip", "brotliCompress"], threshold: 1024 })],
  // Text follows the size that the player has chosen, in the browser or in the preferences.
  css: { postcss: { plugins: [pxToRem({ propList: ["font", "font-size", "line-height"] })] } },
  resolve: {
    alias: [
      // The usual build tries to generate code, which the page's security policy forbids.
      { find: /^@colyseus\/msgpackr$/, replacement: "@colyseus/msgpackr/index-no-eval" },
      // Phaser's core has images, sprites, graphics, text and tweens, but no physics, particles, tilemaps or sound.
      {
        find: /^phaser$/,
        replacement: fileURLToPath(new URL("src/phaser-core.js", import.meta.resolve("phaser/package.json"))),
      },
    ],
  },
  define: PHASER_FLAGS,
  optimizeDeps: { include: ["phaser"], rolldownOptions: { transform: { define: PHASER_FLAGS } } },
  worker: {
    format: "es",
    plugins: () => [gameIcons()],
    // Browsers look for a new service worker at the address of the old one.
    rolldownOptions: {
      output: { entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    // Phaser is one large chunk, loaded after the first page has painted.
    chunkSizeWarningLimit: 2000,
    // Brotli is meant to take most of the time.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
};

const server: UserConfig = {
  build: {
    outDir: "dist/server",
    target: "node20",
    // Chunks stay beside the entry, because the server finds its other files by their place.
    rolldownOptions: {
      input: {
        main: "server/cli/main.ts",
        worker: "server/storage/database-thread.ts",
        simulator: "server/cli/simulation.ts",
        thinker: "server/minds/tasks.ts",
      },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
