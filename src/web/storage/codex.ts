import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { speciesOf } from '../../content/species.ts';
import type { View } from '../../core/view/view.ts';
import { readStored, type TextStore, writeStored } from '../state/texts.ts';

const KEY = 'wyrmhollow.codex';
const IDS = v.fallback(v.array(v.string()), []);

export const MET = v.object({ charms: IDS, traits: IDS, monsters: IDS, biomes: IDS, omens: IDS });
export type Met = v.InferOutput<typeof MET>;
const CHAPTERS = Object.keys(MET.entries) as (keyof Met)[];

/** A charm is met once a chest or a sentry offers it, and a monster once it is seen. */
function metIn({ met, heroes, choice, floor }: View): Met {
  const foes = [...met.values()];
  const charms = [
    ...heroes.flatMap((hero) => hero.charms),
    ...(choice?.of === 'charm' ? choice.options : []),
    ...foes.flatMap(({ stake }) => stake?.charm ?? []),
  ];
  return {
    charms: charms.map(({ id }) => id),
    traits: foes.flatMap(({ trait }) => trait?.id ?? []),
    monsters: foes.map(({ kind }) => speciesOf(kind)),
    biomes: floor ? [floor.biome] : [],
    omens: floor?.omen ? [floor.omen.id] : [],
  };
}

/** The ids of all that the player has met. A loaded file may add ids that no table has. */
export class Codex {
  readonly #store: TextStore;
  readonly #met: Signal<Met>;

  constructor(store: TextStore) {
    this.#store = store;
    this.#met = signal(readStored(store, KEY, MET));
  }

  get met(): ReadonlySignal<Met> {
    return this.#met;
  }

  note(view: View): void {
    this.add(metIn(view));
  }

  add(more: Met): void {
    const known = this.#met.peek();
    if (CHAPTERS.every((chapter) => more[chapter].every((id) => known[chapter].includes(id)))) return;
    const stored = readStored(this.#store, KEY, MET);
    const all = { ...known };
    for (const chapter of CHAPTERS)
      all[chapter] = [...new Set([...known[chapter], ...stored[chapter], ...more[chapter]])];
    this.#met.value = all;
    writeStored(this.#store, KEY, all);
  }

  /** Call when another tab has changed it. */
  reload(): void {
    this.#met.value = readStored(this.#store, KEY, MET);
  }
}
