import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DRAGONS, HEROES, MONSTERS, PRIZES } from '../../src/content/bestiary.ts';
import { waysToWin } from '../../src/core/advise/battle.ts';
import { nextFight } from '../../src/core/advise/fight-order.ts';
import { pick, randomStream } from '../../src/core/random.ts';
import { withPrize } from '../../src/core/rules/prizes.ts';
import { openBattle, potionHealing } from '../../src/core/rules/round.ts';
import { BATS, FOE_MOVES } from '../../src/core/rules/scenario.ts';
import { exitsOf, legalActionTypes } from '../../src/core/view/options.ts';
import { CLEARED } from '../../src/core/view/view.ts';
import { tellHint } from '../../src/text/hints.ts';
import { runs } from '../support/arbitraries.ts';
import { foe, QUEST } from '../support/maps.ts';
import { fixture, load, opened } from '../support/saves.ts';
import { Table, withManyBatSeeds } from '../support/table.ts';

const advice = (table: Table) => tellHint(table.view, table.hint());

/** Every action but a step into the bats, or a shot from afar. */
function choices({ view, hero }: Table) {
  if (view.battle) return legalActionTypes(view).map((type) => ({ type }));
  const exits = exitsOf(view, hero.at).filter(({ room }) => !(view.known[room] & BATS));
  const shots = exits.filter(({ room }) => hero.arrows > 0 && view.wumpus === 'alive' && !view.known[room]);
  return [
    ...exits.map(({ dir }) => ({ type: 'move', dir })),
    ...shots.map(({ dir }) => ({ type: 'shoot', dir, distance: 1 })),
    ...(legalActionTypes(view).includes('potion') ? [{ type: 'potion' }] : []),
  ];
}

/** Tries every line of play in the real game. */
function canBeWon(table: Table, tried = new Set()): boolean {
  const { view, hero } = table;
  if (view.ending) return view.ending.status === 'won';
  const { battle } = view;
  const fight = battle && [battle.foeHealth, battle.round % battle.foe.pattern.length, battle.stunned, view.retreat];
  const cleared = view.known.map((flags) => flags & CLEARED);
  const position = `${[hero.at, hero.health, hero.potions, hero.arrows, view.wumpus, fight, cleared]}`;
  if (tried.has(position)) return false;
  tried.add(position);
  return choices(table).some((action) => {
    table.step(action);
    const wins = canBeWon(table, tried);
    table.stepBack();
    return wins;
  });
}

test('the hints win a quest that needs a careful order of fights', () => {
  const match = opened(load(fixture('format-1/winnable-quest.json')));
  while (!match.view.ending) match.play(match.advisor.hint().action);
  expect(match.view.ending.outcome).toBe('slew-dragon');
});

const between = (min: number, max: number) => fc.integer({ min, max });
const pattern = fc.array(fc.constantFrom('strike', ...FOE_MOVES), { minLength: 1, maxLength: 3 });
const prize = fc.constantFrom(
  { kind: 'strength', amount: 1 },
  { kind: 'defense', amount: 1 },
  { kind: 'speed', amount: 2 },
  { kind: 'health', amount: 5 },
  { kind: 'potion', amount: 1, upTo: 2 },
  { kind: 'arrows', amount: 2, upTo: 2 },
);
const monster = (strength, health) =>
  fc.record({ strength, health, defense: between(0, 3), speed: between(1, 3), pattern, prize }).map(foe);
const small = monster(between(3, 6), between(3, 9));
const hero = fc.record({ health: between(8, 15), potions: between(0, 2), arrows: between(0, 2) });

/** The Wumpus lies behind `b`, and but for the bats `c` lies behind `a`. */
const CAVE = `
  W-b-@-a-c
      |   |
  s-o-o-B-o
    |
  d-o-o-o-o`;
const MEETS_ALL = 'wr er s w wr s wr n e e e nr w w';

test('after any fights, the hints win whenever some line of play does, and resign only when none does', () => {
  const quiet = { a: foe(), b: foe(), c: foe(), s: foe(), d: foe() };
  const ducks = (table: Table) => table.after('se').at === '1,3' && table.after('ew').at === '1,3';
  const batSeed = String(withManyBatSeeds(40, CAVE, { foes: quiet }).findIndex(ducks));
  const tally = { won: 0, resigned: 0 };
  const foes = fc.record({ a: small, b: small, c: small, s: small, d: monster(between(5, 9), between(12, 24)) });
  fc.assert(
    fc.property(foes, hero, fc.nat(), between(0, 14), ({ s, d, ...rest }, figures, seed, turns) => {
      const sword = { ...s, prize: { kind: 'sword', amount: 1 } };
      const dragon = { ...d, prize: null, demands: ['sword'], victory: 'slew-dragon' };
      const options = {
        foes: { ...rest, s: sword, d: dragon },
        hero: { strength: 4, defense: 1, ...figures },
        batSeed,
      };
      const table = Table.drawn(CAVE, options).after(MEETS_ALL);
      const random = randomStream(String(seed), 'fights');
      for (let turn = 0; turn < turns; turn++) {
        table.step(pick(random, choices(table)));
        if (table.view.ending) table.stepBack();
      }
      const isWinnable = canBeWon(table);
      while (!table.view.ending) {
        const { action, certain } = table.advisor.hint();
        if (isWinnable) expect(certain).toBe(true);
        expect(advice(table)).not.toMatch(/undefined|NaN|null| [ ,.:]/);
        table.step(action);
      }
      if (isWinnable) expect(table.view.ending.status).toBe('won');
      tally[table.view.ending.status === 'won' ? 'won' : 'resigned']++;
    }),
    { ...runs(80), unbiased: true },
  );
  expect(Math.min(tally.won, tally.resigned)).toBeGreaterThan(12);
}, 120_000);

/** Tries every order, every potion between fights and every way through each battle, unless more health has failed. */
function someOrderWins(fighter, foes, tried = new Map()): boolean {
  const position = `${[fighter.potions, fighter.arrows, foes.map(({ name }) => name)]}`;
  if (tried.get(position) >= fighter.health) return false;
  tried.set(position, fighter.health);
  const refreshed = { ...fighter, health: fighter.health + potionHealing(fighter), potions: fighter.potions - 1 };
  const beats = (next) => (left) => {
    const others = foes.filter((other) => other !== next);
    return next.victory || someOrderWins(withPrize({ ...fighter, ...left }, next.prize), others, tried);
  };
  return (
    foes.some((next) => waysToWin(fighter, openBattle(next), QUEST).some(beats(next))) ||
    (fighter.potions > 0 && someOrderWins(refreshed, foes, tried))
  );
}

test('among real monsters, the planner needs no more health than trying everything does', () => {
  const { trophy, ...held } = PRIZES;
  const prizes = fc.array(fc.constantFrom(...Object.values(held), PRIZES.health, PRIZES.potion), {
    minLength: 5,
    maxLength: 5,
  });
  const monsters = fc.shuffledSubarray([...MONSTERS], { minLength: 5, maxLength: 5 });
  const heroes = fc.constantFrom(...Object.values(HEROES));
  let thresholds = 0;
  fc.assert(
    fc.property(heroes, monsters, prizes, between(0, 4), between(0, 3), (kind, kinds, hoard, potions, arrows) => {
      const dragon = { ...DRAGONS.normal, victory: 'slew-dragon' as const };
      const foes = [...kinds.map((next, index) => ({ ...next, prize: hoard[index] })), dragon];
      const opponents = foes.map((next, room) => ({ room, foe: next }));
      const fighter = (health) => ({ ...kind, health, maxHealth: kind.health, potions, arrows, focus: 0, items: [] });
      let least = 1;
      while (least <= kind.health && !nextFight(fighter(least), opponents, QUEST)) least++;
      if (least > 1) expect(someOrderWins(fighter(least - 1), foes)).toBe(false);
      if (least <= kind.health) expect(someOrderWins(fighter(least), foes)).toBe(true);
      thresholds += Number(least > 1 && least <= kind.health);
    }),
    { ...runs(12), unbiased: true },
  );
  expect(thresholds).toBeGreaterThan(1);
}, 120_000);

describe('the reasons', () => {
  const dragon = (changes) => foe({ name: 'Dragon', victory: 'slew-dragon', ...changes });
  const unarmed = { arrows: 0, potions: 0 };

  test('to run from a fight that would spoil a sure win', () => {
    const foes = { a: foe({ health: 30 }), d: dragon({ strength: 15 }) };
    const table = Table.drawn('a-@-d-W', { foes, hero: unarmed }).after('er w h');
    expect(advice(table)).toBe(
      'Run away, which is free: beating the Orc now would take you from 38 health to 32, and lose you a sure win. ' +
        'First fight the Dragon in room 0,2: you can win with 2 health left.',
    );
  });

  test('to run from a foe that is too strong', () => {
    const table = Table.drawn('o-@-d-W', { foes: { d: dragon({ strength: 30 }) }, hero: { arrows: 0, potions: 1 } });
    expect(advice(table.after('e'))).toMatch(
      /^Run away: beating the Dragon would cost at least 81 health, and with 40 left and 1 potion you are 22 short/,
    );
  });

  test('to resign, once even the Wumpus’s prize would not do', () => {
    const table = Table.drawn('@-d-W', { foes: { d: dragon({ strength: 90 }) } }).after('er');
    expect(advice(table)).toBe('Resign, or undo some moves: no order of fights leaves you able to beat the Dragon.');
  });

  test('to resign the classic match, with nothing to undo', () => {
    expect(advice(Table.generated({ mode: 'duel', bout: 'classic' }))).toMatch(
      /^Resign: this match cannot be won, however it is played, as beating the Dragon would cost at least 196 health/,
    );
  });

  test.each([
    [14, /^Resign/],
    [15, /The hints are not sure/],
  ])('with %i monsters met', (monsters, said) => {
    const rooms = (first: string, rest: string) => [first, ...Array(monsters).fill(rest)];
    const drawing = [rooms('@', 'o').join('-'), rooms('|', '|').join(' '), rooms('d', 'a').join(' ')].join('\n');
    const foes = { a: foe({ prize: { kind: 'potion', amount: 1, upTo: 4 } }), d: dragon({ strength: 90 }) };
    expect(advice(Table.drawn(drawing, { foes }).after(`sr${'esr'.repeat(monsters)}`))).toMatch(said);
  });
});
