import { useMemo, useState } from "preact/hooks";
import { checkGm } from "../../../shared/gm/commands.ts";
import { overlayStrokes, sizeOf } from "../../../shared/gm/library/overlay.ts";
import { godsNamed } from "../../../shared/gm/record.ts";
import type { Painting } from "../../../shared/gm/world/paint.ts";
import type { GmView } from "../../../shared/model/gm.ts";
import { type SavedMap, savedMapSchema } from "../../../shared/model/library.ts";
import { isWater } from "../../../shared/world/terrain.ts";
import { notify } from "../../store/toasts.ts";
import { Button } from "../../widgets/button.tsx";
import { Switch } from "../../widgets/controls.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { NameField } from "../npc/fields.tsx";
import { currentTable, decree } from "../store.ts";
import { faultAt } from "./faults.tsx";
import { MapPicture } from "./map-picture.tsx";
import { keep } from "./store.ts";
import { COMPOSER, MAPS } from "./words.ts";

const LARGE = 720;

export const mapOf = ({ world }: GmView): SavedMap => ({
  name: MAPS.usualName(world.board.turn),
  terrain: world.land.terrain,
});

export function NameMap({
  map,
  title,
  onSave,
  onClose,
}: {
  map: SavedMap;
  title: string;
  onSave: (map: SavedMap) => void;
  onClose: () => void;
}) {
  const [name, setName] = useState(map.name);
  const { data, error } = savedMapSchema.safeParse({ ...map, name });
  const fault = faultAt(error?.issues ?? []);
  const save = () => data && onSave(data);
  return (
    <Modal title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <NameField label={MAPS.name} value={name} fault={fault} onChange={setName} />
      </form>
      <MapPicture terrain={map.terrain} label={MAPS.picture(name)} pixels={LARGE} />
      <p class="note">{MAPS.onlyLand}</p>
      <div class="actions">
        <Button onClick={onClose}>{COMPOSER.cancel}</Button>
        <Button look="gold" reason={fault} onClick={save}>
          {COMPOSER.save}
        </Button>
      </div>
    </Modal>
  );
}

function Consequences({
  table,
  painting: { terrain, changed, spared, cutOff },
}: {
  table: GmView;
  painting: Painting;
}) {
  const washed = table.world.land.sites.filter(({ hex }) => isWater(terrain, hex) && changed.includes(hex)).length;
  return (
    <>
      <p>
        {MAPS.changes(changed.length)} {spared.length > 0 && MAPS.spared(spared.length)}{" "}
        {washed > 0 && MAPS.washed(washed)}
      </p>
      {cutOff.length > 0 && <p class="bad">{MAPS.cutOff(godsNamed(table, cutOff))}</p>}
    </>
  );
}

/** Shows just what the paint command would do, before it is sent. */
export function LayMap({ map, onClose }: { map: SavedMap; onClose: () => void }) {
  const [floods, setFloods] = useState(false);
  const [backsUp, setBacksUp] = useState(true);
  const [isSending, setSending] = useState(false);
  const table = currentTable();
  const ground = table.world.land.terrain;
  const { command, verdict } = useMemo(() => {
    const command = {
      type: "paint",
      terrain: overlayStrokes(map.terrain, ground, floods ? "ocean" : null),
      insist: true,
    } as const;
    return { command, verdict: checkGm(table, command) };
  }, [map, table, floods]);
  const painting = verdict.ok ? (verdict.value as Painting) : null;
  const reason = verdict.ok ? undefined : verdict.code === "starsWasted" ? MAPS.same : verdict.message;
  const [saved, world] = [sizeOf(map.terrain), sizeOf(ground)];
  const isSmaller = saved.width < world.width || saved.height < world.height;
  const isLarger = saved.width > world.width || saved.height > world.height;

  async function lay() {
    setSending(true);
    const isSafe = !backsUp || (await keep({ kind: "map", map: mapOf(table) }));
    const isLaid = isSafe && (await decree(command));
    setSending(false);
    if (!isLaid) return;
    notify(MAPS.laid(map.name), "good");
    onClose();
  }

  return (
    <Modal title={MAPS.layTitle(map.name)} look="wide" onClose={onClose}>
      <div class="library-compare">
        <h3>{MAPS.now}</h3>
        <h3>{MAPS.after}</h3>
        <MapPicture terrain={ground} label={MAPS.now} pixels={LARGE} />
        <MapPicture
          terrain={painting?.terrain ?? ground}
          label={MAPS.after}
          pixels={LARGE}
          {...(painting && { ringed: painting.spared })}
        />
      </div>
      {(isLarger || isSmaller) && <p>{(isLarger ? MAPS.larger : MAPS.smaller)(saved, world)}</p>}
      {painting ? <Consequences table={table} painting={painting} /> : <p class="muted">{reason}</p>}
      {isSmaller && (
        <Switch on={floods} onChange={setFloods}>
          {MAPS.flood}
        </Switch>
      )}
      <Switch on={backsUp} onChange={setBacksUp}>
        {MAPS.backUp}
      </Switch>
      <div class="actions">
        <Button onClick={onClose}>{COMPOSER.cancel}</Button>
        <Button look="gold" reason={isSending ? MAPS.laying : reason} onClick={lay}>
          {MAPS.confirm}
        </Button>
      </div>
    </Modal>
  );
}
