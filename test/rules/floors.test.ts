import { describe, expect, test } from 'vitest';
import { rowCol } from '../../src/core/cave/grid.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { isDimmed, pitsLeft } from '../../src/core/view/floor.ts';
import { legalActionTypes } from '../../src/core/view/options.ts';
import { isPerfect } from '../../src/play/runs.ts';
import { trial } from '../descent/table.ts';

const SMALL = `
  @-.-.-O
      | |
  # # .-.
`;

describe('what a clue counts', () => {
  const WALLED = `
    .-.-.-.-.
    |       |
    .-. # .-.
    |     |
    .-. @-> #
    |   |
    .-.-v-.-.
    |
    .-.-.-.-.
  `;
  const counted = (table, place: string) =>
    cluesAt(table.view, table.at(place)).map(({ rooms }) =>
      rooms
        .map((room) => rowCol(table.view, room).join())
        .sort()
        .join(' '),
    );

  test.each([
    ['hollow', ['2,3 3,2']],
    ['crystal', ['1,1 1,3 2,1 2,3 3,1 3,2 3,3']],
    ['crypt', ['0,2 2,0 2,1 2,3 3,2 4,2']],
    ['den', ['2,3 3,2', '1,3 2,3 3,1 3,2 3,3']],
  ])('in a %s', (biome, rooms) => {
    expect(counted(trial(WALLED, { biome }), '2,2')).toEqual(rooms);
  });

  test('a gale blows through walls, as far as rock', () => {
    const table = trial(WALLED, { biome: 'mine' });
    expect(counted(table, '2,3')).toEqual(['2,0 2,1 2,2']);
    expect(counted(table, '3,2')).toEqual(['2,2 4,2']);
  });

  test('a pool shows its count from the start, and a zero opens it', () => {
    const map = `
      @-.-.-O-.
      | | | | |
      ?-?-.-.-O
    `;
    const table = trial(map, { biome: 'grotto', pools: '...aa\nbbb.a' });
    expect(table.clues('0,3')).toBe('pool 2');
    expect(table.visited).toBe('0,0 0,1 0,2 1,0 1,1 1,2 1,3');
  });
});

describe('entering and charting', () => {
  test('zeros ripple out from the start, and stop at a warning', () => {
    const table = trial(SMALL);
    expect(table.visited).toBe('0,0 0,1 0,2');
    expect(table.match.opening.find(({ type }) => type === 'rippled').waves).toEqual([[1], [2]]);
  });

  test('a silent room is no zero', () => {
    const table = trial(SMALL.replace('@-.', '@-?'));
    expect(table.visited).toBe('0,0 0,1');
    expect(table.clues('0,1')).toBe('');
  });

  test('a carved room shows its clue at once, and opens when it is joined', () => {
    const table = trial(SMALL.replace('# # .-.', '# # .-!'));
    expect([table.clues('1,3'), table.attempt('chart 1,3')]).toEqual(['draft 1', 'shown-safe']);
    expect(table.play('enter 1,2').visited).toContain('1,3');
  });

  test.each([
    ['enter 1,0', 'rock'],
    ['chart 5,5', 'off-board'],
    ['enter 1,3', 'not-joined'],
    ['enter 0,1', 'visited'],
    ['chart 0,1', 'visited'],
    ['shoot 1,2', 'no-wumpus'],
    ['descend', 'no-stairs'],
    ['choose 0', 'no-choice'],
    ['skill', 'no-battle'],
  ])('%s is refused at no cost', (command, refusal) => {
    const table = trial(SMALL);
    expect([table.attempt(command), table.match.actions, table.view.floor.slips]).toEqual([refusal, [], []]);
  });

  test('a clue dims once all its rooms are visited or charted', () => {
    const table = trial(SMALL).play('chart 0,3');
    const [clue] = cluesAt(table.view, table.at('0,2'));
    expect([isDimmed(table.view, clue), table.attempt('enter 0,3')]).toEqual([false, 'charted']);
    expect(table.play('enter 1,2').events.find(({ type }) => type === 'dimmed').clues).toEqual([clue]);
  });

  test('a trial needs every pit charted as well as every room visited', () => {
    const table = trial(SMALL).play('enter 1,2');
    expect([table.view.ending, legalActionTypes(table.view)]).toEqual([null, ['enter', 'chart']]);
    expect(table.play('chart 0,3').view.ending).toEqual({ status: 'won', outcome: 'solved', winner: 0 });
    expect(isPerfect(table.match)).toBe(true);
  });
});

describe('a slip', () => {
  test('into a pit charts it, and play goes on', () => {
    const table = trial(SMALL).play('enter 0,3');
    expect([table.told, pitsLeft(table.view), table.visited]).toEqual(['A slip! Room 0,3 is a pit.', 0, '0,0 0,1 0,2']);
    expect(table.play('enter 1,2').view.ending.outcome).toBe('solved');
    expect(isPerfect(table.match)).toBe(false);
  });

  test('of charting shows that the room is safe, without entering it', () => {
    const table = trial(SMALL).play('chart 1,2');
    expect([table.visited, table.clues('1,2'), table.attempt('chart 1,2')]).toEqual(['0,0 0,1 0,2', '', 'shown-safe']);
  });

  test('cannot be undone, though what follows it can', () => {
    const { match } = trial(SMALL).play('chart 1,2; chart 0,3');
    expect([match.undo(), match.undo(), pitsLeft(match.view)]).toEqual([null, 'final', 1]);
  });

  test('is not needed to lose a perfect trial: a hint does too', () => {
    const table = trial(SMALL);
    table.match.hint();
    expect(isPerfect(table.play('enter 1,2; chart 0,3').match)).toBe(false);
  });
});

describe('a den', () => {
  const DEN = `
    @-.-.-.-W
    | |
    .-O # # #
  `;
  const den = () => trial(DEN, { biome: 'den' });

  test('the stench reaches two moves, and stops the ripple', () => {
    const table = den().play('chart 1,1; enter 0,2');
    expect([table.clues('0,1'), table.clues('0,2'), table.visited]).toEqual([
      'draft 1, reek 0',
      'draft 0, reek 1',
      '0,0 0,1 0,2 0,3 1,0',
    ]);
  });

  test('a miss is a slip, and a kill makes the room safe', () => {
    const table = den().play('shoot 1,1');
    expect([table.view.floor.slips.length, pitsLeft(table.view)]).toEqual([1, 0]);
    expect(table.play('shoot 0,4; enter 0,2').view.ending.outcome).toBe('solved');
  });

  test('a Wumpus that was walked in on must still be shot', () => {
    const table = den().play('chart 1,1; enter 0,2; enter 0,4');
    expect([table.view.ending, table.attempt('enter 0,4'), table.attempt('chart 0,4')]).toEqual([
      null,
      'shown-wumpus',
      'shown-wumpus',
    ]);
    expect(table.play('shoot 0,4').view.ending.outcome).toBe('solved');
  });
});
