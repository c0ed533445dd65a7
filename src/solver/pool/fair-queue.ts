/** A queue of several lines that take turns, so that a long line delays the others by one item at a time. */
export class FairQueue<Item> {
  /** In the order of their next turns. No line is empty. */
  readonly #lines = new Map<string, Set<Item>>();

  add(line: string, item: Item): void {
    this.#lines.set(line, (this.#lines.get(line) ?? new Set<Item>()).add(item));
  }

  remove(line: string, item: Item): void {
    const items = this.#lines.get(line);
    if (items?.delete(item) && items.size === 0) this.#lines.delete(line);
  }

  take(): Item | undefined {
    for (const [line, items] of this.#lines) {
      const [first] = items;
      items.delete(first);
      this.#lines.delete(line);
      if (items.size > 0) this.#lines.set(line, items);
      return first;
    }
    return undefined;
  }
}
