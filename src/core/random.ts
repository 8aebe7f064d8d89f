import alea from 'seedrandom/lib/alea.js';

/** Gives the next number in [0, 1). */
export type Random = () => number;

/** Each purpose has its own stream, so that changing the hazards keeps the maze. */
export function randomStream(seed: string, purpose: string): Random {
  return alea(`${purpose}:${seed}`);
}

export function randomBelow(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

export function pick<T>(random: Random, items: ArrayLike<T>): T {
  return items[randomBelow(random, items.length)];
}

export function shuffle<T extends { length: number; [index: number]: unknown }>(random: Random, items: T): T {
  for (let last = items.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
