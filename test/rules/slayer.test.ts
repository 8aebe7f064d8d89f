import { describe, expect, test } from 'vitest';
import { randomStream } from '../../src/core/random.ts';
import { legalActionTypes } from '../../src/core/view/options.ts';
import { buildSlayer, placeMonsters } from '../../src/modes/builders/slayer.ts';
import { isValidEncounterOption, isValidMoveOption } from '../../src/text/slayer.ts';
import { legalSettings, Table } from '../support/table.ts';

/** The sword's guard at 0,1, the shield's at 0,2 and the dragon at 1,0. */
function slayer(health = 5) {
  const settings = legalSettings({ mode: 'slayer', health });
  const occupants = new Uint8Array(16);
  occupants.set([0, 1, 2, 0, 3]);
  return new Table(settings, { ...buildSlayer(settings), occupants });
}

const ARMED_AT_THE_DRAGON = 'eh eh ww s';

describe('the dungeon', () => {
  test('is an open 4x4 grid without hazards, entered at 0,0 with 5 health', () => {
    const game = Table.generated({ mode: 'slayer' });
    expect(game.view).toMatchObject({
      rows: 4,
      cols: 4,
      wrap: false,
      wumpus: 'none',
      totals: { pits: 0, bats: 0, foes: 3 },
    });
    expect(game.hero).toMatchObject({ at: 0, health: 5, items: [] });
  });

  test('has an outer wall, and its corners are rooms', () => {
    const game = slayer();
    expect([game.refusalOf('n'), game.refusalOf('w')]).toEqual(['wall', 'wall']);
    expect(game.after('eh sss w').at).toBe('3,0');
  });

  test('holds its three monsters in any three cells but the first', () => {
    const used = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const occupants = placeMonsters(9, randomStream(`${seed}`, 'contents'));
      expect([...occupants.toSorted()]).toEqual([0, 0, 0, 0, 0, 0, 1, 2, 3]);
      used.add(occupants.indexOf(3));
    }
    expect([...used].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });
});

describe('a guard', () => {
  test('allows doing nothing, hitting and running', () => {
    expect(legalActionTypes(slayer().after('e').view)).toEqual(['wait', 'hit', 'run']);
    expect(slayer().after('e').refusalOf('g')).toBe('not-offered');
  });

  test('takes one health from whoever does nothing, to the death', () => {
    const game = slayer().after('e dddd');
    expect(game.hero.health).toBe(1);
    expect(game.after('d').view.ending.outcome).toBe('killed');
  });

  test('trades a blow as it falls, gives up its item and leaves an empty room', () => {
    const game = slayer().after('eh');
    expect(game.hero).toMatchObject({ health: 4, items: ['sword'] });
    expect(game.after('we').view.battle).toBeNull();
  });

  test('can take the hero with it', () => {
    expect(slayer(1).after('eh').view.ending).toEqual({ status: 'lost', outcome: 'killed', winner: null });
  });

  test('lets the hero run to the previous room', () => {
    expect(slayer().after('eh e r').hero).toMatchObject({ at: 1, health: 4 });
  });
});

describe('the dragon', () => {
  test.each(['s h', 's d', 'eh w s h', 'eh w s d'])('kills a hero who lacks an item: %s', (actions) => {
    const game = slayer(9999).after(actions);
    expect([game.hero.health, game.view.ending.outcome]).toEqual([0, 'killed']);
  });

  test('takes two health from an armed hero who does nothing, and health stops at 0', () => {
    const game = slayer().after(ARMED_AT_THE_DRAGON);
    expect(game.after('d').hero.health).toBe(1);
    expect([game.after('d').hero.health, game.view.ending.outcome]).toEqual([0, 'killed']);
  });

  test.each([
    [5, 1, 'slew-dragon'],
    [4, 0, 'died-slaying'],
    [3, 0, 'died-slaying'],
  ])('falls to one hit: from %i health, %i is left and the game is won as %s', (health, left, outcome) => {
    const game = slayer(health).after(`${ARMED_AT_THE_DRAGON} h`);
    expect([game.hero.health, game.view.ending]).toEqual([left, { status: 'won', outcome, winner: 0 }]);
  });

  test('is known to be out of reach with less than 3 health', () => {
    expect([1, 2, 3].map((health) => slayer(health).view.fair)).toEqual([false, false, true]);
  });
});

test('the validators accept their own letters in either case, and nothing else', () => {
  const options = [...'abcdelruABCDELRU', '', 'ab', 'constructor'];
  expect(options.filter(isValidMoveOption).join('')).toBe('dlruDLRU');
  expect(options.filter(isValidEncounterOption).join('')).toBe('abcABC');
});
