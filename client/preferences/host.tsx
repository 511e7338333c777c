import { preferencesOpen } from "../store/preferences.ts";
import { lazy } from "../widgets/lazy.tsx";

const PreferencesDialog = lazy(async () => (await import("./preferences-dialog.tsx")).PreferencesDialog);

/** The preferences open over any page and any dialog. */
export const PreferencesHost = () => preferencesOpen.value && <PreferencesDialog />;
