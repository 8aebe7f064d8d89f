/** The results last asked for. A key must name all that its result depends on. */
export class Recent<T> {
  readonly #kept = new Map<string, T>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  recall(key: string, work: () => T): T {
    const kept = this.#kept;
    const result = kept.has(key) ? (kept.get(key) as T) : work();
    kept.delete(key);
    kept.set(key, result);
    if (kept.size > this.#most) kept.delete(kept.keys().next().value as string);
    return result;
  }
}
