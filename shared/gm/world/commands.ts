import { askRoll, rollFor } from "./calls.ts";
import { give } from "./gifts.ts";
import { paint } from "./paint.ts";
import { giveQuest, judgeQuest } from "./quests.ts";
import { changeSpawn, removeSite, removeSpawn, setSpawning, spawn } from "./spawn.ts";
import { answerPlea, narrate, setTitle } from "./words.ts";

/** The GM's commands outside a conflict, each under its `type`. */
export const WORLD_COMMANDS = {
  spawn,
  changeSpawn,
  removeSpawn,
  removeSite,
  setSpawning,
  narrate,
  setTitle,
  answerPlea,
  give,
  giveQuest,
  judgeQuest,
  paint,
  askRoll,
  rollFor,
};
