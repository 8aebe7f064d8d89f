import { expect, test } from 'vitest';
import { BATS, PIT } from '../../src/core/rules/scenario.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { leftToMark, nextMark, standingOf } from '../../src/play/marks.ts';
import { nextExploration } from '../../src/play/travel.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import { Table } from '../support/table.ts';

const standing = (game: Table, hazard = PIT) =>
  standingOf(
    game,
    cluesAt(game.view, game.hero.at).find((clue) => clue.hazard === hazard),
    'plain',
  );

test('a clue is spent only when its count is marked and its other rooms are settled', () => {
  const game = Table.drawn('o-@-P-W');
  game.marks.set(2, 'deadly');
  expect(standing(game)).toBe('live');
  game.marks.set(0, 'deadly');
  expect(standing(game)).toBe('exceeded');
  game.marks.set(0, 'safe');
  expect(standing(game)).toBe('spent');
  game.marks.delete(0);
  expect(standing(game.after('we'))).toBe('spent');
  game.marks.delete(2);
  expect(standing(game)).toBe('live');
});

test('flags on a pit and on the Wumpus do not exceed a draft of one', () => {
  const game = Table.drawn('W-@-P');
  game.marks.set(0, 'deadly').set(2, 'deadly');
  expect(standing(game)).toBe('live');
});

test('wings are spent when their bats can only be under a deadly mark', () => {
  const game = Table.drawn('W-o-o-@-Q').after('we');
  expect(standing(game, BATS)).toBe('live');
  game.marks.set(4, 'deadly');
  expect(standing(game, BATS)).toBe('spent');
});

test('a deadly mark on a room that turns out to hold only bats becomes a mark for bats', () => {
  const game = Table.drawn('W-o-@-B');
  game.marks.set(3, 'deadly');
  expect(nextMark(game, 3)).toBe('bats');
});

test('marks count down the pits and the bats, and a mark on the Wumpus is neither', () => {
  const game = Table.drawn('P-o-o-@-o-o-W-B').after('ww eeee');
  expect(leftToMark(game)).toEqual({ pits: 1, bats: 1 });
  game.marks.set(0, 'deadly').set(6, 'deadly');
  expect(leftToMark(game)).toEqual({ pits: 0, bats: 1 });
});

test('the mark for bats is offered where wings count the room, and is saved', () => {
  const cycle = (game: Table, room: number) => {
    const marks = [];
    for (let mark = nextMark(game, room); mark; mark = nextMark(game, room))
      marks.push(game.marks.set(room, mark).get(room));
    return marks;
  };
  expect(cycle(Table.drawn('W-o-@-B'), 3)).toEqual(['bats', 'doubtful', 'safe']);
  expect(cycle(Table.drawn('W-P-@-B'), 3)).toEqual(['deadly', 'bats', 'doubtful', 'safe']);
  expect(cycle(Table.drawn('W-o-@-P'), 3)).toEqual(['deadly', 'doubtful', 'safe']);
  const game = Table.generated({ mode: 'hunt', difficulty: 'easy' });
  game.marks.set(5, 'bats');
  expect(readSave(new TextEncoder().encode(writeSave(game.record()))).match.marks).toEqual(game.marks);
});

test('Explore goes round a marked room, and stops only when no other is left', () => {
  const game = Table.drawn('W-o-o-o-@-o');
  game.marks.set(5, 'doubtful');
  expect(nextExploration(game)).toEqual([{ type: 'move', dir: 3 }]);
  game.marks.set(3, 'deadly');
  expect(nextExploration(game)).toBe('marked');
  game.marks.set(5, 'safe');
  expect(nextExploration(game)).toEqual([{ type: 'move', dir: 1 }]);
});
