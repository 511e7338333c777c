import { VILLAINS } from "../../../shared/content/fabula/villains.ts";
import type { Scene } from "../../../shared/model/fable.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { heraldryOf, SHADES } from "../../art/heraldry.ts";
import { UNIT_ICONS } from "../../art/icons.ts";
import { openPicture } from "../../map/open-picture.ts";
import type { MapPicture, Token } from "../../map/picture.ts";
import { townFigure } from "../../store/towns.ts";
import type { God } from "../prose/voice.ts";

function tokensOf({ ground, realms }: Scene, gods: readonly God[]): Token[] {
  const lairs = ground.villains.map(
    ({ hex, villain, name }): Token => ({
      id: `lair ${hex}`,
      hex,
      shape: "site",
      icon: fabulaIcon(VILLAINS[villain].icon),
      shades: SHADES.villain,
      label: name,
    }),
  );
  const parties = realms.flatMap(({ bands }, seat) =>
    bands.map(
      ({ id, hex, unit, people }): Token => ({
        ...heraldryOf(gods[seat]),
        id: `party ${seat} ${id}`,
        hex,
        shape: "party",
        icon: UNIT_ICONS[unit],
        count: people,
      }),
    ),
  );
  return [...lairs, ...parties];
}

export function pictureOf(scene: Scene, gods: readonly God[]): MapPicture {
  const { ground, realms } = scene;
  const settlements = realms.flatMap(({ towns, age }, seat) =>
    towns.map((town) => townFigure(town, { ...heraldryOf(gods[seat]), age }, ground.terrain)),
  );
  const camps = realms.flatMap(({ towns, bands }) => (towns.length === 0 ? (bands[0]?.hex ?? []) : []));
  return { ...openPicture(ground), settlements, camps, tokens: tokensOf(scene, gods) };
}
