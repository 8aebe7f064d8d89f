import { describe, expect, test } from 'vitest';
import { EAST } from '../../src/core/cave/grid.ts';
import { foe } from '../support/maps.ts';
import { Table, withManyBatSeeds } from '../support/table.ts';

describe('undo', () => {
  const drawing = 'P-@-o-g-W';
  const foes = { g: foe({ health: 12, prize: { kind: 'sword', amount: 2 } }) };

  test.each([
    ['a move, and the light it shed', '', 'e'],
    ['a miss', '', 'E1'],
    ['the Wumpus’s death', '', 'E3'],
    ['meeting a foe', 'e', 'e'],
    ['a round', 'ee', 'h'],
    ['a victory and its prize', 'eeh', 'h'],
    ['running away', 'eeh', 'r'],
    ['a potion', 'eehh', 'p'],
    ['a fatal fall', '', 'w'],
    ['resigning', 'ee', 'q'],
  ])('takes back %s', (_, before, last) => {
    const game = Table.drawn(drawing, { foes }).after(before + last);
    const replayed = Table.drawn(drawing, { foes }).after(before);
    expect(game.view).not.toEqual(replayed.view);
    expect(game.undo()).toBeNull();
    expect(game.view).toEqual(replayed.view);
    expect(game.actions).toEqual(replayed.actions);
  });

  test('is refused at the start, and is then not counted', () => {
    const game = Table.drawn(drawing, { foes });
    expect(game.undo()).toBe('nothing-to-undo');
    expect(game.assisted).toBe(false);
  });

  test('cannot reroll the bats', () => {
    for (const game of withManyBatSeeds(20, '@-B-o-B-o-o')) {
      const first = game.do('e');
      game.undo();
      expect(game.do('e')).toEqual(first);
    }
  });

  test.each([
    ['a move', 'e e', 0],
    ['its kill', 'e E3', 0],
    ['its fall', 'e e w e e e', 4],
    ['nothing once it is out', 'e e w e e e w', 6],
  ])('also takes back the rival’s reply: %s', (_, actions, left) => {
    const game = Table.drawn('@-o-R-o-o-W').after(actions);
    game.undo();
    expect(game.actions).toHaveLength(left);
    expect(game.view).toMatchObject({ player: 0, ending: null });
  });
});

describe('help', () => {
  test('undos and hints are counted, and either marks the game assisted', () => {
    const undone = Table.drawn('@-o-W').after('e');
    expect(undone.assisted).toBe(false);
    undone.undo();
    expect([undone.undos, undone.hints, undone.assisted]).toEqual([1, 0, true]);

    const hinted = Table.drawn('@-o-W');
    expect(hinted.hint().action).toEqual({ type: 'move', dir: EAST });
    expect([hinted.undos, hinted.hints, hinted.assisted]).toEqual([0, 1, true]);
  });

  test('there is no hint after the end', () => {
    const game = Table.drawn('@-W').after('e');
    expect([game.hint(), game.hints]).toEqual([null, 0]);
  });

  test('a hint that finds no move advises resigning', () => {
    expect(Table.drawn('@-P-o-g', { foes: { g: foe({ victory: 'slew-dragon' }) } }).hint().action.type).toBe('resign');
  });

  test('hindsight leaves the lost game as it was', () => {
    const game = Table.drawn('o-@-P-W').after('we e');
    expect(game.hindsight()).not.toBeNull();
    expect(game.view).toEqual(Table.drawn('o-@-P-W').after('we e').view);
    expect([game.actions.length, game.assisted]).toEqual([3, false]);
  });
});

test('restart plays the same scenario from its first move', () => {
  for (const game of withManyBatSeeds(10, '@-B-o-o-W')) {
    const { events } = game.play({ type: 'move', dir: EAST });
    const again = game.restarted();
    expect(again.actions).toEqual([]);
    expect(again.play({ type: 'move', dir: EAST }).events).toEqual(events);
  }
});
