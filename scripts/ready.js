// Readies a clone for `npm start`, `npm test` or `npm run dev`. It runs before any dependency exists, so it uses none.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCE_FOLDERS = ["client", "server", "shared", "scripts"];
const SOURCE_FILES = ["package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
const BUILT_FILES = ["dist/server/main.js", "dist/client/index.html"];
/** npm writes this last, so an install that was interrupted has none. */
const INSTALL_RECORD = "node_modules/.package-lock.json";
const INSTALL_FLAGS = "--include=dev --ignore-scripts --no-audit --no-fund";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Its output goes to stderr, so that stdout is left to the command that was asked for. */
function run(command) {
  try {
    execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    console.error(`error: "${command}" failed`);
    process.exit(1);
  }
}

function isUpToDate() {
  const { dependencies, devDependencies } = readJson("package.json");
  const [wanted, installed] = ["package-lock.json", INSTALL_RECORD].map((path) => readJson(path).packages);
  return Object.keys({ ...dependencies, ...devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((path) => installed[path] && installed[path].version === wanted[path]?.version);
}

function isBuilt() {
  const inside = (folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  const builtAt = Math.min(...BUILT_FILES.map(changedAt));
  return [...SOURCE_FILES, ...SOURCE_FOLDERS, ...SOURCE_FOLDERS.flatMap(inside)].every(
    (path) => changedAt(path) <= builtAt,
  );
}

if (!existsSync(INSTALL_RECORD)) run(`npm ci ${INSTALL_FLAGS}`);
else if (!isUpToDate()) run(`npm install --no-save ${INSTALL_FLAGS}`);
if (process.argv.includes("--build") && !isBuilt()) run("npm run --silent build");
