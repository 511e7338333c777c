export const SOUND = {
  title: "Sound",
  on: "Play sounds",
  effects: "Effects",
  ambience: "Ambience",
  level: (percent: number) => (percent === 0 ? "Off" : `${percent}%`),
};
