import "./jitless.ts";
import { difficultyOf } from "../../../shared/gm/difficulty.ts";
import type { Question } from "./use-difficulty.ts";

addEventListener("message", ({ data: { design, party, runs } }: MessageEvent<Question>) =>
  postMessage(difficultyOf(design, party, runs)),
);
