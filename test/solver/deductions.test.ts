import { describe, expect, test } from 'vitest';
import { noteWords } from '../../src/text/notes.ts';
import { compareWithBruteForce } from '../balance/brute-force.ts';
import { foe } from '../support/maps.ts';
import { Table, withManyBatSeeds } from '../support/table.ts';

/** The plain note, then the full one. */
function notes(table: Table, place: string): string[] {
  return (['plain', 'full'] as const).map((level) => noteWords(table.advisor.note(table.cell(place), level)).join(' '));
}

describe('the five steps', () => {
  test('plain: no clue here clears the adjacent rooms, kind by kind', () => {
    const table = Table.drawn(`
      @-o-P
      | | |
      o-o-B
      |
      o-o-W`).after('e w s e');
    expect(notes(table, '2,0')).toEqual(['Safe', 'Safe']);
    expect(notes(table, '0,2')).toEqual(['Pit?', 'Pit']);
    expect(notes(table, '1,2')).toEqual(['Bats?', 'Bats']);
  });

  test('counted: a located pit explains a draft', () => {
    const table = Table.drawn(`
      @-o-P
      |   |
      o-o-o
          |
      W-o-o`).after('e w s e e');
    expect(notes(table, '2,2')).toEqual(['Pit?', 'Safe']);
    expect(table.advisor.exploration()).toBeNull();
    expect(table.advisor.hint().target).toBe(table.cell('2,2'));
  });

  /** Rooms 1,0 and 1,2 are both next to 1,1 and 2,1. Only 1,2 is also next to 1,3. */
  const sharedPair = (third: string) => `
    +-@-+ W
    |   | |
    o-P-o-${third}
    |   | |
    +-o-+ P`;

  test('compared: equal drafts clear the room that only one of them touches', () => {
    const table = Table.drawn(sharedPair('o')).after('w n e');
    expect(notes(table, '1,3')).toEqual(['Pit?', 'Safe']);
    expect(notes(table, '1,1')).toEqual(['Pit?', 'Pit?']);
    expect(table.hint()).toMatchObject({ target: table.cell('1,3'), clues: [table.cell('1,0'), table.cell('1,2')] });
  });

  test('compared: a greater draft puts a pit there', () => {
    expect(notes(Table.drawn(sharedPair('P')).after('w n e'), '1,3')).toEqual(['Pit?', 'Pit']);
  });

  test('one Wumpus: it is next to every stench', () => {
    const table = Table.drawn(`
      @-o-o
      | | |
      o-W-o
      | | |
      o-o-o`).after('e w s');
    expect(notes(table, '1,1')).toEqual(['Wumpus?', 'Wumpus']);
    expect(notes(table, '0,2')).toEqual(['Wumpus?', 'Safe']);
  });

  test('total: with every pit and roost located, a room that no clue touches has none', () => {
    const tables = withManyBatSeeds(60, '@-o-P\n|\nB-o-W').map((table) => table.after('e w s'));
    const carried = tables.filter((table) => table.view.rides.length === 1 && table.at === '0,0');
    expect(carried.length).toBeGreaterThan(0);
    for (const table of carried) expect(notes(table, '1,2')).toEqual(['Pit? Bats? Wumpus?', 'Wumpus?']);
  });
});

describe('what was witnessed', () => {
  test('a miss down a known path clears its room, and one down an unknown path clears nothing', () => {
    const fork = `
      @-o-o
      | |
      o W-o`;
    expect(notes(Table.drawn(fork).after('e E1'), '0,2')).toEqual(['Safe', 'Safe']);
    expect(notes(Table.drawn(fork).after('e E1'), '1,1')).toEqual(['Wumpus?', 'Wumpus']);
    expect(notes(Table.drawn(fork).after('E2 e'), '0,2')).toEqual(['Wumpus?', 'Wumpus?']);
  });

  test('a ride shows the bats, but not the pit beneath them', () => {
    const tables = withManyBatSeeds(100, 'o-@-Q\n  |\no-o-W').map((table) => table.after('e'));
    const carried = tables.filter((table) => table.view.rides.length === 1 && table.at === '0,1');
    expect(carried.length).toBeGreaterThan(0);
    for (const table of carried) expect(notes(table, '0,2')).toEqual(['Pit? Bats', 'Pit? Bats']);
  });

  test('the other player’s fall locates the pit', () => {
    const table = Table.drawn('@-P-2\n|   |\no-W-o').after('e');
    expect(notes(table, '0,1')).toEqual(['Pit', 'Pit']);
    expect(notes(table, '1,2')).toEqual(['Pit?', 'Safe']);
  });

  test('a hit down an unknown path makes every room safe from the Wumpus without locating it', () => {
    const table = Table.drawn('@-o-W\n|\na-o-o', { foes: { a: foe() } }).after('E2 e');
    expect(notes(table, '0,2')).toEqual(['Safe', 'Safe']);
    expect(table.advisor.hint().reason.kind).toBe('safe');
  });
});

test('no note disagrees with brute force over all placements', () => {
  const { notes, beyondPlain, wrong } = compareWithBruteForce(150);
  expect(wrong).toEqual([]);
  expect(notes).toBeGreaterThan(10_000);
  expect(beyondPlain).toBeGreaterThan(500);
}, 60_000);
