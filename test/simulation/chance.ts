/** Seeded randomness (mulberry32), so that a seed is a whole life. */
export class Chance {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  /** From 0 to just under 1. */
  next() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  happens(probability: number) {
    return this.next() < probability;
  }

  /** Both ends included. */
  between(min: number, max: number) {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  /** Each order of magnitude is as likely as the next. */
  roughly(min: number, max: number) {
    return Math.round(min * (max / min) ** this.next());
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.between(0, items.length - 1)];
  }

  weighted(weights: Record<string, number>) {
    const entries = Object.entries(weights);
    let left = this.next() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [name, weight] of entries) {
      left -= weight;
      if (left < 0) return name;
    }
    throw new Error('Nothing has any weight');
  }
}
