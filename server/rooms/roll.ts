import type { Attendance } from "../hall/view.ts";

/** A member still counts as there for this long after their socket closes, so that a reload goes unnoticed. */
const LINGER_MS = 5000;
/** After this long without an order, an open tab may well have nobody in front of it. */
const IDLE_MS = 2 * 60_000;

/** Who has a game open. A member of null is a spectator. */
export class Roll {
  /** A new object whenever who is there may have changed. */
  attendance: Attendance;
  readonly #sockets = new Map<number | null, number>();
  readonly #lingering = new Map<number, NodeJS.Timeout>();
  readonly #stirredAt = new Map<number, number>();

  constructor(private readonly onDeparture: () => void) {
    this.attendance = this.#call();
  }

  socketsOf(member: number | null): number {
    return this.#sockets.get(member) ?? 0;
  }

  enter(member: number | null): void {
    this.#sockets.set(member, this.socketsOf(member) + 1);
    this.attendance = this.#call();
  }

  leave(member: number | null): void {
    this.#sockets.set(member, this.socketsOf(member) - 1);
    if (member !== null) {
      clearTimeout(this.#lingering.get(member));
      const depart = () => {
        this.#lingering.delete(member);
        this.attendance = this.#call();
        this.onDeparture();
      };
      this.#lingering.set(member, setTimeout(depart, LINGER_MS));
    }
    this.attendance = this.#call();
  }

  stir(member: number): void {
    this.#stirredAt.set(member, Date.now());
  }

  close(): void {
    for (const timer of this.#lingering.values()) clearTimeout(timer);
  }

  #call(): Attendance {
    const open = [...this.#sockets].flatMap(([member, count]) => (member !== null && count > 0 ? member : []));
    const members = new Set([...this.#lingering.keys(), ...open]);
    return {
      members,
      spectators: this.socketsOf(null),
      isAttentive: (member) => members.has(member) && Date.now() - (this.#stirredAt.get(member) ?? 0) < IDLE_MS,
    };
  }
}
