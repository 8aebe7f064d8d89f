type Target = Record<PropertyKey, unknown>;

/**
 * All changing state is written through here, so undo costs what the action touched.
 * Nothing is recorded before the first `begin`, so a game that never undoes pays for no history.
 */
export class Journal {
  /** Triples of target, key and old value. */
  readonly #entries: unknown[] = [];
  readonly #frames: number[] = [];

  /** Starts the group of writes that one `rewind` takes back. */
  begin(): void {
    this.#frames.push(this.#entries.length);
  }

  set<T extends object, K extends keyof T>(target: T, key: K, value: T[K]): void {
    if (target[key] === value) return;
    this.#record(target, key, target[key]);
    target[key] = value;
  }

  /** `set` for the cave's layers, kept apart so that the engine compiles it for one type of array. */
  setByte(layer: Uint8Array, cell: number, value: number): void {
    if (layer[cell] === value) return;
    this.#record(layer, cell, layer[cell]);
    layer[cell] = value;
  }

  raise(layer: Uint8Array, cell: number, flags: number): void {
    this.setByte(layer, cell, layer[cell] | flags);
  }

  push<T>(list: readonly T[], item: T): void {
    this.#record(list, 'length', list.length);
    (list as T[]).push(item);
  }

  /** Keys are only ever added, so a map keeps the same order after undo as after replay. */
  add<K, V>(map: ReadonlyMap<K, V>, key: K, value: V): void {
    if (map.has(key)) return;
    this.#record(map, key, undefined);
    (map as Map<K, V>).set(key, value);
  }

  rewind(): void {
    const entries = this.#entries;
    const start = this.#frames.pop() ?? entries.length;
    while (entries.length > start) {
      const old = entries.pop();
      const key = entries.pop() as PropertyKey;
      const target = entries.pop();
      if (target instanceof Map) target.delete(key);
      else (target as Target)[key] = old;
    }
  }

  #record(target: object, key: unknown, old: unknown): void {
    if (this.#frames.length > 0) this.#entries.push(target, key, old);
  }
}
