import { describe, expect, test } from 'vitest';
import { MONSTERS } from '../../src/content/bestiary.ts';
import { forecast } from '../../src/core/view/options.ts';
import { foe } from '../support/maps.ts';
import { Table, typesOf } from '../support/table.ts';

const holder = (prize) => foe({ health: 1, prize });

describe('prizes', () => {
  test.each([
    [{ kind: 'strength', amount: 1 }, { strength: 8 }],
    [{ kind: 'defense', amount: 1 }, { defense: 4 }],
    [{ kind: 'speed', amount: 3 }, { speed: 5 }],
    [
      { kind: 'health', amount: 10 },
      { health: 50, maxHealth: 50 },
    ],
    [{ kind: 'potion', amount: 1, upTo: 4 }, { potions: 3 }],
    [{ kind: 'arrows', amount: 2, upTo: 7 }, { arrows: 5 }],
    [
      { kind: 'sword', amount: 2 },
      { strength: 9, items: ['sword'] },
    ],
    [
      { kind: 'shield', amount: 1 },
      { defense: 4, items: ['shield'] },
    ],
  ])('%o gives %o and nothing else', (prize, gain) => {
    const game = Table.drawn('@-g', { foes: { g: holder(prize) } }).after('e');
    const before = { ...game.hero };
    expect(game.do('h').at(-1)).toMatchObject({ type: 'gained', prize, amount: prize.amount });
    expect(game.hero).toEqual({ ...before, ...gain });
  });

  test('add up, and each is won once', () => {
    const game = Table.drawn('@-g-g', { foes: { g: holder({ kind: 'strength', amount: 1 }) } });
    expect(game.after('eh eh ww ee').hero.strength).toBe(9);
  });

  test.each([
    [6, 7],
    [7, 7],
    [20, 20],
  ])('stop at their cap and never take away: %i arrows become %i', (arrows, expected) => {
    const foes = { g: holder({ kind: 'arrows', amount: 2, upTo: 7 }) };
    expect(Table.drawn('@-g', { foes, hero: { arrows } }).after('eh').hero.arrows).toBe(expected);
  });
});

describe('the dragon', () => {
  const foes = {
    s: holder({ kind: 'sword', amount: 2 }),
    t: holder({ kind: 'shield', amount: 1 }),
    d: foe({
      name: 'Dragon',
      strength: 10,
      defense: 5,
      health: 8,
      demands: ['sword', 'shield'],
      victory: 'slew-dragon',
    }),
  };
  const drawing = `
    s-@-t
      |
    W-d-o`;
  const unready = [
    ['s', ['sword', 'shield']],
    ['whe s', ['shield']],
    ['ehw s', ['sword']],
  ];

  test('shows its figures from the start, but not its room', () => {
    const { view } = Table.drawn(drawing, { foes });
    expect(view.finalFoe).toMatchObject({ strength: 10, defense: 5, health: 8, speed: 1 });
    expect(view.met.size).toBe(0);
  });

  test.each(unready)('after %s, kills on any action for want of %o', (actions, missing) => {
    for (const type of ['hit', 'guard', 'potion', 'shoot']) {
      const game = Table.drawn(drawing, { foes }).after(actions);
      expect(forecast(game.view, type)).toMatchObject({ deal: 0, take: 40 });
      expect(game.play({ type }).events.slice(1)).toMatchObject([
        { type: 'doomed', missing },
        { type: 'ended', status: 'lost', outcome: 'killed' },
      ]);
      expect(game.hero.health).toBe(0);
    }
  });

  test.each(unready)('after %s, lets the hero run', (actions) => {
    expect(Table.drawn(drawing, { foes }).after(`${actions} r`).hero).toMatchObject({ at: 1, health: 40, out: null });
  });

  test('is an ordinary battle with both relics, and slaying it wins, Wumpus or not', () => {
    const game = Table.drawn(drawing, { foes }).after('whe ehw s h');
    expect([game.hero.health, game.view.battle.foeHealth]).toEqual([34, 4]);
    expect(typesOf(game.do('h'))).toEqual(['chose', 'dealt', 'defeated', 'ended']);
    expect(game.view).toMatchObject({ wumpus: 'alive', ending: { status: 'won', outcome: 'slew-dragon', winner: 0 } });
  });
});

test('the Wumpus cannot be fought', () => {
  const { view } = Table.drawn('g-@-W', { foes: { g: foe() }, hero: { strength: 999, defense: 999 } }).after('e');
  expect(view).toMatchObject({ battle: null, ending: { outcome: 'eaten' } });
});

test('the Knight is sturdy, the Barbarian strong, and the Ranger fast with more arrows', () => {
  const heroes = ['knight', 'barbarian', 'ranger'].map(
    (hero) => Table.generated({ hero, fair: 'off', arrows: 3 }).hero,
  );
  const bestAt = (figure) => heroes.toSorted((a, b) => b[figure] - a[figure])[0].name;
  expect(['defense', 'strength', 'speed'].map(bestAt)).toEqual(['Knight', 'Barbarian', 'Ranger']);
  expect(heroes.map(({ arrows }) => arrows)).toEqual([3, 3, 5]);
});

test('twelve kinds of monster differ in their figures', () => {
  expect(
    new Set(MONSTERS.map(({ strength, defense, health, speed }) => `${[strength, defense, health, speed]}`)).size,
  ).toBe(12);
});
