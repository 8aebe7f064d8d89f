import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stateLine } from '../../src/cli/json/state.ts';
import { boardOf, Survey } from '../../src/generate/survey.ts';
import { buildScenario } from '../../src/modes/build.ts';
import { Match } from '../../src/play/match.ts';
import { tellDepth, tellPromise } from '../../src/text/status.ts';
import { cavesOf } from '../balance/checks.ts';
import { gradeCave, readingsOf } from '../balance/grader.ts';
import { caveSettings, runs } from '../support/arbitraries.ts';
import { drawScenario, foe, QUEST } from '../support/maps.ts';
import { legalSettings, Table } from '../support/table.ts';

/** By each reading in turn, as `stalls/compared`. The search and the brute-force grader must agree on it. */
function depthsOf(scenario): string[] {
  const survey = new Survey(boardOf(scenario.cave), scenario);
  const told = ({ stalls, compared }) => `${stalls}/${compared}`;
  const depths = survey.readings
    .filter(({ player }) => player === 0)
    .map((reading) => told(survey.play(reading, true)));
  expect(readingsOf(scenario).map((reading) => told(gradeCave(scenario, reading)))).toEqual(depths);
  return depths;
}

describe('a stall', () => {
  test('is not met where zeros lead to the stench', () => {
    expect(depthsOf(drawScenario('P-o-@-o-W'))).toEqual(['0/0', '0/0']);
  });

  test('is counted where a located pit explains the next draft', () => {
    const cave = drawScenario(`
      @-o-o-W
      | |   |
      o-P o-o`);
    expect(depthsOf(cave)).toEqual(['1/0', '1/0']);
  });

  test('is compared where one draft lies within another', () => {
    const cave = drawScenario(`
      +-@-+ o-o
      |   |   |
      o-P-o-o-W
      |   |   |
      +-o-+ o-o`);
    expect(depthsOf(cave)).toEqual(['1/1', '1/1']);
    expect(gradeCave(cave, {}, { highest: 1 }).reachesGoal).toBe(false);
  });

  test('may be passed only by a player who uses the totals', () => {
    const cave = drawScenario(`
      +-@-+ o-o
      |   |   |
      o-P-o-o-W
      |       |
      o-o o-o-o`);
    expect(depthsOf(cave)).toEqual(['0/0', '1/1']);
    expect(gradeCave(cave).reachesGoal).toBe(false);
  });

  test('is spared a player who walks straight into a landmark, so the cave does not claim it', () => {
    const foes = {
      s: foe({ prize: { kind: 'sword', amount: 1 } }),
      h: foe({ prize: { kind: 'shield', amount: 1 } }),
      d: foe({ victory: 'slew-dragon' }),
    };
    const drawing = `
      @-o-s-h-d
      | |     |
      o-P W-o-o`;
    const cave = drawScenario(drawing, { foes, rules: { ...QUEST, showsLandmarks: true } });
    expect(depthsOf(cave).slice(0, 4)).toEqual(['1/0', '1/0', '0/0', '0/0']);
    expect(new Survey(boardOf(cave.cave), cave).depth()).toEqual({ stalls: 0, compared: 0 });
  });
});

test('the search and the grader agree on any cave, by every reading', () => {
  const caves = fc.sample(caveSettings(8), runs(80)).map((given) => buildScenario(legalSettings(given)));
  const depths = [...caves, ...cavesOf({}, 6), ...cavesOf({ fair: false }, 20)].map(depthsOf);
  expect(depths.filter((readings) => new Set(readings).size > 1).length).toBeGreaterThan(5);
});

test.each([
  { mode: 'hunt', rows: 32, cols: 32 },
  { mode: 'hunt', pits: 8, bats: 10, start: '0,0' },
  { mode: 'hunt', rival: true },
  { mode: 'quest', rows: 10, cols: 20, wrap: true, monsters: 20 },
])('a cave of the player’s own is as deep as its difficulty: %j', (given) => {
  const [cave] = cavesOf(given, 1);
  for (const player of cave.heroes.keys()) {
    const { stalls, compared } = gradeCave(cave, {}, { player });
    expect([stalls >= 6, compared >= 1]).toEqual([true, true]);
  }
});

describe('the depth is told', () => {
  test.each([
    [null, null],
    [{ stalls: 0, compared: 0 }, 'no puzzles'],
    [{ stalls: 1, compared: 0 }, '1 puzzle'],
    [{ stalls: 1, compared: 1 }, '1 tough puzzle'],
    [{ stalls: 6, compared: 2 }, '6 puzzles, 2 of them tough'],
  ])('%j as %s', (depth, told) => {
    expect(tellDepth({ depth })).toBe(told);
  });

  const promise = (given) => {
    const settings = legalSettings({ mode: 'hunt', ...given });
    return tellPromise(new Match(settings, buildScenario(settings)));
  };

  test('with the promise, and with the aim where it fell short', () => {
    expect(promise({})).toMatch(/no guess needed. Expect \d+ puzzles, \d of them tough.$/);
    expect(promise({ pits: 0, bats: 0 })).toMatch(/Expect no puzzles. No deeper cave .* normal aims for 6 puzzles/);
  });

  test('only where it was measured', () => {
    for (const given of [{ fair: false }, { rows: 33, cols: 32 }]) expect(promise(given)).not.toContain('puzzle');
  });
});

test('the protocol states the depth of a cave', () => {
  const game = Table.generated({ mode: 'hunt' });
  expect(game.view.depth.stalls).toBeGreaterThanOrEqual(6);
  expect(JSON.parse(stateLine(game)).depth).toEqual(game.view.depth);
});
