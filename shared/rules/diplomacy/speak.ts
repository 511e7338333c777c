import * as z from "zod";
import { VOICES } from "../../content/voices.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema, keySchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";

/** An AI god's line to a rival, who reads it in their next report. People have the chat. */
export const speak = defineCommand({
  schema: z.strictObject({ type: z.literal("speak"), to: idSchema, line: keySchema(VOICES) }),
  until: "wonders",
  check({ board, me, seat }, { to, line }) {
    if (board.standings[seat]?.ai === null) return refuse("speakInChat");
    if (to === seat || board.standings[to]?.out !== false) return refuse("noSuch", "rival");
    return me.thisTurn.words.some((word) => word.to === to) ? refuse("alreadySpoken") : allow({ to, line });
  },
  run(draft, word) {
    draft.me.thisTurn.words.push(word);
    draft.sealed = true;
  },
});
