import { describe, expect, test } from 'vitest';
import { BIOMES } from '../../src/content/biomes.ts';
import { STAGES } from '../../src/content/descent.ts';
import { TRIALS } from '../../src/content/trials.ts';
import { Game } from '../../src/core/game.ts';
import { randomStream } from '../../src/core/random.ts';
import { chainsAmong } from '../../src/core/reason/chains.ts';
import { briefFor, hardshipsOf } from '../../src/generate/descent-floors.ts';
import { layOutFloor, solvableFloor } from '../../src/generate/floor-layout.ts';
import { riddleSitesOf } from '../../src/generate/floor-riddles.ts';
import { shapeFloor } from '../../src/generate/floor-shape.ts';
import { trialOn } from '../../src/generate/trial.ts';
import { trialBrief } from '../../src/generate/trial-brief.ts';
import { buildTrial } from '../../src/modes/builders/trial.ts';
import { previewOf } from '../../src/modes/preview.ts';
import { gradeFloor, roomsCounted } from '../balance/floor-grader.ts';
import {
  builtDescentFloor,
  builtTrial,
  DESCENT_KINDS,
  descentFaults,
  TRIAL_KINDS,
  trialFaults,
} from '../balance/floors.ts';
import { legalSettings } from '../support/table.ts';

/** The rooms that passages join to the first of these, without leaving them. */
function joined(cave, rooms: number[]): number[] {
  const found = new Set(rooms.slice(0, 1));
  for (const room of found)
    for (const next of roomsCounted(cave, 'draft', room)) if (rooms.includes(next)) found.add(next);
  return [...found].sort((a, b) => a - b);
}

describe.each(BIOMES)('%s', (biome) => {
  test('has rock, walls and joined rooms, and pools only in a grotto', () => {
    for (let seed = 0; seed < 80; seed++) {
      const size = 6 + (seed % 4);
      const cave = shapeFloor({ biomes: [biome], size }, randomStream(`${seed}`, 'shape'));
      const rooms = [...cave.cells.keys()].filter((cell) => cave.cells[cell]);
      const walls = rooms.filter((room) => {
        const ways = roomsCounted(cave, 'draft', room);
        return roomsCounted(cave, 'echo', room).some((next) => [1, size].includes(next - room) && !ways.includes(next));
      });
      expect(rooms.length).toBeLessThan(size * size);
      expect(walls.length).toBeGreaterThan(0);
      expect(joined(cave, rooms)).toEqual(rooms);
      const pools = [...new Set(cave.pools)]
        .filter(Boolean)
        .map((pool) => rooms.filter((room) => cave.pools[room] === pool));
      expect(pools.length > 1).toBe(biome === 'grotto');
      for (const pool of pools) {
        expect([3, 4, 5, 6, 7]).toContain(pool.length);
        expect(joined(cave, pool)).toEqual(pool);
      }
    }
  });

  test('is built in the shape that Settings previews', () => {
    const settings = legalSettings({ mode: 'trial', biome, size: 7, grade: 2, seed: 'misty-otter' });
    expect(previewOf(settings, true)).toMatchObject({ biome, cave: buildTrial(settings).cave });
  });

  test.each([1, 2, 3] as const)('is solved by the hints with no slip at grade %i', (grade) => {
    const game = new Game(trialOn(builtTrial({ biome, size: 8, grade }, 'hinted').layout, biome, grade));
    for (let moves = 0; moves < 100 && !game.view.ending; moves++) game.apply(game.advisor.hint().action);
    expect([game.view.ending?.outcome, game.view.floor.slips]).toEqual(['solved', []]);
  });
});

test('a fixed trial previews its own floor', () => {
  const settings = legalSettings({ mode: 'trial', trial: TRIALS.length });
  expect(previewOf(settings, false)).toMatchObject({ biome: TRIALS.at(-1).biome, cave: buildTrial(settings).cave });
});

test.each(TRIAL_KINDS.filter(({ size }) => size === 6 || size === 9))(
  'a $biome trial of size $size and grade $grade meets the standard',
  (kind) => {
    expect(trialFaults(builtTrial(kind, 'quick'))).toEqual([]);
  },
);

test.each(DESCENT_KINDS.filter(({ rank, depth }) => rank === 0 || depth === 3))(
  'a $biome floor of the Descent at depth $depth and rank $rank meets its brief',
  (kind) => {
    expect(descentFaults(builtDescentFloor(kind, 'quick'))).toEqual([]);
  },
);

test("the three drafts of a riddle's site prove its outer rooms clear, and only a run's hollow has sites", () => {
  const random = randomStream('any', 'sites');
  const brief = briefFor(STAGES[1], 'hollow', hardshipsOf(0), random);
  const cave = shapeFloor(brief, random);
  const sites = riddleSitesOf(cave, brief);
  expect(sites.length).toBeGreaterThan(0);
  for (const { entered, carved, pairs, clear } of sites) {
    const tallies = [entered, ...carved]
      .map((room) => roomsCounted(cave, 'draft', room))
      .map((open) => ({ open, missing: pairs.filter(([pit]) => open.includes(pit)).length }));
    expect(chainsAmong(tallies, cave.cells.length)).toMatchObject([
      { holds: [], clear: clear.toSorted((a, b) => a - b) },
    ]);
  }
  expect(riddleSitesOf(cave, { ...brief, biomes: ['crystal', 'hollow'] })).toEqual([]);
  expect(riddleSitesOf(cave, trialBrief('hollow', 7, 3))).toEqual([]);
});

test('a Wumpus that the total of pits gives away is no compared stall', () => {
  for (let seed = 0; seed < 8; seed++) {
    expect(trialFaults(builtTrial({ biome: 'den', size: 8, grade: 2 }, `floor-${seed}`))).toEqual([]);
  }
});

test('the checks find fault with a floor of too low a grade, and with a misplaced cast', () => {
  const { layout } = builtTrial({ biome: 'crystal', size: 7, grade: 1 }, 'quick');
  expect(trialFaults({ layout, brief: trialBrief('crystal', 7, 2) })).toContain('compared');
  const built = builtDescentFloor({ rank: 0, depth: 1, biome: 'crystal' }, 'quick');
  const { stations } = built.layout;
  const swapped = { ...built.layout, stations: { ...stations, goal: stations.chest, chest: stations.goal } };
  expect(descentFaults({ ...built, layout: swapped })).toContain('last chest');
});

test('the first stage alone gives floors that need no guess', () => {
  const brief = { ...trialBrief('crystal', 9, 2), pits: 20 };
  for (let seed = 0; seed < 10; seed++) {
    const layout = { ...solvableFloor(brief, randomStream(`${seed}`, 'floor')), depth: null, stations: null };
    expect(layout.hazards.filter(Boolean)).toHaveLength(20);
    expect(gradeFloor(trialOn(layout, 'crystal', 2), { highest: 2, total: 'alone' }).settled).toBe(true);
  }
});

test('a brief that cannot be met is refused once the moves are spent', () => {
  const brief = { ...trialBrief('hollow', 6, 1), stalls: 30 };
  expect(() => layOutFloor(brief, randomStream('any', 'floor'), 5000)).toThrow(
    'No 6×6 hollow floor of grade 1 was found',
  );
});
