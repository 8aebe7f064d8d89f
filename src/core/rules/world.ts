import { Journal } from '../journal.ts';
import { type Hero, heroOnTurn, type RunView, type View } from '../view/view.ts';
import type { GameEvent, Happening } from './events.ts';
import { blankMap, type MapView } from './maps.ts';
import { landmarksOf, PIT, RELICS, type Scenario } from './scenario.ts';

/** A game in play: the scenario's secrets, the view, and what the bats need. */
export interface World {
  /** With the map of the present floor. */
  readonly scenario: Scenario;
  readonly view: View;
  readonly journal: Journal;
  readonly batEncounters: number;
  /** Where bats may drop a hero: the rooms that never held a foe, listed at the first ride, and those won since. */
  foelessRooms?: Int32Array;
  readonly clearedRooms: readonly number[];
  /** For each level of a run that has been reached. Rewinding blanks it again, and the journal keeps its places. */
  readonly maps: MapView[];
  /** What the current action has caused so far. */
  events: GameEvent[];
}

export function createWorld(scenario: Scenario): World {
  const { run } = scenario;
  const foes = [scenario, ...(run?.levels ?? [])].flatMap((level) => level.foes);
  const pack = { focus: run?.floorFocus ?? 0, ropes: run?.ropes ?? 0, charms: run?.charms ?? [], items: [] };
  const view: View = {
    ...blankMap(scenario),
    rides: [],
    run: runView(scenario, foes),
    choice: null,
    rules: scenario.rules,
    fair: scenario.fair,
    depth: scenario.depth ?? null,
    landmarks: landmarksOf(scenario),
    finalFoe: foes.find((foe) => foe.victory) ?? null,
    heroes: scenario.heroes.map((hero) => ({ ...hero, ...pack, maxHealth: hero.health, at: hero.start, out: null })),
    player: 0,
    battle: null,
    retreat: null,
    ending: null,
  };
  return { scenario, view, journal: new Journal(), batEncounters: 0, clearedRooms: [], maps: [], events: [] };
}

function runView(scenario: Scenario, foes: Scenario['foes']): RunView | null {
  if (!scenario.run) return null;
  const { levels, ...rules } = scenario.run;
  const pits: number[] = [];
  for (const { floor, hazards } of [scenario, ...levels]) {
    const depth = (floor?.number ?? 1) - 1;
    pits[depth] = Math.min(pits[depth] ?? Infinity, hazards.filter((hazard) => hazard & PIT).length);
  }
  return {
    ...rules,
    floors: pits.length,
    pits,
    braziers: levels.at(-1)?.floor?.things.filter(({ kind }) => kind === 'brazier').length ?? 0,
    crowns: levels.at(-1)?.floor?.hoard?.length ?? 0,
    relics: RELICS.flatMap((relic) => foes.find(({ prize }) => prize?.kind === relic)?.prize ?? []),
    stories: [],
  };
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
