import { expect, test } from 'vitest';
import { cluesAt } from '../../src/core/view/clues.ts';
import { isSpent, leftToMark, nextMark } from '../../src/play/marks.ts';
import { nextExploration } from '../../src/play/travel.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import { Table } from '../support/table.ts';

const draftIsSpent = (game: Table) => isSpent(game, cluesAt(game.view, game.hero.at)[0], 'plain');

test('a clue is spent only when its count is marked and its other rooms are settled', () => {
  const game = Table.drawn('o-@-P-W');
  game.marks.set(2, 'deadly');
  expect(draftIsSpent(game)).toBe(false);
  game.marks.set(0, 'deadly');
  expect(draftIsSpent(game)).toBe(false);
  game.marks.set(0, 'safe');
  expect(draftIsSpent(game)).toBe(true);
  game.marks.delete(0);
  expect(draftIsSpent(game.after('we'))).toBe(true);
  game.marks.delete(2);
  expect(draftIsSpent(game)).toBe(false);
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
  expect(cycle(Table.drawn('W-o-@-B'), 3)).toEqual(['bats', 'deadly', 'doubtful', 'safe']);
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
