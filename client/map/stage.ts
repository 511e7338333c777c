import Phaser from "phaser";
import type { Camera } from "./camera.ts";

export type Image = Phaser.GameObjects.Image;
export type Texture = Phaser.Textures.Texture;

/** What lies over what, from the bottom up. */
export const DEPTH = {
  land: 1,
  doodle: 2,
  life: 2.5,
  shade: 3,
  flight: 3.5,
  highlight: 4,
  outline: 5,
  route: 6,
  banner: 7,
  token: 8,
  label: 9,
  float: 10,
} as const;

const MAX_PIXEL_RATIO = 2;

/** Phaser, drawing one frame when asked. Its own loop stays asleep, so a still map costs nothing. */
export class Stage {
  pixelRatio = 1;
  private texturesMade = 0;

  private constructor(private readonly scene: Phaser.Scene) {}

  static open(parent: HTMLElement): Promise<Stage> {
    return new Promise((resolve) => {
      new Phaser.Game({
        type: Phaser.AUTO,
        parent,
        width: 16,
        height: 16,
        backgroundColor: "#e7d3a6",
        banner: false,
        autoFocus: false,
        audio: { noAudio: true },
        input: { keyboard: false, mouse: false, touch: false, gamepad: false },
        render: { antialiasGL: false },
        scale: { mode: Phaser.Scale.NONE, expandParent: false },
        scene: {
          create(this: Phaser.Scene) {
            // The loop starts only after the first scene is made.
            queueMicrotask(() => {
              this.game.loop.sleep();
              resolve(new Stage(this));
            });
          },
        },
      });
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.scene.game.canvas;
  }

  /** False where the browser has no WebGL, and every frame is painted by the processor. */
  get isAccelerated(): boolean {
    return this.scene.renderer.type === Phaser.WEBGL;
  }

  resize(width: number, height: number): void {
    this.pixelRatio = Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO);
    this.scene.scale.resize(Math.round(width * this.pixelRatio), Math.round(height * this.pixelRatio));
    this.canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%;touch-action:none;user-select:none";
  }

  addTexture(canvas: HTMLCanvasElement): Texture {
    // Not `addCanvas`, which reads back and keeps a second copy of every pixel.
    const texture = this.scene.textures.create(`painted-${this.texturesMade++}`, canvas);
    if (!texture) throw new Error("Phaser refused a texture");
    texture.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
    return texture;
  }

  removeTexture(texture: Texture): void {
    this.scene.textures.remove(texture);
  }

  addImage(texture: Texture, depth: number): Image {
    return this.scene.add.image(0, 0, texture).setOrigin(0).setDepth(depth);
  }

  /** Calls back when the graphics card has dropped the picture and is ready to draw it again. */
  onRestored(redraw: () => void): void {
    this.scene.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, redraw);
  }

  draw(camera: Camera): void {
    const zoom = camera.zoom * this.pixelRatio;
    const { left, top } = camera.view;
    // Scrolling by whole pixels keeps fine lines sharp.
    this.scene.cameras.main
      .setOrigin(0)
      .setZoom(zoom)
      .setScroll(Math.round(left * zoom) / zoom, Math.round(top * zoom) / zoom);
    this.scene.game.loop.tick();
  }

  destroy(): void {
    const { game } = this.scene;
    game.destroy(true);
    // Phaser destroys a game on its next step.
    game.step(performance.now(), 0);
  }
}
