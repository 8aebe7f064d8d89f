import { DIRECTIONS, isRoom } from '../../src/core/cave/grid.ts';
import { pick, type Random, randomBelow, randomStream } from '../../src/core/random.ts';
import type { Action } from '../../src/core/rules/actions.ts';
import { exitsOf, legalActionTypes } from '../../src/core/view/options.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import type { Match } from '../../src/play/match.ts';
import { chooseOnFloor } from './floor-games.ts';

/** A legal action. Half are the advisor's, because a player who only blunders never gets far. */
export function chooseAction(match: Match, random: Random): Action {
  const { view, advisor } = match;
  if (view.floor) return chooseOnFloor(match, random);
  if (random() < 0.5) {
    const { action } = advisor.hint();
    if (action.type !== 'resign' || random() < 0.1) return action;
  }
  if (view.battle) return { type: pick(random, legalActionTypes(view)) } as Action;
  const hero = heroOnTurn(view);
  if (hero.potions > 0 && hero.health < hero.maxHealth && random() < 0.2) return { type: 'potion' };
  const { dir } = pick(random, exitsOf(view, hero.at));
  const shoots = hero.arrows > 0 && random() < 0.15;
  return shoots
    ? { type: 'shoot', dir, distance: 1 + randomBelow(random, pick(random, [2, 9])) }
    : { type: 'move', dir };
}

/** Any action at all, legal or not. */
export function anyAction(random: Random): Action {
  const dir = pick(random, DIRECTIONS);
  const type = pick(random, ['hit', 'guard', 'potion', 'shoot', 'run', 'wait', 'resign'] as const);
  return pick(random, [{ type: 'move', dir }, { type: 'shoot', dir, distance: randomBelow(random, 11) }, { type }]);
}

/** Plays up to `turns` turns, taking back most endings and a few other actions where undo is allowed. */
export function wander<T extends Match>(match: T, seed: number, turns: number): T {
  const random = randomStream(String(seed), 'player');
  for (let turn = 0; turn < turns; turn++) {
    if (random() < (match.view.ending ? 0.9 : 0.1)) match.undo();
    if (match.view.ending) break;
    match.play(chooseAction(match, random));
  }
  return match;
}

/** All that a client can learn from a match, as text that compares quickly. */
export function everythingShown({ view, advisor }: Match): string {
  const notes = [];
  for (let cell = 0; cell < view.cells.length; cell++) {
    if (isRoom(view, cell)) notes.push([cell, advisor.note(cell, 'plain'), advisor.note(cell, 'full')]);
  }
  const advice = view.ending
    ? null
    : [advisor.explainedHint(), view.battle ? advisor.bestFinish() : advisor.exploration()];
  const layers = [view.cells, view.known, view.trodden, ...view.clues.map(({ shown }) => shown)].map((layer) =>
    layer.join(' '),
  );
  const { cells, known, clues, trodden, met, ...rest } = view;
  return JSON.stringify(
    { layers, ...rest, met: [...met], veiled: [...(view.floor?.veiled ?? [])], notes, advice },
    sortKeys,
  );
}

/** A loaded scenario has the same fields in another order. */
function sortKeys(_key: string, value: unknown): unknown {
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
