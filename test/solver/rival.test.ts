import { expect, test } from 'vitest';
import { EAST, isRoom, SOUTH } from '../../src/core/cave/grid.ts';
import { destination } from '../../src/core/cave/passages.ts';
import { Game } from '../../src/core/game.ts';
import { randomStream, shuffle } from '../../src/core/random.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import { cavesOf } from '../balance/checks.ts';
import { race } from '../balance/guide.ts';
import { Table } from '../support/table.ts';

test('the rival acts legally to the end, and wins a fair share of races against the hints', () => {
  const outcomes = cavesOf({ mode: 'hunt', rival: true }, 100).map((scenario) => {
    const game = new Game(scenario);
    race(game);
    return game.view.ending.outcome;
  });
  expect(new Set(outcomes)).toEqual(new Set(['slew-wumpus', 'outraced']));
  expect(outcomes.filter((outcome) => outcome === 'outraced').length).toBeGreaterThan(30);
});

test('the rival never peeks: shuffling all that nobody has sensed changes none of its actions', () => {
  for (const scenario of cavesOf({ mode: 'hunt', rival: true, fair: false, bats: 0 }, 40)) {
    const game = new Game(scenario);
    const actions = race(game, 30);
    const { cave, hazards } = scenario;
    const unseen = [...hazards.keys()].filter((room) => isRoom(cave, room) && !isRoom(game.view, room));
    const shuffled = hazards.slice();
    for (const [index, room] of shuffle(randomStream('peek', 'test'), [...unseen]).entries()) {
      shuffled[room] = hazards[unseen[index]];
    }
    expect(shuffled).not.toEqual(hazards);
    expect(race(new Game({ ...scenario, hazards: shuffled }), 30)).toEqual(actions);
  }
});

test('it risks its last arrow on an even chance only when the other hunter is close', () => {
  // The rival steps west into the stench, where rooms 0,0 and 1,1 are suspects, with safe rooms still to search.
  const drawing = `
    o-o-R-o-@-o-o-o
      |
    o-W-o-o-o-o-o-o`;
  const choiceAfter = (walk: string) =>
    Table.drawn(drawing, { hero: { arrows: 1 } })
      .after(walk)
      .advisor.rivalAction();
  expect(choiceAfter('w w w').type).toBe('shoot');
  expect(choiceAfter('e w e').type).toBe('move');
});

test('it braves a room that may hold bats only when the other hunter is nearer to fresh ground', () => {
  // The rival ends in room 0,1, which has wings. The nearest safe room is 0,7.
  const drawing = `
    o-o-R-o-o-o-@-o-o-W
      |
    o-B-o-o-o-o-o-o-o-o`;
  const choiceAfter = (walk: string) => Table.drawn(drawing).after(walk).advisor.rivalAction();
  expect(choiceAfter('we ww ew e')).toEqual({ type: 'move', dir: SOUTH });
  expect(choiceAfter('we ww ww we ww w')).toEqual({ type: 'move', dir: EAST });
});

test('it risks no pit before the Wumpus is smelled', () => {
  for (const scenario of cavesOf({ mode: 'hunt', rival: true, bats: 0 }, 30)) {
    const game = new Game(scenario);
    const { view, advisor } = game;
    while (advisor.knowledge.stenches.length === 0) {
      const action = view.player === 1 ? advisor.rivalAction() : advisor.hint().action;
      expect(advisor.knowledge.pits.isClear(destination(view, heroOnTurn(view).at, action.dir))).toBe(true);
      game.apply(action);
    }
  }
});
