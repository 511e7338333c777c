/** Runs tasks one at a time, in order. A task that fails does not hold up the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  add<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#last.then(task);
    const leave = () => this.#length--;
    this.#length++;
    this.#last = result.then(leave, leave);
    return result;
  }

  /** Resolves when every task added so far is done. */
  async idle(): Promise<void> {
    await this.#last;
  }
}
