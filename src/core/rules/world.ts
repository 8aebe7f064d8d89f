import { Journal } from '../journal.ts';
import { CLUE_KINDS, countsAdjacentRooms, USUAL_CLUES } from '../view/clues.ts';
import { type Hero, heroOnTurn, type View } from '../view/view.ts';
import type { GameEvent, Happening } from './events.ts';
import { BATS, landmarksOf, PIT, type Scenario, WUMPUS } from './scenario.ts';

/** A game in play: the scenario's secrets, which never change, the view, and what the bats need. */
export interface World {
  readonly scenario: Scenario;
  readonly view: View;
  readonly journal: Journal;
  readonly batEncounters: number;
  /** Where bats may drop a hero: the rooms that never held a foe, listed at the first ride, and those won since. */
  foelessRooms?: Int32Array;
  readonly clearedRooms: readonly number[];
  /** What the current action has caused so far. */
  events: GameEvent[];
}

export function createWorld(scenario: Scenario): World {
  const { cave, hazards, occupants, foes } = scenario;
  const size = cave.cells.length;
  const kinds = scenario.clues ? [...new Set(scenario.clues.sets.flat())] : USUAL_CLUES;
  const view: View = {
    rows: cave.rows,
    cols: cave.cols,
    wrap: cave.wrap,
    cells: kinds.every(countsAdjacentRooms) ? new Uint8Array(size) : cave.cells.slice(),
    known: new Uint8Array(size),
    clues: kinds.map((kind) => ({ kind, ...CLUE_KINDS[kind], shown: new Uint8Array(size) })),
    trodden: new Uint8Array(size),
    sightings: [],
    misses: [],
    rides: [],
    met: new Map(),
    rules: scenario.rules,
    fair: scenario.fair,
    depth: scenario.depth ?? null,
    landmarks: landmarksOf(scenario),
    totals: {
      pits: countFlag(hazards, PIT),
      bats: countFlag(hazards, BATS),
      foes: foes.length && countFoes(occupants),
    },
    finalFoe: foes.find((foe) => foe.victory) ?? null,
    wumpus: countFlag(hazards, WUMPUS) > 0 ? 'alive' : 'none',
    heroes: scenario.heroes.map((hero) => ({ ...hero, maxHealth: hero.health, items: [], at: hero.start, out: null })),
    player: 0,
    battle: null,
    retreat: null,
    ending: null,
  };
  return { scenario, view, journal: new Journal(), batEncounters: 0, clearedRooms: [], events: [] };
}

function countFoes(occupants: Uint8Array): number {
  let count = 0;
  // Adding 255 carries from any byte but 0, with no branch to mispredict.
  for (let cell = 0; cell < occupants.length; cell++) count += (occupants[cell] + 255) >> 8;
  return count;
}

/** How many cells have a flag. It reads four at a time, as a search for a fair cave starts many games. */
function countFlag(layer: Uint8Array, flag: number): number {
  const words = new DataView(layer.buffer, layer.byteOffset, layer.length);
  const ones = 0x01010101;
  const shift = Math.log2(flag);
  let count = 0;
  let cell = 0;
  // Multiplying by `ones` adds the four bytes up in the highest.
  for (; cell + 4 <= layer.length; cell += 4)
    count += Math.imul((words.getInt32(cell, true) >> shift) & ones, ones) >> 24;
  for (; cell < layer.length; cell++) count += (layer[cell] >> shift) & 1;
  return count;
}

export function report(world: World, happening: Happening): void {
  const event = happening as Happening & { player: number };
  event.player = world.view.player;
  world.events.push(event);
}

export function changeHero({ view, journal }: World, changes: Partial<Hero>): void {
  const hero = heroOnTurn(view);
  for (const key in changes) journal.set(hero, key as keyof Hero, changes[key as keyof Hero] as Hero[keyof Hero]);
}
