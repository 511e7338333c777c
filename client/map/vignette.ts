/** The light of each age: a misty dawn, an amber afternoon and a clear noon. */
const LIGHTS = [
  "radial-gradient(#16303c00 46%,#16303c22 76%,#0c1c2c6a)",
  "radial-gradient(#e8862008 48%,#a8501026 78%,#4a1c0466)",
  "radial-gradient(90% 70% at 30% 0,#fffbe02e,#fffbe000),radial-gradient(#4a260600 58%,#4a260612 80%,#3a1c0448)",
];

/** Darkens the corners a little, to draw the eye inward. The browser lays it on, so it costs a frame no script. */
export function addVignette(parent: HTMLElement) {
  const vignette = document.createElement("div");
  vignette.style.cssText = "position:absolute;inset:0;pointer-events:none";
  parent.append(vignette);
  return {
    lightFor(age = LIGHTS.length - 1) {
      vignette.style.background = LIGHTS[age] ?? "";
    },
    remove: () => vignette.remove(),
  };
}
