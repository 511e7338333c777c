import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Few visits need it, so it is fetched after the first page has been drawn. */
export function LateImport() {
  const [loaded, setLoaded] = useState<ComponentChild>(null);
  useEffect(() => {
    import("../archive/import-game.tsx").then(({ ImportGame }) => setLoaded(<ImportGame />), reportError);
  }, []);
  return <div class="late-import">{loaded}</div>;
}
