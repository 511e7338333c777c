import type { Alert } from "../../shared/model/hall.ts";

/** The service worker loads this too, so it imports nothing that runs. */

export const GAME_TITLE = "World's Fable";

export const ALERT_TEXTS = {
  turn: ({ name, turn, isGm }: Alert) =>
    `Turn ${turn} has begun, and ${isGm ? "the gods" : `${name}'s people`} await you.`,
  choice: ({ name }: Pick<Alert, "name">) => `Your allies await your choice, ${name}.`,
  nudge: ({ name, isGm }: Pick<Alert, "name" | "isGm">) =>
    isGm ? "The gods are calling for their GM." : `The other gods are waiting for you, ${name}.`,
  held: ({ name }: Pick<Alert, "name">) => `The AI is holding ${name}'s seat. Open the game to take it back.`,
  over: ({ name }: Pick<Alert, "name">) => `The fable is told. See how ${name} fared.`,
};

export const ALERTS = {
  heading: "When it is my turn",
  yourTurn: "Your turn",
  yourChoice: "Your choice",
  turnCall: (name: string) => `It is your turn, ${name}.`,
  choiceCall: (name: string) => ALERT_TEXTS.choice({ name }),
  tabTitle: (call: string | null, unread: number) =>
    `${unread > 0 ? `(${unread}) ` : ""}${call ? `${call} · ` : ""}${GAME_TITLE}`,
  chime: "Play a chime",
  notify: "Notify me while this tab is in the background",
  push: "Notify me even with the game closed",
  pushNote: "This goes through your browser's own push service, and covers all your games on this server.",
  obstacles: {
    insecure:
      "Browsers allow notifications only over HTTPS, and this server uses plain HTTP. The tab's title and the chime still work.",
    homeScreen:
      "On an iPhone or iPad, choose Share, then Add to Home Screen. Open the game from there to turn this on.",
    unsupported: "This browser, or its private mode, does not offer this.",
    blocked: "Notifications are blocked for this site. Allow them in the browser's settings, then try again.",
  },
  notAllowed: "The browser was not given leave to notify you.",
  pushLapsed: (cause: string) => `Notifications with the game closed may have stopped. ${cause}`,
  changeFailed: (cause: string) => `That could not be changed. ${cause}`,
};
