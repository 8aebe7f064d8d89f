import { HERO_KINDS } from '../../src/content/bestiary.ts';
import { RANKS, STAGES } from '../../src/content/descent.ts';
import { BANES, CHARMS } from '../../src/content/powers.ts';
import { Game } from '../../src/core/game.ts';
import { randomStream } from '../../src/core/random.ts';
import type { Power } from '../../src/core/rules/powers.ts';
import type { Scenario } from '../../src/core/rules/scenario.ts';
import { crownsWorn, isHoardOpen } from '../../src/core/view/crowns.ts';
import type { View } from '../../src/core/view/view.ts';
import { castRun } from '../../src/generate/descent.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import { crownOffers } from '../../src/play/crowns.ts';
import type { Figure } from './checks.ts';
import { type Fate, type Habits, playBot } from './descent-bots.ts';

const TOP_RANK = RANKS.length - 1;
const FLOORS = STAGES.map((_, depth) => depth + 1);

function memo<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!results.has(key)) results.set(key, work(...args));
    return results.get(key);
  };
}

function cheapestCrown(view: View): number {
  const offers = crownOffers(view).filter(({ isWorn }) => !isWorn);
  const margins = offers.map((offer) => offer.richestMargin ?? offer.bestMargin ?? offer.margin ?? -Infinity);
  return offers[margins.indexOf(Math.max(...margins))].option;
}

/**
 * Gives the crowns won, or null for a loss. It asks for each hint in turn, as a player would, where the generator takes
 * a shorter way. At each brazier it first takes the crown that looks cheapest, until it has as many as it `dares`.
 */
function followHints(scenario: Scenario, dares: number): number | null {
  const game = new Game(scenario, { rewindable: false });
  const { view } = game;
  while (!view.ending) {
    const isDue = isHoardOpen(view) && crownsWorn(view).length < dares;
    const action = isDue ? { type: 'crown', option: cheapestCrown(view) } : game.advisor.hint().action;
    if ('refusal' in game.apply(action)) return null;
  }
  return view.ending.status === 'won' ? crownsWorn(view).length : null;
}

/** The charm is held from the start, and nothing gives a second. */
function startingWith(scenario: Scenario, charm: Power): Scenario {
  const without = (level) => ({
    ...level,
    foes: level.foes.map((foe) =>
      foe.stake?.charm.id === charm.id ? { ...foe, stake: { ...foe.stake, charm: { ...charm, effects: [] } } } : foe,
    ),
    floor: { ...level.floor, charms: level.floor.charms.filter(({ id }) => id !== charm.id) },
  });
  return { ...without(scenario), run: { ...scenario.run, charms: [charm], levels: scenario.run.levels.map(without) } };
}

const leadOf = (one: Fate, other: Fate) => one.floor - other.floor || one.margin - other.margin || 0;
const share = (cases: readonly boolean[]) => (100 * cases.filter(Boolean).length) / cases.length;
const wins = (fates: readonly Fate[]) => share(fates.map(({ won }) => won));

/** The rows of the Descent's balance, by title. Each is worked out when it is asked for. */
export function descentRows(seeds: number, floorsOf = memo(layOutRun)): [string, () => Figure[]][] {
  const names = Array.from({ length: seeds }, (_, index) => `balance ${index}`);
  const runsOf = memo((hero: string, rank: number) =>
    names.map((seed) => castRun(floorsOf(seed, rank), seed, hero, rank)),
  );
  const fatesOf = memo((hero: string, rank: number, habits: Habits, charm: Power | null) =>
    runsOf(hero, rank).map((run, index) =>
      playBot(charm ? startingWith(run, charm) : run, randomStream(names[index], 'bot'), habits),
    ),
  );
  const crownsOf = memo((hero: string, rank: number, dares: number) =>
    runsOf(hero, rank).map((run) => followHints(run, dares)),
  );
  const crowned = (hero: string, dares: number) => share(crownsOf(hero, 0, dares).map((crowns) => crowns >= dares));
  const plain = (hero: string) => fatesOf(hero, 0, {}, null);
  const byHero = (percentOf: (hero: string) => number, target: Figure['target']): Figure[] =>
    HERO_KINDS.map((hero) => ({ name: hero, percent: percentOf(hero), target }));
  const byFloor = (percentOf: (floor: number) => number, target: Figure['target']): Figure[] =>
    FLOORS.map((floor) => ({ name: `on floor ${floor}`, percent: percentOf(floor), target }));
  const sharePaying = (habits: Habits) => {
    const gains = HERO_KINDS.flatMap((hero) =>
      fatesOf(hero, 0, habits, null).map((fate, index) => leadOf(fate, plain(hero)[index])),
    );
    // A run that ended above the floor, or never had the choice, says nothing.
    return share(gains.filter((gain) => gain !== 0).map((gain) => gain > 0));
  };

  return [
    [
      'descent plain',
      () => {
        const figures = byHero((hero) => wins(plain(hero)), [50, 80]);
        const percents = figures.map(({ percent }) => percent);
        const losses = HERO_KINDS.flatMap(plain).filter(({ won }) => !won);
        return [
          ...figures,
          { name: 'spread', percent: Math.max(...percents) - Math.min(...percents), target: [0, 15] },
          {
            name: 'losses before the lair',
            percent: share(losses.map(({ floor }) => floor < STAGES.length)),
            target: [25, 100],
          },
        ];
      },
    ],
    ['descent never charts', () => byHero((hero) => wins(fatesOf(hero, 0, { neverCharts: true }, null)), [0, 15])],
    ['descent leaves early', () => byHero((hero) => wins(fatesOf(hero, 0, { leavesEarly: true }, null)), [0, 25])],
    [
      'descent sentries lose',
      () => byHero((hero) => wins(plain(hero)) - wins(fatesOf(hero, 0, { fightsSentries: FLOORS }, null)), [25, 100]),
    ],
    ['descent sentries pay', () => byFloor((floor) => sharePaying({ fightsSentries: [floor] }), [20, 50])],
    [
      'descent sneaks offered',
      () =>
        byFloor(
          (floor) => {
            const passed = HERO_KINDS.flatMap(plain).filter((fate) => fate.won || fate.floor > floor);
            return share(passed.map(({ couldSneak }) => couldSneak.has(floor)));
          },
          [90, 100],
        ),
    ],
    ['descent sneaks pay', () => byFloor((floor) => sharePaying({ sneaks: [floor], onlyOnce: true }), [35, 65])],
    [
      'descent sneaks always',
      () => byHero((hero) => wins(fatesOf(hero, 0, { sneaks: FLOORS }, null)) - wins(plain(hero)), [-10, 10]),
    ],
    ['descent one crown', () => byHero((hero) => crowned(hero, 1), [60, 95])],
    ['descent two crowns', () => byHero((hero) => crowned(hero, 2), [30, 65])],
    ['descent three crowns', () => byHero((hero) => crowned(hero, 3), [5, 35])],
    ...[...CHARMS, ...BANES].map((charm): [string, () => Figure[]] => [
      `descent charm ${charm.id}`,
      () => {
        const gains = byHero((hero) => wins(fatesOf(hero, 0, {}, charm)) - wins(plain(hero)), [-100, 100]);
        const percent = gains.reduce((sum, gain) => sum + gain.percent, 0) / gains.length;
        return [{ name: 'gains', percent, target: [0.1, 25] }, ...gains];
      },
    ]),
    [`descent plain at rank ${TOP_RANK}`, () => byHero((hero) => wins(fatesOf(hero, TOP_RANK, {}, null)), [0, 35])],
    ...RANKS.map((_, rank): [string, () => Figure[]] => [
      `descent hints at rank ${rank}`,
      () => byHero((hero) => share(crownsOf(hero, rank, 0).map((crowns) => crowns !== null)), [100, 100]),
    ]),
  ];
}
