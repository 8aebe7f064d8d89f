import { describe, expect, test } from 'vitest';
import { EAST, WEST } from '../../src/core/cave/grid.ts';
import { PIT } from '../../src/core/rules/scenario.ts';
import { Table, typesOf } from '../support/table.ts';

describe('two players', () => {
  const drawing = 'P-@-o-2-o-W';

  test('take turns, one move or shot each', () => {
    const game = Table.drawn(drawing);
    expect(game.do('e').at(-1)).toEqual({ type: 'turn', player: 1 });
    expect(game.do('W1')).toMatchObject([
      { type: 'shot', player: 1, from: 3 },
      { type: 'turn', player: 0 },
    ]);
  });

  test('keep the turn after a refusal', () => {
    const game = Table.drawn(drawing);
    expect(game.refusalOf('n')).toBe('wall');
    expect(game.view.player).toBe(0);
  });

  test('have their own arrows', () => {
    expect(Table.drawn(drawing).after('E1 e E1').view.heroes).toMatchObject([{ arrows: 1 }, { arrows: 3 }]);
  });

  test('share what either has seen, from the start', () => {
    const game = Table.drawn(drawing);
    expect(game.lit).toEqual(['0,0', '0,1', '0,2', '0,3', '0,4']);
    expect(game.do('e e e').find((event) => event.type === 'sensed' && event.at === 3).firstVisit).toBe(false);
  });

  test('may share a room', () => {
    expect(Table.drawn(drawing).after('e w').view.heroes).toMatchObject([{ at: 2 }, { at: 2 }]);
  });

  test.each([
    ['E4', 0],
    ['e E2', 1],
  ])('the first kill wins: %s', (actions, winner) => {
    expect(Table.drawn(drawing).after(actions).view.ending).toEqual({ status: 'won', outcome: 'slew-wumpus', winner });
  });

  test.each([
    ['w', 'pit'],
    ['E1', 'no-arrows'],
    ['q', 'resigned'],
  ])('when one is out by %s, the other plays on alone', (action, outcome) => {
    const game = Table.drawn(drawing, { hero: { arrows: 1 } });
    expect(game.do(action).slice(-2)).toEqual([
      { type: 'out', outcome, player: 0 },
      { type: 'turn', player: 1 },
    ]);
    expect(typesOf(game.do('e'))).toEqual(['moved', 'sensed']);
    expect(game.after('E1').view.ending).toMatchObject({ status: 'won', winner: 1 });
  });

  test('a fall shows the pit to the survivor', () => {
    expect(Table.drawn(drawing).after('w').view.known[0] & PIT).toBe(PIT);
  });

  test('lose when both are out', () => {
    expect(Table.drawn(drawing).after('w ee').view.ending).toEqual({ status: 'lost', outcome: 'eaten', winner: null });
  });

  test('cannot undo', () => {
    const game = Table.drawn(drawing).after('e e');
    expect(game.undo()).toBe('undo-between-humans');
    expect(game).toMatchObject({ undos: 0, actions: { length: 2 } });
  });
});

describe('the computer rival', () => {
  const drawing = 'P-@-o-R-o-o-W';

  test('replies to each action, and its reply is recorded', () => {
    const game = Table.drawn(drawing);
    const { events } = game.play({ type: 'move', dir: EAST });
    expect(events.filter(({ type }) => type === 'turn').map(({ player }) => player)).toEqual([1, 0]);
    expect(game.actions).toHaveLength(2);
  });

  test('does not reply to a refused action', () => {
    const game = Table.drawn(drawing);
    expect(game.play({ type: 'hit' })).toEqual({ refusal: 'no-battle' });
    expect(game.actions).toEqual([]);
  });

  test('wins the race if the human dawdles, which is a loss', () => {
    const game = Table.drawn(drawing);
    for (let turn = 0; turn < 6; turn++) game.play({ type: 'move', dir: turn % 2 ? WEST : EAST });
    expect(game.view.ending).toEqual({ status: 'lost', outcome: 'outraced', winner: null });
  });

  test('does not play on once the human is out', () => {
    const game = Table.drawn(drawing);
    game.play({ type: 'move', dir: WEST });
    expect(game.view.ending).toEqual({ status: 'lost', outcome: 'pit', winner: null });
    expect(game.actions).toHaveLength(1);
  });

  test('can be out, and then the human plays on alone', () => {
    const game = Table.drawn('@-o-R-W').after('e e');
    expect(game.view).toMatchObject({ ending: null, player: 0, heroes: [{ out: null }, { out: 'eaten' }] });
    game.play({ type: 'move', dir: EAST });
    game.play({ type: 'shoot', dir: EAST, distance: 1 });
    expect(game.view.ending).toEqual({ status: 'won', outcome: 'slew-wumpus', winner: 0 });
    expect(game.actions).toHaveLength(4);
  });
});
