import { foldSheet, sheetOpen } from "../../store/screen.ts";
import { isPhone } from "../../store/settings.ts";
import { TABLE } from "../../text/gm-table.ts";
import { CloseButton } from "../../widgets/modal.tsx";
import { openTool, TOOLS, tool } from "../screen.ts";
import { PlacedPanel } from "../spawn/placed-panel.tsx";
import { SpawnPanel } from "../spawn/spawn-panel.tsx";
import { PaintPanel } from "../story/paint-panel.tsx";
import { StoryPanel } from "../story/story-panel.tsx";
import { LogPanel } from "./log-panel.tsx";
import { TribeSheet } from "./tribe-sheet.tsx";

const PANELS = {
  spawn: SpawnPanel,
  placed: PlacedPanel,
  tribes: TribeSheet,
  story: StoryPanel,
  paint: PaintPanel,
  log: LogPanel,
};

export const isToolShown = (): boolean => !isPhone.value || sheetOpen.value;

/** The brush is put away with its panel, so that a finger moves the map again. */
function fold(): void {
  foldSheet();
  if (tool.value === "paint") tool.value = "spawn";
}

export const ToolRibbon = () => (
  <div class="ribbon" role="tablist" aria-label={TABLE.tools}>
    {TOOLS.map((one) => {
      const isOpen = one === tool.value && isToolShown();
      return (
        <button
          key={one}
          type="button"
          role="tab"
          aria-selected={isOpen}
          onClick={() => (isOpen && isPhone.value ? fold() : openTool(one))}
        >
          {TABLE.toolNames[one]}
        </button>
      );
    })}
  </div>
);

export function ToolPanel() {
  if (!isToolShown()) return null;
  const Panel = PANELS[tool.value];
  const title = TABLE.toolTitles[tool.value];
  return (
    <section class="panel beside phase gm-tool" role="tabpanel" aria-label={title}>
      <h2>{title}</h2>
      <Panel />
      {isPhone.value && <CloseButton onClick={fold} />}
    </section>
  );
}
