import watch from "game-icon:all-seeing-eye";
import chat from "game-icon:chat-bubble";
import host from "game-icon:crown";
import asleep from "game-icon:night-sleep";
import pause from "game-icon:pause-button";
import resume from "game-icon:play-button";
import pin from "game-icon:position-marker";
import nudge from "game-icon:ringing-bell";
import bank from "game-icon:sands-of-time";
import link from "game-icon:skeleton-key";
import clock from "game-icon:stopwatch";
import players from "game-icon:three-friends";
import held from "game-icon:vintage-robot";
import gm from "game-icon:wizard-face";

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
