export const PREFERENCES = {
  title: "Preferences",
  textSize: "Text size",
  textSizes: { 100: "Usual", 112: "Large", 125: "Largest" },
  motion: "Motion",
  motions: [
    ["system", "As on this device"],
    ["full", "Full"],
    ["reduced", "Reduced"],
  ],
  kept: "This browser keeps your choices for every game.",
  done: "Done",
} as const;
