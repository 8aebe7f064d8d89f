import { describe, expect, test } from 'vitest';
import { HERO_KINDS, monster, PRIZES } from '../../src/content/bestiary.ts';
import { FITTINGS, FOCUS_WORTH, STAGES } from '../../src/content/descent.ts';
import { OMENS } from '../../src/content/omens.ts';
import { PIT_FED } from '../../src/content/powers.ts';
import { randomStream } from '../../src/core/random.ts';
import { drawRun } from '../../src/generate/descent.ts';
import { fittedTo, usualCost } from '../../src/generate/descent-costs.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import { pricedGuardian, pricedMonster, usualWorth } from '../../src/generate/descent-prices.ts';
import { levelsOf } from '../support/floor-games.ts';

const omen = (id) => OMENS.find((each) => each.id === id);
const meeting = (id = 'surge', hero = 'knight') => ({ hero, stage: STAGES[1], omen: omen(id) });
const WOLF = { ...monster('wolf'), strength: 11, health: 24 };

test('a monster’s usual cost counts the omen and its trait', () => {
  const plain = usualCost(WOLF, meeting());
  expect(usualCost(WOLF, meeting('slumber'))).toBe(usualCost({ ...WOLF, strength: 12 }, meeting()));
  expect(usualCost({ ...WOLF, trait: PIT_FED }, meeting())).toBe(usualCost({ ...WOLF, strength: 13 }, meeting()));
  expect(usualCost(WOLF, meeting('slumber'))).toBeGreaterThan(plain);
  expect(usualCost(WOLF, meeting(), true)).toBeLessThan(plain);
});

test.each([0, 9, 14, 20, 500])('a monster fitted to cost %i has the nearest strength allowed', (cost) => {
  const miss = (foe) => Math.abs(usualCost(foe, meeting()) - cost);
  const misses = FITTINGS.map((more) => miss({ ...WOLF, strength: WOLF.strength + more }));
  expect(miss(fittedTo(cost, WOLF, meeting()))).toBe(Math.min(...misses));
});

test('a better prize has a harder monster', () => {
  const strengthFor = (prize) => pricedMonster(WOLF, prize, meeting(), [], () => 0).strength;
  expect(strengthFor(PRIZES.strength)).toBeGreaterThan(strengthFor({ ...PRIZES.arrows, amount: 3 }));
});

test('a guardian is eased only if it costs too much', () => {
  const cost = usualCost(WOLF, meeting());
  expect(pricedGuardian(WOLF, cost, meeting()).strength).toBe(WOLF.strength);
  expect(pricedGuardian(WOLF, cost / 2, meeting()).strength).toBeLessThan(WOLF.strength);
});

describe.each(HERO_KINDS)('in runs of a %s', (hero) => {
  const floors = layOutRun('prices', 0);
  const cast = (index, rank = 0) => levelsOf(drawRun(floors, randomStream('prices', `${index}`), hero, rank));
  const runs = Array.from({ length: 12 }, (_, index) => cast(index));

  test('nine forks in ten are within 5 health of even, and worth taking either way', () => {
    const forks = runs.flat().flatMap(({ foes, floor }) => {
      const here = { hero, stage: STAGES[floor.number - 1], omen: floor.omen };
      const { fights } = here.stage;
      return foes
        .filter(({ ransom }) => ransom)
        .map((foe) => ({
          fight: usualWorth(foe.prize, here) - fights.paid * usualCost(foe, here),
          sneak: usualWorth(foe.ransom, here) - foe.wariness * FOCUS_WORTH[hero],
        }));
    });
    const fair = forks.filter(({ fight, sneak }) => Math.abs(fight - sneak) <= 5 && Math.min(fight, sneak) > 0);
    expect(fair.length / forks.length).toBeGreaterThanOrEqual(0.9);
  });

  test('no sentry gives Focus that the stairs would take', () => {
    const stakes = runs
      .flat()
      .flatMap(({ foes, floor }) => (floor.omen.id === 'surge' ? foes.flatMap(({ stake }) => stake ?? []) : []));
    expect(new Set(stakes.map(({ focus }) => focus))).toEqual(new Set([0]));
  });

  test('the prizes of a pair differ in kind', () => {
    const samey = floors.map((floor) => ({
      ...floor,
      prizes: floor.prizes.map(() => PRIZES.health).with(0, PRIZES.speed),
    }));
    for (const { foes } of drawRun(samey, randomStream('prices', 'pairs'), hero, 0).run.levels) {
      const kinds = foes.filter(({ role }) => role === 'paired').map(({ prize }) => prize.kind);
      expect(kinds.sort()).toEqual(['health', 'speed']);
    }
  });

  test('no kind of monster guards two stairs', () => {
    for (const levels of runs) {
      const guardians = levels.flatMap(({ foes }) => foes.filter(({ role }) => role === 'guardian'));
      expect(new Set(guardians.map(({ kind }) => kind)).size).toBe(5);
    }
  });

  test('a rank’s health is added to every monster, and no price makes up for it', () => {
    const tougher = runs[0].map(({ foes }) =>
      foes.map((foe) => ({ ...foe, health: foe.health + (foe.victory ? 0 : 6) })),
    );
    expect(cast(0, 1).map(({ foes }) => foes)).toEqual(tougher);
  });
});
