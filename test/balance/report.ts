import { parseArgs } from 'node:util';
import { compareWithBruteForce } from './brute-force.ts';
import {
  botFigures,
  boutFigures,
  cavesOf,
  type Figure,
  isMissed,
  PRESET_GAMES,
  presetFigures,
  rivalFigures,
  VARIANT_GAMES,
  variantFigures,
} from './checks.ts';
import { descentRows } from './descent.ts';
import { floorRows } from './floors.ts';

const options = { seeds: { type: 'string', default: '1000' }, only: { type: 'string', default: '' } } as const;
const { values } = parseArgs({ options });
const seeds = Number(values.seeds);
const MOST_RUNS = 300;

function print(title: string, measure: () => readonly Figure[]): void {
  if (!new RegExp(values.only).test(title)) return;
  const figures = measure();
  const cells = figures.map((figure) => {
    const shown = `${figure.name} ${figure.percent.toFixed(1)}%`;
    return isMissed(figure) ? `${shown} MISSED (${figure.target.join(' to ')})` : shown;
  });
  console.log(`${title.padEnd(24)} ${cells.join(', ')}`);
  if (figures.some(isMissed)) process.exitCode = 1;
}

console.log(`${seeds} seeds a row, but at most 200 for a floor and ${MOST_RUNS} for the Descent`);
for (const given of PRESET_GAMES) {
  print(Object.values(given).join(' '), () => {
    const caves = cavesOf(given, seeds);
    return [...presetFigures(given, caves), ...(given.mode === 'quest' ? botFigures(given, caves) : [])];
  });
}
for (const given of VARIANT_GAMES) {
  const { mode, ...changes } = given;
  print([mode, ...Object.entries(changes).flat()].join(' '), () => variantFigures(cavesOf(given, seeds)));
}
print('hunt rival', () => rivalFigures(cavesOf({ mode: 'hunt', rival: true }, seeds)));
print('duel bouts', boutFigures);
print('notes', () => {
  const { notes, wrong } = compareWithBruteForce(seeds);
  return [
    { name: `of ${notes}, agree with brute force`, percent: 100 * (1 - wrong.length / notes), target: [100, 100] },
  ];
});
for (const [title, measure] of [...floorRows(seeds), ...descentRows(Math.min(seeds, MOST_RUNS))]) print(title, measure);
console.log(process.exitCode ? 'A target was missed.' : 'Every target is met.');
