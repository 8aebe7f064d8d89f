import { describe, expect, test } from 'vitest';
import { EAST } from '../../src/core/cave/grid.ts';
import { WUMPUS } from '../../src/core/rules/scenario.ts';
import { foe, QUEST } from '../support/maps.ts';
import { Table } from '../support/table.ts';

/** The distances at which a shot east from the start kills. */
function killingDistances(drawing: string): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((distance) => Table.drawn(drawing).do(`E${distance}`)[0].hit);
}

describe('an arrow', () => {
  test('kills only where it comes down at exactly its distance', () => {
    expect(killingDistances('@-o-W-o-o')).toEqual([2]);
    expect(killingDistances('@-o-o-o-o-o-o-o-o-W')).toEqual([9]);
    expect(killingDistances('@-o-o-o-o-o-o-o-o-o-W')).toEqual([]);
  });

  test('that breaks in the Wumpus’s room does not kill', () => {
    expect(killingDistances('@-W')).toEqual([1]);
  });

  test('follows tunnels round bends, counts only rooms, and leaves a room opposite where it came in', () => {
    const drawing = `
      @-+ o
        | |
      o-o-o
        | |
      W-+ o`;
    expect(killingDistances(drawing)).toEqual([2]);
  });

  test('breaks in a room with no exit opposite', () => {
    const drawing = `
      @-o
        |
      o-W`;
    expect(killingDistances(drawing)).toEqual([]);
  });

  test('goes round a wrapped cave, past the shooter', () => {
    expect(killingDistances('@-W-o-')).toEqual([1, 4, 7]);
  });

  test('flies on through a tunnel that returns to a room on its way', () => {
    const drawing = `
      o-o W-o
      |   |
      @-+-o-+
      |   | |
      o-o +-+`;
    expect(killingDistances(drawing)).toEqual([3]);
  });

  test('passes over pits, bats and foes', () => {
    expect(Table.drawn('@-P-B-g-W', { foes: { g: foe() } }).do('E4')[0].hit).toBe(true);
  });

  test('hurts no foe, no other player and not the shooter', () => {
    expect(Table.drawn('@-g-W', { foes: { g: foe() } }).after('E1 e').view.battle.foeHealth).toBe(20);
    const unhurt = { health: 40, out: null };
    expect(Table.drawn('@-2-W-').after('E1 E3').view.heroes).toMatchObject([unhurt, unhurt]);
  });

  test.each([0, 10, -1, 1.5, Number.NaN])('cannot fly %d rooms', (distance) => {
    const game = Table.drawn('@-W');
    expect(game.play({ type: 'shoot', dir: EAST, distance })).toEqual({ refusal: 'bad-distance' });
    expect(game.hero.arrows).toBe(3);
  });

  test('needs an aim outside battle', () => {
    expect(Table.drawn('@-W').refusalOf('a')).toBe('needs-aim');
  });
});

describe('the shooter', () => {
  test('sees the flight only along known passages, and learns nothing from a miss beyond them', () => {
    const game = Table.drawn('@-o-+-o-o-W');
    expect(game.do('E3')).toEqual([
      { type: 'shot', player: 0, from: 0, steps: [EAST], to: 1, distance: 3, hit: false, arrows: 2 },
    ]);
    expect(game.lit).toEqual(['0,0', '0,1']);
    expect(game.view.misses).toEqual([]);
  });

  test('clears a room with a miss whose whole path is known', () => {
    const game = Table.drawn('@-o-+-o-o-W').after('ew');
    expect(game.do('E2')[0]).toMatchObject({ steps: [EAST, EAST, EAST], to: 3 });
    expect(game.view.misses).toEqual([3]);
  });

  test('clears no room with an arrow that is seen to break', () => {
    expect(Table.drawn('o-@-W').after('we W2').view.misses).toEqual([]);
  });

  test('learns where the Wumpus lies only from a hit along known passages', () => {
    expect(Table.drawn('@-W', { rules: QUEST }).after('E1').view.known[1]).toBe(WUMPUS);
    expect([...Table.drawn('@-o-W', { rules: QUEST }).after('E2').view.known.slice(1)]).toEqual([0, 0]);
  });
});

describe('the last arrow', () => {
  const hero = { arrows: 1 };

  test('wins a hunt if it hits', () => {
    const { ending } = Table.drawn('o-@-W', { hero }).after('E1').view;
    expect(ending).toEqual({ status: 'won', outcome: 'slew-wumpus', winner: 0 });
  });

  test('loses a hunt if it misses', () => {
    const { ending } = Table.drawn('o-@-W', { hero }).after('W1').view;
    expect(ending).toEqual({ status: 'lost', outcome: 'no-arrows', winner: null });
  });

  test('does not lose a quest', () => {
    const game = Table.drawn('o-@-W', { hero, rules: QUEST }).after('W1');
    expect(game.view.ending).toBeNull();
    expect(game.refusalOf('E1')).toBe('no-arrows');
  });
});
