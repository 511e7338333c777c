/** Something on a sheet that the game does not play by itself, for the GM to look over. */
export interface Remark {
  /** The attack, spell or rule that it is about. */
  subject: string;
  message: string;
  /** The sheet's own words, as kept in the NPC's notes. */
  text: string;
}

export const REMARKS = {
  attack: "The attack is played without this effect, which is only prose.",
  spell: "What this spell does is only prose. Until you give it damage or a status, it does nothing by itself.",
  spellEffect: "Its damage is played. The rest is only prose.",
  cost: "Its cost is not a plain number of MP, and stands at 0.",
  noBase: "Its base damage is 0, as Fultimator leaves a basic attack that it has converted. The book gives 5.",
  uncounted: "Fultimator does not count this, so neither does the game.",
  nameless: "The sheet gives no name.",
  prose: "Kept as a note, for you to play by hand.",
};

/** The parts that say anything, each once and on its own line. */
export const paragraphs = (...parts: string[]): string => [...new Set(parts.filter(Boolean))].join("\n");
