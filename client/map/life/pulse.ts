import { clamp } from "../geometry.ts";

/** Life takes this long to get going, and to come to rest. */
const EASE_SECONDS = 0.8;
/** After a stall, life carries on from where it was rather than leaping ahead. */
const LONGEST_STEP_SECONDS = 0.25;

/** The clock of the map's ambient life. At rest it has no timer, and asks for no frames. */
export class Pulse {
  seconds = 0;
  /** From 0 at rest to 1. */
  pace = 0;
  private isWanted = false;
  private last = 0;
  private timer: number | null = null;

  constructor(
    private readonly framesASecond: number,
    private readonly onBeat: () => void,
  ) {}

  /** Starts life, or lets it wind down. */
  want(isWanted: boolean): void {
    this.isWanted = isWanted;
    if (!isWanted || this.timer !== null) return;
    this.last = performance.now();
    this.timer = window.setInterval(() => this.beat(), 1000 / this.framesASecond);
  }

  halt(): void {
    if (this.timer !== null) clearInterval(this.timer);
    this.timer = null;
    this.pace = 0;
  }

  /** Called for every frame that is drawn, so that life is as smooth as a pan while there is one. */
  advance(now: number): void {
    if (this.timer === null) return;
    const step = clamp((now - this.last) / 1000, 0, LONGEST_STEP_SECONDS);
    this.last = now;
    this.pace = clamp(this.pace + (this.isWanted ? step : -step) / EASE_SECONDS, 0, 1);
    this.seconds += step * this.pace;
  }

  private beat(): void {
    this.advance(performance.now());
    if (!this.isWanted && this.pace === 0) this.halt();
    // Behind a dialog the map is dimmed or hidden, and not worth a frame.
    if (!document.querySelector("dialog:modal")) this.onBeat();
  }
}
