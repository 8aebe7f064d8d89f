import { expect, test } from 'vitest';
import { EAST, hasExit, SOUTH } from '../../src/core/cave/grid.ts';
import { PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import type { FloorLayout } from '../../src/generate/floor-brief.ts';
import { builtTrial } from '../balance/floors.ts';

// A shared seed must give the same floor everywhere. After a deliberate change: npx vitest run test/catalog -u
const SEED = 'misty-otter';
const TRIALS = [
  { biome: 'hollow', size: 6, grade: 1 },
  { biome: 'crystal', size: 9, grade: 2 },
  { biome: 'mine', size: 8, grade: 2 },
  { biome: 'grotto', size: 7, grade: 2 },
  { biome: 'crypt', size: 7, grade: 3 },
  { biome: 'den', size: 8, grade: 2 },
] as const;

const LEGEND = `# rock   O pit   W Wumpus   ? silent   . draft   * glimmer   > v gales   + echo
then: @ start   ! carved   m monster   h hungry   p paired   s sentry   G stairs or dragon   c chest   b brazier   ~ pool`;
const LETTERS = { draft: '.', glimmer: '*', 'row-gale': '>', 'column-gale': 'v', echo: '+' };

function drawFloor(title: string, { cave, hazards, clues, start, carved, stations, depth }: FloorLayout): string {
  const { hungry, pair, monsters, sentry, goal, chest, braziers } = stations ?? {};
  const marks = Object.entries({
    '@': start,
    '!': carved,
    h: hungry,
    p: pair,
    m: monsters,
    s: sentry,
    G: goal,
    c: chest,
    b: braziers,
  });
  const letters = (cell: number) => {
    if (!cave.cells[cell]) return '##';
    const own = { [PIT]: 'O', [WUMPUS]: 'W' }[hazards[cell]] ?? LETTERS[clues.sets[clues.setOf[cell]][0]] ?? '?';
    return own + (marks.find(([, rooms]) => [rooms].flat().includes(cell))?.[0] ?? (cave.pools?.[cell] ? '~' : ' '));
  };
  const lines = Array.from({ length: cave.rows }).flatMap((_, row) => {
    const cells = Array.from({ length: cave.cols }, (_, col) => row * cave.cols + col);
    const across = cells.map((cell) => letters(cell) + (hasExit(cave, cell, EAST) ? '- ' : '  '));
    const down = cells.map((cell) => (hasExit(cave, cell, SOUTH) ? '|   ' : '    '));
    return [across.join('').trimEnd(), down.join('').trimEnd()];
  });
  return [`== ${title}: ${depth.stalls} stalls, ${depth.compared} hard`, '', ...lines].join('\n').trimEnd();
}

test('the pinned floors have not changed', async () => {
  const trials = TRIALS.map((kind) =>
    drawFloor(`${new URLSearchParams(Object.entries(kind))}`, builtTrial(kind, SEED).layout),
  );
  const run = layOutRun(SEED, 0).map(({ number, brief, layout }) =>
    drawFloor(`Descent ${number}, ${brief.biomes.join(' and ')}`, layout),
  );
  await expect(`${[LEGEND, ...trials, ...run].join('\n\n')}\n`).toMatchFileSnapshot('floors.txt');
});
