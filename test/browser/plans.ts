import { DIRECTIONS, NOWHERE } from '../../src/core/cave/grid.ts';
import { destination } from '../../src/core/cave/passages.ts';
import type { Action } from '../../src/core/rules/actions.ts';
import { exitsOf } from '../../src/core/view/options.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import { buildScenario } from '../../src/modes/build.ts';
import { resolveSettings } from '../../src/modes/resolve.ts';
import { Match } from '../../src/play/match.ts';

// The tests work out what to play on a twin of the page's game, so no test depends on what a seed gives.

export type Given = Record<string, string | number>;

export function twinOf(given: Given): Match {
  const { settings } = resolveSettings(given);
  return new Match(settings, buildScenario(settings));
}

/** The hints' actions, up to the end or until `stop` holds. */
export function hinted(given: Given, stop: (twin: Match) => boolean = () => false): Action[] {
  const twin = twinOf(given);
  const actions: Action[] = [];
  while (!twin.view.ending && !stop(twin)) {
    actions.push(twin.advisor.hint().action);
    twin.play(actions[actions.length - 1]);
  }
  return actions;
}

/** Peeks at the cave for the shortest walk, through empty rooms, into a room that holds just these hazards. */
export function walkInto(given: Given, wanted: number): Action[] {
  const { cave, hazards, occupants, heroes } = twinOf(given).record().scenario;
  const walks = new Map<number, Action[]>([[heroes[0].start, []]]);
  for (const [room, walk] of walks) {
    if (hazards[room] === wanted) return walk;
    if (hazards[room] || occupants[room]) continue;
    for (const dir of DIRECTIONS) {
      const next = destination(cave, room, dir);
      if (next !== NOWHERE && !walks.has(next)) walks.set(next, [...walk, { type: 'move', dir }]);
    }
  }
  throw new Error('This cave has no such walk');
}

export function firstExit(twin: Match) {
  return exitsOf(twin.view, heroOnTurn(twin.view).at)[0];
}

/** The first of the seeds `s0`, `s1`… whose game suits a test. */
export function seedWhere(given: Given, suits: (seeded: Given) => boolean): Given {
  for (let index = 0; index < 300; index++) {
    const seeded = { ...given, seed: `s${index}` };
    if (suits(seeded)) return seeded;
  }
  throw new Error('No seed suits');
}

export function after(given: Given, actions: readonly Action[]): Match {
  const twin = twinOf(given);
  for (const action of actions) twin.play(action);
  return twin;
}
