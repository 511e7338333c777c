import type { Store } from "../storage/store.ts";

/** Which orders have been applied. Those of the present turn are kept in memory, and the rest looked up. */
export class Receipts {
  #turn = 0;
  #byMember = new Map<number, Set<string>>();
  #count = 0;

  constructor(
    private readonly store: Store,
    private readonly gameId: string,
  ) {}

  /** How many there are in the present turn. */
  get count(): number {
    return this.#count;
  }

  countFor(member: number): number {
    return this.#byMember.get(member)?.size ?? 0;
  }

  async load(turn: number): Promise<void> {
    this.moveTo(turn);
    for (const { member, id } of await this.store.commandsOf(this.gameId, turn)) this.add(turn, member, id);
  }

  moveTo(turn: number): void {
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#byMember.clear();
    this.#count = 0;
  }

  /** A late order is noted too, so that it counts towards its sender's limit. */
  add(turn: number, member: number, id: string): void {
    this.#byMember.set(member, (this.#byMember.get(member) ?? new Set<string>()).add(`${turn} ${id}`));
    this.#count++;
  }

  has(turn: number, member: number, id: string): boolean | Promise<boolean> {
    if (turn !== this.#turn) return this.store.hasCommand(this.gameId, turn, member, id);
    return this.#byMember.get(member)?.has(`${turn} ${id}`) ?? false;
  }
}
