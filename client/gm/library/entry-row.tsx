import { itemName } from "../../../shared/gm/library/items.ts";
import { sizeOf } from "../../../shared/gm/library/overlay.ts";
import type { LibraryItem } from "../../../shared/model/library.ts";
import { Button } from "../../widgets/button.tsx";
import { NpcPortrait } from "../npc/card.tsx";
import { Emblem } from "./emblem.tsx";
import { MapPicture } from "./map-picture.tsx";
import { designLine, LIBRARY, MAPS, npcLine } from "./words.ts";

const THUMBNAIL = 180;

export function itemLine(item: LibraryItem): string {
  if (item.kind === "npc") return npcLine(item.npc);
  return item.kind === "map" ? MAPS.line(sizeOf(item.map.terrain)) : designLine(item.design);
}

function Picture({ item }: { item: LibraryItem }) {
  if (item.kind === "npc") return <NpcPortrait npc={item.npc} />;
  if (item.kind === "encounter") return <Emblem design={item.design} />;
  return <MapPicture terrain={item.map.terrain} label={MAPS.picture(item.map.name)} pixels={THUMBNAIL} />;
}

interface RowProps {
  item: LibraryItem;
  isLit: boolean;
  /** Spawns it, or lays it if it is a map. Null where that cannot be done. */
  onUse: (() => void) | null;
  onEdit: () => void;
  onCopy: () => void;
  onDelete: () => void;
}

export function EntryRow({ item, isLit, onUse, onEdit, onCopy, onDelete }: RowProps) {
  const name = itemName(item);
  const action = (verb: string, onClick: () => void, look = "") => (
    <Button look={look} label={LIBRARY.act(verb, name)} onClick={onClick}>
      {verb}
    </Button>
  );
  return (
    <li class={`row library-entry ${isLit ? "lit" : ""}`}>
      <div class="row-title">
        <Picture item={item} />
        <div>
          <b>{name}</b> <span class="note">{itemLine(item)}</span>
        </div>
      </div>
      <div class="row-actions">
        {onUse && action(item.kind === "map" ? MAPS.lay : LIBRARY.spawn, onUse, "gold")}
        {action(item.kind === "map" ? MAPS.renameIt : LIBRARY.edit, onEdit)}
        {action(LIBRARY.copy, onCopy)}
        {action(LIBRARY.delete, onDelete, "quiet")}
      </div>
    </li>
  );
}
