import type { Hex } from "../../../shared/kernel/hex.ts";
import { type Box, cellsIn, centreOf, contains, grown, HEX_WIDTH, type Point } from "../geometry.ts";
import { LookTextures } from "../marks/textures.ts";
import { hash } from "../paint/chance.ts";
import type { MapPicture } from "../picture.ts";
import { DEPTH, type Image, type Stage } from "../stage.ts";
import type { Mote } from "./motes.ts";
import { townlifeOf } from "./townlife.ts";
import { Wilds } from "./wilds.ts";

/** With more hexes than this in view, only some of them stir, so that a frame's cost has a ceiling. */
const MOST_HEXES = 320;
/** From further off than this, waves and people are specks that are not worth a frame. */
const LEAST_ZOOM = 0.5;
/** No part of a settlement is further than this from its heart. */
const TOWN_REACH = HEX_WIDTH * 4;

/** Waves, smoke, birds and townsfolk, over the painted land. */
export class LifeLayer {
  private readonly textures: LookTextures;
  /** By look. Images are kept and hidden, as making one has the whole stage sorted again. */
  private readonly pools = new Map<string, { images: Image[]; used: number }>();
  private wilds = new Wilds([], []);
  private wildsSignature = "";
  private towns = new Map<Hex, Mote[]>();
  private picture: MapPicture | null = null;
  private shown: { mote: Mote; image: Image }[] = [];
  private resolution = 1;

  constructor(private readonly stage: Stage) {
    this.textures = new LookTextures(stage);
  }

  get isInView(): boolean {
    return this.shown.length > 0;
  }

  show(picture: MapPicture): void {
    const signature = [picture.terrain, picture.bridges].join();
    if (signature !== this.wildsSignature) this.wilds = new Wilds(picture.terrain, picture.bridges);
    this.wildsSignature = signature;
    if (picture.settlements !== this.picture?.settlements) this.towns = townlifeOf(picture);
    this.picture = picture;
  }

  /** Gives an image to each mote in view, where `isPainted` says that there is land for it to move over. */
  lay(view: Box, restingZoom: number, isPainted: (point: Point) => boolean): void {
    const motes = restingZoom < LEAST_ZOOM ? [] : this.motesIn(view, isPainted);
    this.resolution = restingZoom * this.stage.pixelRatio * 1.25;
    for (const pool of this.pools.values()) pool.used = 0;
    this.shown = motes.map((mote) => ({ mote, image: this.imageFor(mote) }));
    for (const { images, used } of this.pools.values()) for (const image of images.slice(used)) image.setVisible(false);
  }

  /** `flight` is how much of the birds shows, from 0 to 1. */
  pose(seconds: number, flight: number): void {
    for (const { mote, image } of this.shown) {
      const { x, y, size, stretch, alpha } = mote.poseAt(seconds);
      image
        .setPosition(x, y)
        .setScale(size / this.resolution, (size * stretch) / this.resolution)
        .setAlpha(mote.flies ? flight : alpha);
    }
  }

  private motesIn(view: Box, isPainted: (point: Point) => boolean): Mote[] {
    const motes: Mote[] = [];
    const cells = cellsIn(grown(view, HEX_WIDTH));
    const share = MOST_HEXES / cells.length;
    for (const cell of cells) {
      const stirring = cell.hex !== null && hash(cell.hex, 23) < share ? this.wilds.motesOn(cell.hex) : [];
      if (stirring.length > 0 && isPainted(cell)) motes.push(...stirring);
    }
    const townRegion = grown(view, TOWN_REACH);
    for (const [hex, life] of this.towns) {
      if (contains(townRegion, centreOf(hex)) && isPainted(centreOf(hex))) motes.push(...life);
    }
    return motes;
  }

  private imageFor({ look, angle = 0, flies }: Mote): Image {
    const pool = this.pools.get(look.key) ?? { images: [], used: 0 };
    this.pools.set(look.key, pool);
    const texture = this.textures.of(look, this.resolution);
    const image = pool.images[pool.used] ?? this.stage.addImage(texture, flies ? DEPTH.flight : DEPTH.life);
    pool.images[pool.used++] = image;
    if (image.texture !== texture) image.setTexture(texture.key);
    const middle = -look.box.left * this.resolution;
    return image.setDisplayOrigin(middle, middle).setRotation(angle).setVisible(true);
  }
}
