export const FATE = {
  army: (level: number) => `Level ${level} army`,
  armyText: (race: string, units: string) =>
    `${units} (${race}), who serve no god. They raid whoever is beside them as a turn closes.`,
  noReward: "nothing but the tale",
  runByGm: "The GM plays these foes.",
};
