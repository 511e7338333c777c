export const HOTSEAT = {
  passTo: (name: string) => `Pass the device to ${name}`,
  passing: "Drawing the curtain…",
  turn: (turn: number) => `Turn ${turn}`,
  lookAway: "Everyone else: look away.",
  lift: (name: string) => `I am ${name}`,
  others: "Others on this device",
  switchTo: (name: string) => `Pass to ${name}`,
  pass: "Pass",
  drop: "Pass the device",
  states: {
    toPlay: "Yet to play",
    asked: "Is awaited in a conflict",
    ended: "Has ended the turn",
    held: "The AI holds this seat",
    out: "Out of the game",
    over: "The game is over",
  },
};
