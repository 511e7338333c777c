const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those that hold every word of the search, whatever its case and accents. */
export function matching<Thing>(things: readonly Thing[], search: string, textOf: (thing: Thing) => string): Thing[] {
  const words = folded(search).split(/\s+/);
  return things.filter((thing) => {
    const text = folded(textOf(thing));
    return words.every((word) => text.includes(word));
  });
}
