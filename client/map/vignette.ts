/** Darkens the corners a little, to draw the eye inward. The browser lays it on, so it costs a frame no script. */
export function addVignette(parent: HTMLElement): HTMLElement {
  const vignette = document.createElement("div");
  vignette.style.cssText =
    "position:absolute;inset:0;pointer-events:none;background:radial-gradient(#4a260600 54%,#4a260618 78%,#3a1c0454)";
  parent.append(vignette);
  return vignette;
}
