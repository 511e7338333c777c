import { signal } from "@preact/signals";
import { WELCOME } from "../../text/title.ts";

/** Only Chromium's browsers make this offer, and it can be taken once. */
const offer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  offer.value = event as typeof offer.value;
});

function install(): void {
  offer.value?.prompt();
  offer.value = null;
}

export const InstallButton = () =>
  offer.value && (
    <button type="button" class="button install" onClick={install}>
      {WELCOME.install}
    </button>
  );
