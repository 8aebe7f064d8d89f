import { describe, expect, test } from 'vitest';
import { nextMove } from '../../src/core/rules/round.ts';
import { forecast, legalActionTypes } from '../../src/core/view/options.ts';
import { foe } from '../support/maps.ts';
import { Table, typesOf, withManyBatSeeds } from '../support/table.ts';

/** The hero has strength 7, defense 3, health 40 and speed 2; the foe 5, 1, 20 and 1. */
function battle(changes = {}, hero = {}) {
  return Table.drawn('@-g-o', { foes: { g: foe(changes) }, hero }).after('e');
}

const healths = (game) => [game.hero.health, game.view.battle.foeHealth];
const SLOWER_AND_FASTER = [1, 9];

describe('meeting a foe', () => {
  test('shows the room’s clues and exits, the foe and its prize', () => {
    const prize = { kind: 'speed', amount: 3 };
    const game = Table.drawn('@-g-P', { foes: { g: foe({ prize }) } });
    expect(game.view.met.size).toBe(0);
    expect(game.do('e')).toMatchObject([
      { type: 'moved' },
      { type: 'sensed', clues: [{ kind: 'draft', count: 1 }, { count: 0 }, { count: 0 }] },
      { type: 'met', foe: { prize } },
    ]);
    expect(game.exitsAt('0,1')).toBe('ew');
    expect(game.view.met.get(1).prize).toEqual(prize);
  });

  test('bars the way until the battle is won', () => {
    const game = battle();
    for (const action of ['e', 'w', 'E1']) expect(game.refusalOf(action)).toBe('in-battle');
    expect(game.after('hhhh e').at).toBe('0,2');
    expect(typesOf(game.do('w'))).toEqual(['moved', 'sensed']);
  });

  test('offers what the hero can pay for', () => {
    expect(legalActionTypes(battle().view)).toEqual(['hit', 'guard', 'potion', 'shoot', 'run']);
    const poor = battle({}, { potions: 0, arrows: 0 });
    expect(legalActionTypes(poor.view)).toEqual(['hit', 'guard', 'run']);
    expect(['p', 'a', 'd'].map((action) => poor.refusalOf(action))).toEqual(['no-potions', 'no-arrows', 'not-offered']);
    expect(forecast(poor.view, 'potion')).toBeNull();
  });

  test('battle actions are refused outside one', () => {
    for (const action of 'hgrd') expect(battle().after('r').refusalOf(action)).toBe('no-battle');
  });
});

describe('a round', () => {
  test('damage is strength minus defense, never below 0', () => {
    expect(healths(battle().after('h'))).toEqual([38, 14]);
    expect(healths(battle({ strength: 2, defense: 8 }).after('h'))).toEqual([40, 20]);
  });

  test.each([
    [1, ['dealt', 'foe-acted']],
    [2, ['foe-acted', 'dealt']],
    [3, ['foe-acted', 'dealt']],
  ])('the faster acts first, and the foe on a tie: speed 2 against %i', (speed, order) => {
    expect(typesOf(battle({ speed }).do('h'))).toEqual(['chose', ...order]);
  });

  test('a defeated foe does not act', () => {
    const game = battle({ health: 6 });
    expect(typesOf(game.do('h'))).toEqual(['chose', 'dealt', 'defeated']);
    expect(game.hero.health).toBe(40);
  });

  test.each([...'hpa'])('a defeated hero does not act: %s', (action) => {
    const game = battle({ health: 1, speed: 9, strength: 99 });
    expect(typesOf(game.do(action))).toEqual(['chose', 'foe-acted', 'ended']);
    expect(game.hero).toMatchObject({ health: 0, potions: 2, arrows: 3 });
    expect(game.view.ending).toEqual({ status: 'lost', outcome: 'killed', winner: null });
  });

  test('a foe announces its pattern and repeats it', () => {
    const game = battle({ health: 99, pattern: ['strike', 'wind-up', 'heavy', 'brace'] });
    const rounds = [...'hhhhh'].map((hit) => [nextMove(game.view.battle), ...healths(game.after(hit))]);
    expect(rounds).toEqual([
      ['strike', 38, 93],
      ['wind-up', 38, 87],
      ['heavy', 31, 81],
      ['brace', 31, 76],
      ['strike', 29, 70],
    ]);
  });

  test.each(SLOWER_AND_FASTER)('brace doubles defense against Hit, at speed %i', (speed) => {
    expect(healths(battle({ speed, defense: 3, pattern: ['brace'] }).after('h'))).toEqual([40, 19]);
  });

  test('Shoot spends an arrow and ignores defense, even braced', () => {
    const game = battle({ defense: 50, pattern: ['brace'] }).after('a');
    expect([game.view.battle.foeHealth, game.hero.arrows]).toEqual([13, 2]);
  });
});

describe('Guard', () => {
  test.each(SLOWER_AND_FASTER)('halves the damage, rounded up, for this round only, at speed %i', (speed) => {
    const game = battle({ speed, strength: 8 });
    expect(healths(game.after('g'))).toEqual([37, 20]);
    expect(healths(game.after('h'))).toEqual([32, 14]);
  });

  test.each(SLOWER_AND_FASTER)('against a heavy blow costs the foe its next move, at speed %i', (speed) => {
    const game = battle({ speed, pattern: ['heavy', 'brace', 'strike'] }).after('g');
    expect([nextMove(game.view.battle), ...healths(game)]).toEqual(['stunned', 36, 20]);
    expect([...healths(game.after('h')), nextMove(game.view.battle)]).toEqual([36, 14, 'strike']);
  });

  test('against a heavy blow that was lost stuns no further', () => {
    expect(nextMove(battle({ pattern: ['heavy'] }).after('gg').view.battle)).toBe('heavy');
  });
});

describe('Potion', () => {
  const ogre = { strength: 28, health: 6, pattern: ['strike', 'wind-up'] };

  test('restores half of full health, rounded up', () => {
    expect(battle(ogre, { health: 41 }).after('gggp').hero).toMatchObject({ health: 41 - 26 + 21, potions: 1 });
  });

  test('heals no higher than full health', () => {
    expect(battle(ogre).after('gp').hero.health).toBe(40);
  });

  test('is drunk before a slower foe strikes, and after a faster one', () => {
    expect(battle().do('p').slice(1)).toMatchObject([
      { type: 'drank', healed: 0, health: 40 },
      { type: 'foe-acted', damage: 2, health: 38 },
    ]);
    expect(battle({ speed: 9 }).do('p').slice(1)).toMatchObject([
      { type: 'foe-acted', damage: 2, health: 38 },
      { type: 'drank', healed: 2, health: 40 },
    ]);
  });

  test('works outside battle, but is not wasted on full health', () => {
    const game = battle({ ...ogre, speed: 9 }).after('h');
    expect(game.do('p')).toEqual([{ type: 'drank', healed: 20, health: 35, player: 0 }]);
    expect(game.after('p').hero).toMatchObject({ health: 40, potions: 0 });
    expect(battle().after('r').refusalOf('p')).toBe('full-health');
  });
});

describe('Run away', () => {
  test.each(SLOWER_AND_FASTER)('costs nothing and returns to the previous room, at speed %i', (speed) => {
    const drawing = `
      @-+
        |
      o-g`;
    const game = Table.drawn(drawing, { foes: { g: foe({ speed, strength: 99 }) } }).after('e r');
    expect(game.hero).toMatchObject({ at: 0, health: 40, potions: 2, arrows: 3 });
    expect(game.view).toMatchObject({ battle: null, ending: null });
  });

  test('does not wake the previous room’s bats', () => {
    const ducked = withManyBatSeeds(40, '@-B-g', { foes: { g: foe() } }).filter((game) => game.after('e').at === '0,1');
    expect(new Set(ducked.map((game) => `${typesOf(game.after('e').do('r'))} ${game.at}`))).toEqual(
      new Set(['chose,fled 0,1']),
    );
  });

  test('lets the foe recover and restart its pattern, while the hero stays hurt', () => {
    const game = battle({ pattern: ['strike', 'heavy', 'brace'] }).after('hg r e');
    expect([...healths(game), nextMove(game.view.battle)]).toEqual([34, 20, 'strike']);
  });
});

test.each([
  ['hit', { deal: 6, take: 7, heal: 0 }],
  ['guard', { deal: 0, take: 4, heal: 0 }],
  ['potion', { deal: 0, take: 7, heal: 7 }],
  ['shoot', { deal: 7, take: 7, heal: 0 }],
  ['run', { deal: 0, take: 0, heal: 0 }],
])('the forecast for %s is exact and changes nothing', (type, figures) => {
  const game = battle({ speed: 9, pattern: ['heavy'] });
  expect(forecast(game.view, type)).toMatchObject(figures);
  expect(healths(game)).toEqual([40, 20]);
  game.play({ type });
  expect(game.hero.health).toBe(40 - figures.take + figures.heal);
  expect(game.view.battle?.foeHealth ?? 20).toBe(20 - figures.deal);
});
