import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isKeyFoe } from '../../src/core/reason/knowledge.ts';
import { buildScenario } from '../../src/modes/build.ts';
import {
  botFigures,
  cavesOf,
  isMissed,
  PRESET_GAMES,
  presetFigures,
  VARIANT_GAMES,
  variantFigures,
} from '../balance/checks.ts';
import { distancesFrom, followHints, goalOf } from '../balance/guide.ts';
import { caveSettings, runs } from '../support/arbitraries.ts';
import { legalSettings } from '../support/table.ts';

const REASONED_WIN = { won: true, guesses: 0 };

describe('a sample of the balance report', { timeout: 60_000 }, () => {
  test.each(PRESET_GAMES)('the preset %j', (given) => {
    expect(presetFigures(given, cavesOf(given, given.difficulty === 'hard' ? 3 : 10)).filter(isMissed)).toEqual([]);
  });

  test.each(VARIANT_GAMES)('the variant %j', (given) => {
    expect(variantFigures(cavesOf(given, 12)).filter(isMissed)).toEqual([]);
  });

  test.each(['easy', 'normal'])('the bots on %s', (difficulty) => {
    const caves = ['knight', 'barbarian', 'ranger'].flatMap((hero) => cavesOf({ difficulty, hero }, 30));
    expect(botFigures({ difficulty }, caves).filter(isMissed)).toEqual([]);
  });
});

describe('a cave flagged fair', { timeout: 60_000 }, () => {
  test('is won by the hints, by each player alone, whatever the settings', () => {
    const caves = fc
      .sample(caveSettings(8), runs(120))
      .map((given) => buildScenario(legalSettings({ ...given, fair: true })));
    const fair = caves.filter((cave) => cave.fair);
    expect(fair.length).toBeGreaterThan(100);
    for (const cave of fair) {
      for (const hero of cave.heroes) {
        expect(followHints({ ...cave, heroes: [{ ...hero, computer: false }] })).toMatchObject(REASONED_WIN);
      }
    }
  });

  test.each([
    { mode: 'hunt', difficulty: 'hard' },
    { mode: 'hunt', walls: 59 * 59 },
    { mode: 'hunt', pits: 1200 },
    { mode: 'quest', wrap: true },
    { mode: 'quest', walls: 59 * 59, hero: 'barbarian' },
  ])('is won by the hints where the proof saw only part of it: %j', (given) => {
    for (const cave of cavesOf({ rows: 60, cols: 60, ...given }, 2)) {
      expect(cave.fair).toBe(true);
      expect(followHints(cave)).toMatchObject(REASONED_WIN);
    }
  });
});

test('settings with no fair cave give a wild one, after a search that reports its progress', () => {
  // Every room but the start holds bats, and one arrow cannot cover the four rooms beside it.
  const settings = legalSettings({ mode: 'hunt', rows: 3, cols: 3, wrap: true, walls: 0, pits: 0, bats: 8, arrows: 1 });
  const shares = [];
  expect(buildScenario(settings, (share) => shares.push(share)).fair).toBe(false);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});

test('two players start equally far from the Wumpus, give or take a move', () => {
  for (const given of [{}, { fair: false }, { walls: 121 }, { rows: 3, cols: 3, pits: 6, bats: 0 }]) {
    for (const scenario of cavesOf({ mode: 'hunt', players: 2, ...given }, 20)) {
      const distances = distancesFrom(scenario.cave, goalOf(scenario));
      const [first, second] = scenario.heroes.map(({ start }) => distances.get(start));
      expect(Math.abs(first - second)).toBeLessThanOrEqual(1);
    }
  }
});

test('a large cave holds no more lasting prizes than the preset', () => {
  const keyFoes = (given) => {
    const [{ occupants, foes }] = cavesOf({ difficulty: 'hard', fair: false, ...given }, 1);
    return [...occupants].filter((entry) => entry && isKeyFoe(foes[entry - 1])).length;
  };
  expect([keyFoes({}), keyFoes({ rows: 200, cols: 200 })]).toEqual([10, 10]);
});

test('fewer monsters weaken the dragon, and more do not strengthen it', () => {
  const dragons = [0, 5, 10, 20].map(
    (monsters) => cavesOf({ difficulty: 'hard', fair: false, monsters }, 1)[0].foes[0],
  );
  expect(dragons.map(({ health }) => health)).toEqual([40, 52, 65, 65]);
});
