import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";

const UNLOADED = "Part of the game could not be loaded. Reload the page to try again.";

const Unloaded = () => (
  <p class="toast bad unloaded" role="alert">
    {UNLOADED}
  </p>
);

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  let isAskedFor = false;
  return (props) => {
    if (!isAskedFor)
      load()
        .catch(() => Unloaded)
        .then((component) => {
          loaded.value = component;
        });
    isAskedFor = true;
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
