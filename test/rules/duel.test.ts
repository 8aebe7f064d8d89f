import { describe, expect, test } from 'vitest';
import { BOUTS } from '../../src/content/bouts.ts';
import { playRound } from '../../src/core/rules/round.ts';
import { Table } from '../support/table.ts';

const duel = (given) => Table.generated({ mode: 'duel', ...given });

/** The most health that a winner can keep, by trying everything. It shares nothing with the advisor. */
function bestHealth({ view }) {
  const open = new Map([['', { hero: view.heroes[0], battle: view.battle }]]);
  let best = null;
  for (const { hero, battle } of open.values()) {
    for (const action of ['hit', 'guard', hero.potions && 'potion', hero.arrows && 'shoot'].filter(Boolean)) {
      const next = playRound(hero, battle, action, 'by-speed');
      const { foeHealth, round, stunned, foe } = next.battle;
      const { health, potions, arrows } = next.hero;
      if (foeHealth === 0) best = Math.max(best, health);
      else if (health > 0)
        open.set(`${[health, potions, arrows, foeHealth, round % foe.pattern.length, stunned]}`, next);
    }
  }
  return best;
}

function hitToTheEnd(game) {
  while (!game.view.ending) game.do('h');
  return game;
}

describe('the bouts', () => {
  const numbers = Array.from({ length: 12 }, (_, index) => index + 1);

  test.each(numbers)('the par of bout %i is the most health that a winner can keep', (bout) => {
    const game = duel({ bout });
    expect(bestHealth(game)).toBe(BOUTS[bout - 1].par);
    expect(game.view.fair).toBe(true);
  });

  test('Hit alone wins only the first two', () => {
    expect(numbers.filter((bout) => hitToTheEnd(duel({ bout })).view.ending.status === 'won')).toEqual([1, 2]);
  });

  test('the last is won at par with every kind of action', () => {
    const game = duel({ bout: 12 }).after('hhhgphgphaa');
    expect(game.view.ending).toEqual({ status: 'won', outcome: 'won-duel', winner: 0 });
    expect(game.hero.health).toBe(2);
  });
});

describe('the classic match', () => {
  test('sets the Barbarian against the Dragon, and is known to be lost', () => {
    const { view } = duel({ bout: 'classic' });
    expect(view.heroes).toMatchObject([{ name: 'Barbarian', strength: 5, defense: 3, health: 20, speed: 2 }]);
    expect(view.battle.foe).toMatchObject({ name: 'Dragon', strength: 7, defense: 4, health: 50, speed: 1 });
    expect(view.fair).toBe(false);
  });

  test('hitting every round, the Barbarian falls in round 5 with the Dragon at 45', () => {
    const { view } = hitToTheEnd(duel({ bout: 'classic' }));
    expect(view.battle).toMatchObject({ round: 5, foeHealth: 45 });
    expect(view.ending).toEqual({ status: 'lost', outcome: 'killed', winner: null });
  });
});

describe('a match of one’s own', () => {
  test('has the given figures, no arrows, and a foe that always strikes', () => {
    const { view } = duel({ hero: 'Ann:4,3,2,1', foe: 'Golem:5,2,7,8', potions: 9 });
    expect(view.heroes).toMatchObject([
      { name: 'Ann', strength: 4, defense: 3, health: 2, speed: 1, potions: 9, arrows: 0 },
    ]);
    expect(view.battle.foe).toMatchObject({
      name: 'Golem',
      strength: 5,
      defense: 2,
      health: 7,
      speed: 8,
      pattern: ['strike'],
    });
    expect(duel({ hero: 'ranger' }).hero.arrows).toBe(0);
  });

  test.each([
    ['A:1,0,10,2', 'B:1,0,10,1', 0, true],
    ['A:1,0,10,1', 'B:1,0,10,1', 0, false],
    ['A:1,0,10,1', 'B:1,0,10,1', 1, true],
    ['A:1,5,10,1', 'B:1,0,9999,1', 0, true],
    ['A:1,0,9999,2', 'B:1,0,9999,1', 9, true],
    ['A:1,0,9999,2', 'B:1,1,1,1', 9, false],
  ])('%s against %s with %i potions is known beforehand to be winnable: %s', (hero, foe, potions, winnable) => {
    expect(duel({ hero, foe, potions }).view.fair).toBe(winnable);
  });

  test('is a draw from the start when neither can hurt the other', () => {
    const game = duel({ hero: 'A:3,5,10,1', foe: 'B:5,3,10,1' });
    expect(game.view.ending).toEqual({ status: 'draw', outcome: 'stalemate', winner: null });
    expect(game.opening.at(-1).type).toBe('ended');
    expect(game.refusalOf('h')).toBe('game-over');
  });

  test.each(['B:6,3,10,1', 'B:5,2,10,1'])('is no draw when one can hurt the other: %s', (foe) => {
    expect(duel({ hero: 'A:3,5,10,1', foe }).view.ending).toBeNull();
  });
});

test('running away forfeits', () => {
  expect(duel({ bout: 1 }).after('r').view.ending).toEqual({ status: 'lost', outcome: 'fled', winner: null });
});
