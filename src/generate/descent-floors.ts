import { type Biome, LAIR } from '../content/biomes.ts';
import { BRAZIERS, HUNGRY_SHARE, RANKS, type Rank, STAGES, type Stage } from '../content/descent.ts';
import { type Random, randomStream, shuffle } from '../core/random.ts';
import type { Prize } from '../core/rules/scenario.ts';
import type { FloorBrief, FloorLayout } from './floor-brief.ts';
import { layOutFloor } from './floor-layout.ts';

/** One floor of a run, before its monsters are drawn. */
export interface RunFloor {
  readonly number: number;
  readonly prizes: readonly Prize[];
  readonly biome: string;
  readonly brief: FloorBrief;
  readonly layout: FloorLayout;
}

export function hardshipsOf(rank: number): Rank {
  return Object.assign({}, ...RANKS.slice(0, rank + 1));
}

export function briefFor(stage: Stage, biome: Biome, rank: Rank, random: Random): FloorBrief {
  const { size, pits, stalls, compared, spareHard, prizes, guardian } = stage;
  const isFirst = stage === STAGES[0];
  // The first is the sentry's riddle.
  const chained = 1 + (guardian ? 0 : (rank.chained ?? 0));
  return {
    biomes: guardian ? [biome] : ['crystal', biome],
    size,
    pits,
    grade: 3,
    stalls,
    compared,
    chained,
    spareHard,
    silence: rank.silence ?? 0,
    cast: {
      monsters: prizes[0].length,
      gates: stage.gates,
      hungry: Number(!isFirst && random() < HUNGRY_SHARE),
      pair: !isFirst,
      goal: guardian ? 'stairs' : 'dragon',
      chest: guardian !== null,
      braziers: guardian ? 0 : BRAZIERS,
    },
  };
}

/** Every floor, behind whichever door, from the top down. They are the same for each hero. */
export function layOutRun(seed: string, rank: number, onProgress: (share: number) => void = () => {}): RunFloor[] {
  const random = randomStream(seed, 'biomes');
  let above: readonly Biome[] = [];
  return STAGES.flatMap((stage, depth) => {
    onProgress(depth / STAGES.length);
    // No way down meets the same biome twice in a row.
    const biomes = shuffle(
      random,
      stage.biomes.filter((biome) => !above.includes(biome)),
    ).slice(0, stage.doors);
    above = biomes;
    const prizes = shuffle(randomStream(seed, `prizes ${depth}`), [...stage.prizes]);
    return biomes.map((biome, door) => {
      const brief = briefFor(stage, biome, hardshipsOf(rank), random);
      const layout = layOutFloor(brief, randomStream(seed, `floor ${depth} ${biome}`));
      return { number: depth + 1, prizes: prizes[door], biome: stage.guardian ? biome : LAIR, brief, layout };
    });
  });
}
