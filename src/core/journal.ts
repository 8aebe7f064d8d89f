/** A field of an object, or with a null key a whole layer or map. A game has a few dozen, however long it runs. */
interface Place {
  readonly target: object;
  readonly key: PropertyKey | null;
}

/** For each write, an index into the places, and what was there before. */
interface Page {
  readonly places: Uint16Array;
  readonly olds: Int32Array;
}

const PAGE_SIZE = 1024;
/** In place of an index, marks where an action's writes begin. */
const BEGINNING = 0xffff;
/** In place of an old value that does not fit 32 bits, and so is kept in a list apart. */
const KEPT_APART = -(2 ** 31);

/**
 * All changing state is written through here, so undo costs what the action touched: six bytes a write.
 * Nothing is recorded before the first `begin`, so a game that never undoes pays for no history.
 */
export class Journal {
  readonly #places: Place[] = [];
  readonly #indices = new Map<object, Map<Place['key'], number>>();
  /** Pages rather than one growing array, which would be copied whole each time that it filled. */
  readonly #pages: Page[] = [];
  readonly #keptApart: unknown[] = [];
  #length = 0;

  /** Starts the group of writes that one `rewind` takes back. */
  begin(): void {
    this.#append(BEGINNING, 0);
  }

  set<T extends object, K extends keyof T>(target: T, key: K, value: T[K]): void {
    if (target[key] === value) return;
    this.#record(target, key, target[key]);
    target[key] = value;
  }

  setByte(layer: Uint8Array, cell: number, value: number): void {
    if (layer[cell] === value) return;
    this.#record(layer, null, (cell << 8) | layer[cell]);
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
    this.#record(map, null, key);
    (map as Map<K, V>).set(key, value);
  }

  rewind(): void {
    while (this.#length > 0) {
      const last = --this.#length;
      const { places, olds } = this.#pages[Math.floor(last / PAGE_SIZE)];
      const [place, old] = [places[last % PAGE_SIZE], olds[last % PAGE_SIZE]];
      if (place === BEGINNING) return;
      const { target, key } = this.#places[place];
      const value = old === KEPT_APART ? this.#keptApart.pop() : old;
      if (key !== null) Reflect.set(target, key, value);
      else if (target instanceof Map) target.delete(value);
      else (target as Uint8Array)[old >> 8] = old & 0xff;
    }
  }

  #record(target: object, key: Place['key'], old: unknown): void {
    if (this.#length === 0) return;
    const isSmall = typeof old === 'number' && old === (old | 0) && old !== KEPT_APART;
    if (!isSmall) this.#keptApart.push(old);
    this.#append(this.#indices.get(target)?.get(key) ?? this.#addPlace(target, key), isSmall ? old : KEPT_APART);
  }

  #addPlace(target: object, key: Place['key']): number {
    const index = this.#places.push({ target, key }) - 1;
    this.#indices.set(target, (this.#indices.get(target) ?? new Map()).set(key, index));
    return index;
  }

  #append(place: number, old: number): void {
    const page = Math.floor(this.#length / PAGE_SIZE);
    this.#pages[page] ??= { places: new Uint16Array(PAGE_SIZE), olds: new Int32Array(PAGE_SIZE) };
    this.#pages[page].places[this.#length % PAGE_SIZE] = place;
    this.#pages[page].olds[this.#length++ % PAGE_SIZE] = old;
  }
}
