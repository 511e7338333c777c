// Installs a browser for the tests, if none is found.
import { spawnSync } from "node:child_process";
import which from "which";
import { findBrowser } from "./find-browser.ts";

const FROM_APT =
  "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium chromium-headless-shell";
const FROM_PLAYWRIGHT = "npx playwright-core install --no-shell chromium";

// The system's package brings the libraries that a bare container lacks, but only root may install it.
const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;

for (const command of canUseApt ? [FROM_APT, FROM_PLAYWRIGHT] : [FROM_PLAYWRIGHT]) {
  if (findBrowser({ notifications: true })) break;
  console.error(`No Chromium was found, so running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

if (!findBrowser({ notifications: true })) {
  console.error("error: no browser could be installed; install Chromium or Chrome, or set CHROMIUM_PATH to one");
  process.exit(1);
}
