import { useEffect, useState } from "preact/hooks";

const EVERY_MS = 10_000;

/** A list that is kept fresh while the page is in sight. Only its first failure to load is reported. */
export function usePolled<Item>(load: () => Promise<Item[]>, onError: (error: unknown) => void) {
  const [items, setItems] = useState<Item[]>([]);
  const refresh = () => load().then(setItems);
  useEffect(() => {
    refresh().catch(onError);
    const poll = () => document.hidden || refresh().catch(() => {});
    const timer = setInterval(poll, EVERY_MS);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, []);
  return [items, refresh] as const;
}
