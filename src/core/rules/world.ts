import { Journal } from '../journal.ts';
import { CLUE_KINDS, countsAdjacentRooms, USUAL_CLUES } from '../view/clues.ts';
import { type Hero, heroOnTurn, type View } from '../view/view.ts';
import type { GameEvent, Happening } from './events.ts';
import { BATS, PIT, type Scenario, WUMPUS } from './scenario.ts';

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
  const { cave, foes } = scenario;
  const size = cave.cells.length;
  const { hasWumpus, ...totals } = countContents(scenario);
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
    totals,
    finalFoe: foes.find((foe) => foe.victory) ?? null,
    wumpus: hasWumpus ? 'alive' : 'none',
    heroes: scenario.heroes.map((hero) => ({ ...hero, maxHealth: hero.health, items: [], at: hero.start, out: null })),
    player: 0,
    battle: null,
    retreat: null,
    ending: null,
  };
  return { scenario, view, journal: new Journal(), batEncounters: 0, clearedRooms: [], events: [] };
}

function countContents({ hazards, occupants }: Scenario): View['totals'] & { hasWumpus: boolean } {
  let [pits, bats, foes, all] = [0, 0, 0, 0];
  for (let cell = 0; cell < hazards.length; cell++) {
    const flags = hazards[cell];
    pits += flags & PIT;
    bats += (flags & BATS) >> 1;
    foes += Number(occupants[cell] > 0);
    all |= flags;
  }
  return { pits, bats, foes, hasWumpus: (all & WUMPUS) !== 0 };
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
