import { useState } from "preact/hooks";
import { type HeroDesign, PRESETS, type PresetId } from "../../shared/content/fabula/presets.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import { heraldryOf } from "../art/heraldry.ts";
import { BUILDER } from "../text/hero.ts";
import { classLine } from "../widgets/hero-figures.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Row } from "../widgets/row.tsx";
import { HeroBuilder } from "./hero-builder.tsx";

/** Undefined leaves it to the seed. */
export type HeroChoice = PresetId | HeroDesign | undefined;

export function HeroPicker({ hero, onChange }: { hero: HeroChoice; onChange: (hero: HeroChoice) => void }) {
  const [open, setOpen] = useState<"presets" | "builder" | null>(null);
  const design = typeof hero === "string" ? PRESETS[hero] : hero;
  const close = () => setOpen(null);
  const take = (choice: HeroChoice) => {
    onChange(choice);
    close();
  };
  return (
    <>
      <h3>{BUILDER.hero}</h3>
      {design ? (
        <Row icon={fabulaIcon(design.icon)} shades={heraldryOf().shades} name={design.name} note={classLine(design)} />
      ) : (
        <p class="muted">{BUILDER.byChance}</p>
      )}
      <div class="options">
        <button type="button" class="button" onClick={() => setOpen("presets")}>
          {BUILDER.choose}
        </button>
        <button type="button" class="button" onClick={() => setOpen("builder")}>
          {BUILDER.build}
        </button>
      </div>
      {open === "presets" && (
        <Modal title={BUILDER.choose} look="wide" onClose={close}>
          <div class="cards">
            {keysOf(PRESETS).map((id) => (
              <button key={id} type="button" class="chip" aria-pressed={id === hero} onClick={() => take(id)}>
                <b>
                  <Icon path={fabulaIcon(PRESETS[id].icon)} tint="gold" /> {PRESETS[id].name}
                </b>
                <small class="gilt">{classLine(PRESETS[id])}</small>
                <span class="muted">{PRESETS[id].text}</span>
              </button>
            ))}
          </div>
        </Modal>
      )}
      {open === "builder" && <HeroBuilder start={design} onDone={take} onClose={close} />}
    </>
  );
}
