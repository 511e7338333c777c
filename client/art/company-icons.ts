import watch from "game-icon:all-seeing-eye";
import chat from "game-icon:chat-bubble";
import host from "game-icon:crown";
import asleep from "game-icon:night-sleep";
import pause from "game-icon:pause-button";
import resume from "game-icon:play-button";
import pin from "game-icon:position-marker";
import bank from "game-icon:sands-of-time";
import link from "game-icon:skeleton-key";
import clock from "game-icon:stopwatch";
import players from "game-icon:three-friends";
import held from "game-icon:vintage-robot";
import gm from "game-icon:wizard-face";

/** The set's own bells blur at the size of a button. */
const nudge =
  "M256 40a30 30 0 0 1 30 30v10c66 14 106 70 106 140 0 90 22 120 56 150v26H64v-26c34-30 56-60 56-150 0-70 40-126 106-140V70a30 30 0 0 1 30-30zM200 420h112a56 56 0 0 1-112 0z";

export const COMPANY_ICONS = {
  chat,
  host,
  asleep,
  pause,
  resume,
  pin,
  nudge,
  bank,
  link,
  clock,
  players,
  held,
  gm,
  watch,
};
