import { NPC_LIMITS, NPC_RANGES, type NpcNote } from "../../../model/npc.ts";
import { type Field, oneLine } from "./field.ts";
import { paragraphs, REMARKS, type Remark } from "./remarks.ts";

const LISTS = [
  ["special", "rule", "Special rule"],
  ["actions", "action", "Action"],
  ["raregear", "gear", "Rare gear"],
  ["notes", "note", "Note"],
  ["effects", "rule", "Effect"],
] as const;

function listedNotes(sheet: Field): NpcNote[] {
  return LISTS.flatMap(([key, kind, untitled]) =>
    sheet
      .at(key)
      .list(NPC_LIMITS.notes)
      .flatMap((entry) => {
        const isBare = typeof entry.value === "string";
        const name = isBare ? "" : entry.at("name").name("");
        const text = isBare ? entry.text() : paragraphs(entry.at("effect").text(), entry.at("description").text());
        if (!name && !text) return [];
        const isSkill = !isBare && (key === "special" || key === "actions");
        const cost = isSkill ? entry.at("spCost") : null;
        const skills = cost?.number(NPC_RANGES.skills, cost.isAbsent ? 1 : 0) ?? 0;
        return [{ kind, name: name || untitled, text, skills }];
      }),
  );
}

/** Each number in a table that is not at rest, such as "damage.fire 5". */
function settingsIn(table: Field, atRest: number): string {
  let text = "";
  const visit = (value: unknown, path: string): void => {
    if (typeof value === "object" && value !== null) {
      for (const key of Object.keys(value)) visit(value[key as keyof object], path ? `${path}.${key}` : key);
    } else if (value !== null && value !== undefined && Number(value) !== atRest) {
      text += `${text && ", "}${path} ${value}`;
      if (text.length > NPC_LIMITS.text) table.fail(`is longer than the limit of ${NPC_LIMITS.text} characters`);
    }
  };
  visit(table.value, "");
  return oneLine(text);
}

/** All the prose of a sheet that belongs to no attack or spell. */
export function readNotes(sheet: Field, review: Remark[]): NpcNote[] {
  const notes = listedNotes(sheet);
  const loose = (kind: NpcNote["kind"], name: string, text: string): NpcNote[] =>
    text ? [{ kind, name, text, skills: 0 }] : [];
  const phases = sheet.at("phases").text();
  notes.push(
    ...loose("note", "Phases", Number(phases) === 0 ? "" : phases),
    ...loose("note", "Parts", sheet.at("multipart").text()),
    ...["armor", "shield"].flatMap((key) =>
      loose("gear", sheet.at(key, "name").name("Gear"), sheet.at(key, "quality").text()),
    ),
  );
  const uncounted = [
    ...loose("gear", "Misspelt shield", sheet.at("sheild").isObject ? sheet.at("sheild", "name").name("Shield") : ""),
    ...loose("rule", "Bonuses", settingsIn(sheet.at("bonuses"), 0)),
    ...loose("rule", "Multipliers", settingsIn(sheet.at("multipliers"), 1)),
  ];
  for (const { name, text } of notes) review.push({ subject: name, message: REMARKS.prose, text });
  for (const { name, text } of uncounted) review.push({ subject: name, message: REMARKS.uncounted, text });
  return [...notes, ...uncounted];
}
