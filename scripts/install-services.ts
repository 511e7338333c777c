// Installs the servers that the cluster's tests start, if they are not found.
import { spawnSync } from "node:child_process";
import { findService } from "./find-services.ts";

const PACKAGES = { initdb: "postgresql", "redis-server": "redis-server", nginx: "nginx-light" };

const missing = () => Object.entries(PACKAGES).flatMap(([program, name]) => (findService(program) ? [] : name));

if (missing().length > 0 && process.getuid?.() === 0 && findService("apt-get")) {
  const command = `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${missing().join(" ")}`;
  console.error(`Some servers were not found, so running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

if (missing().length > 0) {
  console.error(`error: install these packages, and run the tests again: ${missing().join(" ")}`);
  process.exit(1);
}
