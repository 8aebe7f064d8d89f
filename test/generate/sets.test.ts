import { expect, test } from 'vitest';
import { BIOMES } from '../../src/content/biomes.ts';
import { randomStream } from '../../src/core/random.ts';
import { CLUE_KINDS, type ClueKind } from '../../src/core/view/clues.ts';
import { addScopes } from '../../src/generate/floor-sets.ts';
import { shapeFloor } from '../../src/generate/floor-shape.ts';
import { roomAt, setsOf, WORDS } from '../../src/generate/room-sets.ts';

test('each room of a set has its place, at the ends of words too', () => {
  for (const rooms of [[0, 5, 31, 32, 63, 64, 80], [31, 80], [64]]) {
    expect(rooms.map((_, place) => roomAt(setsOf([rooms]), place))).toEqual(rooms);
  }
});

test.each(Object.keys(CLUE_KINDS) as ClueKind[])('the sets of a %s hold the rooms that the rules count', (kind) => {
  for (const [index, biome] of BIOMES.entries()) {
    const cave = shapeFloor({ biomes: [biome], size: 6 + (index % 4) }, randomStream(kind, biome));
    const cells = [...cave.cells.keys()];
    const sets = new Int32Array(WORDS * cells.length);
    addScopes(sets, 0, kind, cave, setsOf([cells.filter((cell) => cave.cells[cell])]));
    expect(sets).toEqual(setsOf(cells.map((cell) => (cave.cells[cell] ? CLUE_KINDS[kind].rooms(cave, cell) : []))));
  }
});
