import { computed, untracked } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hex } from "../../shared/kernel/hex.ts";
import type { Pin } from "../../shared/model/hall.ts";
import { MAX_PIN_LENGTH } from "../../shared/rules/hall-commands.ts";
import { COMPANY_ICONS } from "../art/company-icons.ts";
import { armsOf } from "../art/heraldry.ts";
import type { PinFigure } from "../map/picture.ts";
import { currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { PINS } from "../text/chat.ts";
import { FRAME } from "../text/frame.ts";
import { Button } from "../widgets/button.tsx";
import { Switch } from "../widgets/controls.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Row } from "../widgets/row.tsx";
import { hasCompany, memberWithId } from "./members.ts";
import "./styles/company.css";

const allPins = computed(() => currentHall().pins);

/** For a `MapPicture`. It changes only with the pins, so that talk does not redraw the map. */
export const pinFigures = computed((): PinFigure[] =>
  allPins.value.flatMap(({ by, hex, text, isShared }) => {
    const maker = untracked(() => memberWithId(by));
    return maker ? { ...armsOf(maker), hex, text, isShared } : [];
  }),
);

function PinRow({ pin, onShow }: { pin: Pin; onShow?: ((hex: Hex) => void) | undefined }) {
  const { by, hex, text, isShared } = pin;
  const maker = memberWithId(by);
  if (!maker) return null;
  return (
    <Row
      icon={COMPANY_ICONS.pin}
      shades={armsOf(maker).shades}
      name={text}
      note={PINS.by(maker.choices.name, isShared)}
    >
      {onShow && (
        <Button label={PINS.showPin(text)} onClick={() => onShow(hex)}>
          {PINS.show}
        </Button>
      )}
      {by === currentHall().me && (
        <Button label={PINS.removePin(text)} onClick={() => tellHall({ type: "unpin", hex })}>
          {PINS.remove}
        </Button>
      )}
    </Row>
  );
}

export function PinList({ onShow }: { onShow: (hex: Hex) => void }) {
  const { pins } = currentHall();
  return (
    <div class="scroll">
      {pins.length === 0 && <p class="muted">{PINS.none}</p>}
      {pins.map((pin) => (
        <PinRow key={`${pin.by} ${pin.hex}`} pin={pin} onShow={onShow} />
      ))}
    </div>
  );
}

/** The pins on one hex, and the way to place one's own. */
export function HexPins({ hex }: { hex: Hex }) {
  const [editedHex, setEditedHex] = useState<Hex | null>(null);
  if (!hasCompany() || currentHall().me === null) return null;
  const pins = currentHall().pins.filter((pin) => pin.hex === hex);
  const mine = pins.find(({ by }) => by === currentHall().me);
  if (editedHex === hex) return <PinForm hex={hex} old={mine} onDone={() => setEditedHex(null)} />;
  return (
    <>
      {pins.map((pin) => (
        <PinRow key={pin.by} pin={pin} />
      ))}
      <Button look="add-pin" hint={PINS.addTip} onClick={() => setEditedHex(hex)}>
        <Icon path={COMPANY_ICONS.pin} />
        {mine ? PINS.change : PINS.add}
      </Button>
    </>
  );
}

function PinForm({ hex, old, onDone }: { hex: Hex; old: Pin | undefined; onDone: () => void }) {
  const [words, setWords] = useState(old?.text ?? "");
  const [isShared, setShared] = useState(old?.isShared ?? true);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const text = words.replace(/\s+/g, " ").trim();
  const place = async () => text && (await tellHall({ type: "pin", hex, text, isShared })) && onDone();
  return (
    <form
      class="pin-form"
      onSubmit={(event) => {
        event.preventDefault();
        place();
      }}
      onKeyDown={(event) => {
        // Enter on the switch would otherwise end the turn.
        event.stopPropagation();
        if (event.key === "Escape") onDone();
      }}
    >
      <input
        ref={field}
        aria-label={PINS.words}
        placeholder={PINS.example}
        maxLength={MAX_PIN_LENGTH}
        value={words}
        onInput={({ currentTarget }) => setWords(currentTarget.value)}
      />
      <Switch on={isShared} onChange={setShared}>
        {PINS.share}
      </Switch>
      <Button look="gold" reason={text ? undefined : PINS.needsWords} onClick={place}>
        {PINS.place}
      </Button>
      <Button onClick={onDone}>{FRAME.cancel}</Button>
    </form>
  );
}
