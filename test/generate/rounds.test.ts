import { expect, test } from 'vitest';
import { BIOMES, type Biome } from '../../src/content/biomes.ts';
import { randomStream } from '../../src/core/random.ts';
import { chainsAmong } from '../../src/core/reason/chains.ts';
import { FloorDraft, START } from '../../src/generate/floor-draft.ts';
import { CHAINED } from '../../src/generate/floor-rounds.ts';
import { shapeFloor } from '../../src/generate/floor-shape.ts';
import { has } from '../../src/generate/room-sets.ts';
import { trialBrief } from '../../src/generate/trial-brief.ts';

const SEEDS = 400;

/** Scattered at random, so most stick part way. */
function scattered(biome: Biome, seed: number): FloorDraft {
  const brief = trialBrief(biome, 6 + (seed % 4), 3);
  const random = randomStream(`${seed}`, 'rounds');
  const draft = new FloorDraft(shapeFloor(brief, random), brief, 0, random);
  draft.scatter(0);
  return draft;
}

function play(draft: FloorDraft, way: 'playOut' | 'rushOut') {
  const { rounds, roomList, pieces } = draft;
  draft.lay(false);
  rounds.begin(pieces[START]);
  rounds[way](CHAINED);
  return {
    open: roomList.filter((room) => rounds.isOpen(room)),
    reached: roomList.filter((room) => rounds.isReached(room)),
  };
}

test.each(BIOMES)('a play of a %s floor ends alike in any order, and leaves no chain untaken', (biome) => {
  let stuck = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const draft = scattered(biome, seed);
    const { open, reached } = play(draft, 'playOut');
    expect(play(draft, 'rushOut')).toEqual({ open, reached });
    const tallies = reached
      .map((room) => open.filter((other) => has(draft.scopes.subarray(draft.scopeOf(room)), other)))
      .filter((rooms) => rooms.length > 0)
      .map((rooms) => ({ open: rooms, missing: rooms.filter((room) => has(draft.pits, room)).length }));
    expect(chainsAmong(tallies, 81)).toEqual([]);
    if (tallies.length >= 3) stuck++;
  }
  expect(stuck).toBeGreaterThan(SEEDS / 10);
});
