import { BIOME_RULES, type Biome } from '../../src/content/biomes.ts';
import { readFloorMap } from '../../src/content/floor-maps.ts';
import { randomBelow, randomStream, shuffle } from '../../src/core/random.ts';
import { trialOf } from '../../src/generate/trial.ts';

/** A floor thrown together with no search, so that it may well need a guess. */
export function randomFloor(biome: Biome, size: number, seed: string) {
  const random = randomStream(seed, 'floor');
  const weighted = `OOOOO#?!!${biome === 'mine' ? '....>>>>>vvvvv' : '..............'}`;
  const letters = Array.from({ length: size * size }, () => weighted[randomBelow(random, weighted.length)]);
  const [start, lair] = shuffle(random, [...letters.keys()]);
  letters[start] = '@';
  if (BIOME_RULES[biome].hasWumpus) letters[lair] = 'W';
  const joint = (one: number, other: number, sign: string) =>
    letters[one] !== '#' && (letters[other] ?? '#') !== '#' && random() < 0.92 ? sign : ' ';
  const rows = [...Array(size).keys()].map((row) => [...Array(size).keys()].map((col) => row * size + col));
  const lines = rows.flatMap((cells) => [
    cells.map((cell, col) => letters[cell] + (col < size - 1 ? joint(cell, cell + 1, '-') : '')).join(''),
    cells.map((cell) => joint(cell, cell + size, '|')).join(' '),
  ]);
  const poolOf = (cell: number, row: number, col: number) =>
    letters[cell] === '#' || row % 3 === 2 ? '.' : 'abcdefghijklmno'[Math.floor(row / 3) * 5 + Math.floor(col / 2)];
  const pools = rows.map((cells, row) => cells.map((cell, col) => poolOf(cell, row, col)).join('')).join('\n');
  const map = `\n${lines.join('\n')}`;
  return trialOf(readFloorMap({ biome, grade: 3, map, pools: BIOME_RULES[biome].hasPools && pools }));
}
