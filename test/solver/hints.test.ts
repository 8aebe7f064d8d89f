import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { RELICS } from '../../src/core/rules/scenario.ts';
import { tellHindsight } from '../../src/text/hindsight.ts';
import { tellHint, tellNudge } from '../../src/text/hints.ts';
import { act, followHints } from '../balance/guide.ts';
import { caveSettings, runs } from '../support/arbitraries.ts';
import { foe } from '../support/maps.ts';
import { wander } from '../support/play.ts';
import { Table, withManyBatSeeds } from '../support/table.ts';

const advice = (table: Table) => tellHint(table.view, table.advisor.explainedHint());
const hindsight = (table: Table) => tellHindsight(table.view, table.hindsight());

describe('in a hunt', () => {
  const FORK = `
    @-o-o
      |
    o-W-o`;

  test('the first press names the clue and not the move', () => {
    const table = Table.drawn(FORK);
    expect(tellNudge(table.view, table.advisor.explainedHint())).toBe(
      'Look at room 0,0: which hazards can you rule out nearby?',
    );
    expect(advice(table)).toBe('Go east to room 0,1: it is safe, because room 0,0 next to it has no clue at all.');
  });

  test('each suspect is shot in turn where the arrows cover them', () => {
    const table = Table.drawn(FORK, { hero: { arrows: 2 } }).after('e');
    expect(advice(table)).toBe(
      'Shoot 1 room east, into room 0,2: the Wumpus is in room 0,2 or room 1,1, and you have an arrow for each.',
    );
    expect(advice(table.after('E1'))).toBe(
      'Shoot 1 room south, into room 1,1: no other room fits what is known of the Wumpus.',
    );
  });

  test('a shot that they do not cover is called a gamble', () => {
    const table = Table.drawn(FORK, { hero: { arrows: 1 } }).after('e');
    expect(table.advisor.hint().certain).toBe(false);
    expect(advice(table)).toMatch(/^Nothing is proven, so shoot .* a chance of 1 in 2\.$/);
  });

  test('the least risky room comes with its odds', () => {
    // One pit lies among two rooms in the west, and one among three in the east.
    const table = Table.drawn(`
      o-o o-o-o
      |     |
      P-o-@-o-P
        |   |
      W-o o-o-o`).after('e w w');
    expect(table.advisor.hint().certain).toBe(false);
    expect(advice(table)).toBe(
      'Nothing is proven safe, so go east and on, 3 moves in all, to room 0,3: it may hold a pit, but is the least ' +
        'risky room, with a risk of death of about 33%.',
    );
  });

  test('a hunter walled in by pits is told to resign', () => {
    expect(Table.drawn('@-P-W').advisor.hint()).toMatchObject({ action: { type: 'resign' }, certain: false });
  });

  test('hindsight says whether the fatal room could have been known', () => {
    expect(hindsight(Table.drawn('@-o-P\n|\no-o-W').after('e e'))).toBe(
      'You could have known: room 0,2 had to hold a pit. A (room 0,1) counts one pit, and has only one room left where ' +
        'it can be. So that room (room 0,2) holds a pit. Room 1,0 was safe, because room 0,0 next to it has no clue at all.',
    );
    expect(hindsight(Table.drawn('P-@-o-W').after('w'))).toMatch(/^The clues did not settle room 0,0: .* about 50%/);
  });
});

describe('in a quest', () => {
  const foes = {
    s: foe({ name: 'Orc', prize: { kind: 'sword', amount: 2 } }),
    h: foe({ name: 'Ogre', prize: { kind: 'shield', amount: 1 } }),
    d: foe({ name: 'Dragon', demands: RELICS, victory: 'slew-dragon' }),
  };

  test('a foe that blocks the only way is fought, after the potion that it needs', () => {
    const table = Table.drawn('@-s-h-d-W', { foes }).after('e');
    expect(table.advisor.hint().action.type).toBe('hit');
    table.do(`${'g'.repeat(35)}r`);
    expect(advice(table)).toMatch(/^Drink a potion now, .* the Orc, which blocks the way\.$/);
    expect(advice(table.after('p'))).toMatch(/^Go east to room 0,1 and fight the Orc, which blocks the way/);
  });

  test('the dragon is fled until the relics are won', () => {
    expect(advice(Table.drawn('h-s-@-d-W', { foes }).after('e'))).toMatch(
      /^Run away: the Dragon kills anyone who lacks the sword and shield\. First search the rooms that are safe/,
    );
  });

  test('the located Wumpus is shot and its prize fetched', () => {
    const table = Table.drawn('W-o-@-s-h-d', { foes }).after('w');
    expect(advice(table)).toMatch(/^Shoot 1 room west/);
    expect(advice(table.after('W1'))).toBe('Go west to room 0,0: the Wumpus lies dead there, with its prize.');
  });

  test('a costly fight for arrows comes before resigning, where the Wumpus’s prize may still win', () => {
    const table = Table.drawn('W-o-o-@\n    | |\nd-o-o a', {
      foes: {
        a: foe({ strength: 9, prize: { kind: 'arrows', amount: 1 } }),
        d: foe({ name: 'Dragon', defense: 8, health: 10, victory: 'slew-dragon' }),
      },
      hero: { arrows: 0, potions: 0 },
    });
    while (!table.view.ending) table.step(table.advisor.hint().action);
    expect(table.view.ending.outcome).toBe('slew-dragon');
  });

  test('a hero whom bats have dropped behind the dragon rides again, even where no drop can kill', () => {
    const options = { foes: { s: foes.s, d: { ...foes.d, demands: ['sword' as const] } } };
    const stranded = withManyBatSeeds(60, 'W-@-B-s-d-o-B', options).filter(
      (table) => table.after('W1 w e e').at === '0,5',
    );
    expect(stranded.length).toBeGreaterThan(2);
    for (const table of stranded) {
      while (!table.view.ending) table.step(table.advisor.hint().action);
      expect(table.view.ending.outcome).toBe('slew-dragon');
    }
  });
});

test.each([
  [2, 'resigned'],
  [3, 'died-slaying'],
  [9999, 'slew-dragon'],
])('a slayer with %i health who follows the hints ends as %s', (health, outcome) => {
  const { scenario } = Table.generated({ mode: 'slayer', health }).record();
  const game = new Game(scenario);
  followHints(scenario, game);
  expect(game.view.ending.outcome).toBe(outcome);
});

test('from any position the hints are legal, can be told, and lead to an end', () => {
  fc.assert(
    fc.property(caveSettings(7), fc.nat(), fc.nat(60), (given, seed, turns) => {
      const table = wander(Table.generated({ ...given, fair: false }), seed, turns);
      const told = [];
      while (!table.view.ending && told.length < 2000) {
        const hint = table.advisor.explainedHint();
        told.push(tellNudge(table.view, hint), tellHint(table.view, hint));
        expect(table.step(hint.action)).toHaveProperty('events');
      }
      expect(table.view.ending).not.toBeNull();
      expect(told.join('\n')).not.toMatch(/undefined|NaN| [ ,.:]/);
    }),
    { ...runs(200), unbiased: true },
  );
}, 60_000);

test('asking for hints along the way changes no later hint', () => {
  for (const given of [{ mode: 'quest' }, { mode: 'hunt', rows: 40, cols: 40, fair: false, bats: 200 }]) {
    const table = Table.generated(given);
    const { scenario } = table.record();
    for (let turn = 0; turn < 400 && !table.view.ending; turn++) {
      const hint = table.advisor.explainedHint();
      if (turn % 7 === 0) {
        const unasked = new Game(scenario);
        for (const action of table.actions) act(unasked, action);
        expect(unasked.advisor.explainedHint()).toEqual(hint);
      }
      table.step(hint.action);
    }
  }
}, 60_000);
