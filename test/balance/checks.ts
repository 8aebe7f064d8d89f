import { HERO_KINDS } from '../../src/content/bestiary.ts';
import { BOUTS } from '../../src/content/bouts.ts';
import { DIFFICULTIES } from '../../src/content/presets.ts';
import { Game } from '../../src/core/game.ts';
import type { Scenario } from '../../src/core/rules/scenario.ts';
import { buildScenario } from '../../src/modes/build.ts';
import { legalSettings } from '../support/table.ts';
import { middlingWins, recklessWins } from './bots.ts';
import { mostHealthKept } from './exhaustive.ts';
import { gradeCave, mapOf, readingsOf } from './grader.ts';
import { followHints, isGoalFar, race } from './guide.ts';

/** The percentage of seeds for which something held, and the range that it must lie in. */
export interface Figure {
  readonly name: string;
  readonly percent: number;
  readonly target: readonly [least: number, most: number];
}

export const ALWAYS = [100, 100] as const;
const ANY = [0, 100] as const;
const STANDARD = {
  easy: { stalls: 2, compared: 0 },
  normal: { stalls: 6, compared: 1 },
  hard: { stalls: 10, compared: 3 },
};
const RECKLESS = { easy: [60, 90], normal: [0, 35], hard: [0, 5] } as const;
const MIDDLING = { easy: ANY, normal: [30, 70], hard: [0, 25] } as const;

export const PRESET_GAMES = DIFFICULTIES.flatMap((difficulty) => [
  { mode: 'hunt', difficulty },
  ...HERO_KINDS.map((hero) => ({ mode: 'quest', difficulty, hero })),
]);

export const VARIANT_GAMES = ['hunt', 'quest'].flatMap((mode) => [
  { mode, wrap: true },
  { mode, tunnels: false },
  { mode, arrows: 1 },
  { mode, rows: 10, cols: 10, walls: 81, pits: 5, bats: 2 },
]);

export function cavesOf(given, seeds: number): Scenario[] {
  return Array.from({ length: seeds }, (_, index) =>
    buildScenario(legalSettings({ ...given, seed: `balance ${index}` })),
  );
}

export function figure<T>(
  name: string,
  cases: readonly T[],
  holds: (one: T) => boolean,
  target: Figure['target'],
): Figure {
  return { name, percent: (100 * cases.filter(holds).length) / cases.length, target };
}

const winsByReason = ({ won, guesses }) => won && guesses === 0;

/** Each cave by every reading, of which the first assumes the least. Easy is played with no comparisons at all. */
function gradesOf(caves: readonly Scenario[], highest: number) {
  return caves.map((cave) => {
    const map = mapOf(cave.cave);
    const grades = readingsOf(cave).map((reading) => gradeCave(cave, reading, { map, highest }));
    const least = (name: string) => Math.min(...grades.map((grade) => grade[name]));
    return { cave, grades, least };
  });
}

export function presetFigures({ mode, difficulty }, caves: readonly Scenario[]): Figure[] {
  const { stalls, compared } = STANDARD[difficulty];
  const graded = gradesOf(caves, compared > 0 ? 2 : 1);
  const isDeep = ({ least }) => least('reachesGoal') && least('stalls') >= stalls && least('compared') >= compared;
  const isWellLaid = ({ cave, grades: [{ startsWithClue, provableShare, lastSuspects }] }) =>
    !startsWithClue && provableShare >= 0.85 && lastSuspects === 1 && isGoalFar(cave);
  const hides = ({ least }) => least('firstSuspects') >= 2;
  return [
    figure('fair', caves, (cave) => cave.fair, ALWAYS),
    figure('hints win unguessing', caves, (cave) => winsByReason(followHints(cave)), ALWAYS),
    figure('deep', graded, isDeep, ALWAYS),
    figure('well laid', graded, isWellLaid, ALWAYS),
    figure('states its depth', graded, statesItsDepth, ALWAYS),
    ...(mode === 'hunt' ? [figure('two suspects', graded, hides, compared > 0 ? [90, 100] : ANY)] : []),
  ];
}

const statesItsDepth = ({ cave: { depth }, least }) =>
  depth.stalls === least('stalls') && depth.compared === least('compared');

export function botFigures({ difficulty }, caves: readonly Scenario[]): Figure[] {
  return [
    figure('reckless wins', caves, recklessWins, RECKLESS[difficulty]),
    figure('middling wins', caves, middlingWins, MIDDLING[difficulty]),
  ];
}

const isAsDeepAsNormal = ({ depth }: Scenario) =>
  depth?.stalls >= STANDARD.normal.stalls && depth.compared >= STANDARD.normal.compared;

export function variantFigures(caves: readonly Scenario[]): Figure[] {
  const fair = caves.filter((cave) => cave.fair);
  return [
    figure('fair', caves, (cave) => cave.fair, [98, 100]),
    figure('hints win unguessing', fair, (cave) => winsByReason(followHints(cave)), ALWAYS),
    figure('goal is far', fair, isGoalFar, ANY),
    figure('states its depth', gradesOf(fair, 2), statesItsDepth, ALWAYS),
    figure('as deep as normal', caves, isAsDeepAsNormal, ANY),
  ];
}

export function rivalFigures(caves: readonly Scenario[]): Figure[] {
  const views = caves.map((cave) => {
    const game = new Game(cave, { rewindable: false });
    race(game);
    return game.view;
  });
  return [
    figure('fair', caves, (cave) => cave.fair, ANY),
    figure('as deep as normal', caves, isAsDeepAsNormal, ANY),
    figure('outraces the hints', views, ({ ending }) => ending.outcome === 'outraced', ANY),
    figure('gambles and loses', views, ({ heroes }) => heroes[1].out !== null, ANY),
  ];
}

export function boutFigures(): Figure[] {
  const duels = BOUTS.map(({ par }, index) => ({ par, scenario: cavesOf({ mode: 'duel', bout: index + 1 }, 1)[0] }));
  const isExact = ({ par, scenario }) => {
    const { view } = new Game(scenario);
    return mostHealthKept(view.heroes[0], view.battle) === par;
  };
  const hintsMakePar = ({ par, scenario }) => {
    const game = new Game(scenario);
    return followHints(scenario, game).won && game.view.heroes[0].health === par;
  };
  return [figure('par is exact', duels, isExact, ALWAYS), figure('hints make par', duels, hintsMakePar, ALWAYS)];
}

export function isMissed({ percent, target: [least, most] }: Figure): boolean {
  return !(percent >= least && percent <= most);
}
