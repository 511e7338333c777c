import { lazy } from "../widgets/lazy.tsx";
import { trail } from "./reading.ts";

const CodexDialog = lazy(async () => (await import("./codex-dialog.tsx")).CodexDialog);

/** The codex opens over any page and any dialog. */
export const CodexHost = () => trail.value.length > 0 && <CodexDialog />;
