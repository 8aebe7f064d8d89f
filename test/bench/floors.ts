import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { HERO_KINDS } from '../../src/content/bestiary.ts';
import { BIOMES } from '../../src/content/biomes.ts';
import { RANKS } from '../../src/content/descent.ts';
import { randomStream } from '../../src/core/random.ts';
import type { View } from '../../src/core/view/view.ts';
import { solvableFloor } from '../../src/generate/floor-layout.ts';
import { trialBrief } from '../../src/generate/trial-brief.ts';
import type { GivenSettings } from '../../src/modes/resolve.ts';
import type { Match } from '../../src/play/match.ts';
import { hintedToEnd, newMatch } from './games.ts';
import { compare, median, type Row, SEED, time } from './measure.ts';

const SEEDS = 200;
const BOARDS = 200;
/** A multiple of the heroes times the ranks. */
const HINTED_RUNS = 2 * HERO_KINDS.length * RANKS.length;
const HINTED_TRIALS = 3;

const PLACES: Record<string, (view: View) => boolean> = {
  'on a floor': ({ battle, choice }) => !battle && !choice,
  'in a battle': ({ battle }) => battle !== null,
  'at a door or a chest': ({ choice }) => choice !== null,
};

async function* firstStageRows(): AsyncGenerator<Row> {
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), '/usr/games'];
  const mines = folders.map((folder) => join(folder, 'sgt-mines')).find(existsSync);
  if (!mines) {
    console.log('| A solvable 9×9 floor with 20 pits: skipped, as `sgt-mines` is not installed | | | | |');
    return;
  }
  const brief = { ...trialBrief('crystal', 9, 2), pits: 20 };
  const ours = (round: number): number =>
    time(() => {
      for (let board = 0; board < BOARDS; board++) solvableFloor(brief, randomStream(SEED, `${round}-${board}`));
    }) / BOARDS;
  const generate = (boards: number): number => time(() => execFileSync(mines, ['--generate', `${boards}`, '9x9n20']));
  const theirs = (): number => (generate(BOARDS + 1) - generate(1)) / BOARDS;
  const measure = 'A solvable 9×9 floor with 20 pits, against `sgt-mines`';
  yield { measure, ...(await compare(7, ours, theirs)), unit: 'ms', target: 0.5 };
}

/** Eller is timed between the builds, so that both meet the same noise. */
function build(givenFor: (round: number) => GivenSettings, eller: () => number) {
  const matches: Match[] = [];
  const [times, ellers]: number[][] = [[], []];
  for (let round = 0; round < SEEDS; round++) {
    if (round % (SEEDS / 5) === 0) ellers.push(eller());
    times.push(time(() => matches.push(newMatch({ ...givenFor(round), seed: `${SEED}-${round}` }))));
  }
  const rows = (one: string, many: string, usual: number, slowest: number): Row[] => {
    const against = { baseline: median(ellers), unit: 'ms' };
    return [
      { measure: `${one}, against Eller`, ours: median(times), ...against, target: usual },
      {
        measure: `The slowest of ${SEEDS} ${many}, against Eller`,
        ours: Math.max(...times),
        ...against,
        target: slowest,
      },
    ];
  };
  return { matches, rows };
}

/**
 * Replays each game and asks for hints only in one kind of place, so none finds work done by a hint elsewhere. What was
 * kept from building a run has long been pushed out by the others.
 */
function slowestHint(games: readonly Match[], isPlace: (view: View) => boolean): number {
  let slowest = 0;
  for (const game of games) {
    const match = game.restarted();
    for (const action of game.actions) {
      if (isPlace(match.view))
        slowest = Math.max(
          slowest,
          time(() => match.hint()),
        );
      match.play(action);
    }
  }
  return slowest;
}

export async function* floorRows(eller: () => number): AsyncGenerator<Row> {
  yield* firstStageRows();
  const hinted: Match[] = [];
  for (const biome of BIOMES) {
    const trial = { mode: 'trial', biome, size: 9 };
    const { matches, rows } = build(() => ({ ...trial, grade: 2 }), eller);
    yield* rows(`A 9×9 grade 2 ${biome} floor`, `${biome} floors`, 0.25, 2);
    for (const match of matches.slice(0, HINTED_TRIALS)) {
      hinted.push(match, newMatch({ ...trial, grade: 3, seed: match.settings.seed }));
    }
  }
  const runFor = (round: number): GivenSettings => ({
    mode: 'descent',
    hero: HERO_KINDS[round % HERO_KINDS.length],
    rank: Math.floor(round / HERO_KINDS.length) % RANKS.length,
  });
  const { matches, rows } = build(runFor, eller);
  yield* rows('A whole Descent', 'Descents', 2, 8);
  const games = [...hinted, ...matches.slice(0, HINTED_RUNS)].map(hintedToEnd);
  for (const [place, isPlace] of Object.entries(PLACES)) {
    const [ours, baseline] = [slowestHint(games, isPlace), median([eller(), eller(), eller()])];
    yield { measure: `The slowest hint ${place}, against Eller`, ours, baseline, unit: 'ms', target: 0.25 };
  }
}
