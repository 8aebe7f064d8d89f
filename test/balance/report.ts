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

const seeds = Number(parseArgs({ options: { seeds: { type: 'string', default: '1000' } } }).values.seeds);

function print(title: string, figures: readonly Figure[]): void {
  const cells = figures.map((figure) => {
    const shown = `${figure.name} ${figure.percent.toFixed(1)}%`;
    return isMissed(figure) ? `${shown} MISSED (${figure.target.join(' to ')})` : shown;
  });
  console.log(`${title.padEnd(24)} ${cells.join(', ')}`);
  if (figures.some(isMissed)) process.exitCode = 1;
}

console.log(`${seeds} seeds a row`);
for (const given of PRESET_GAMES) {
  const caves = cavesOf(given, seeds);
  const bots = given.mode === 'quest' ? botFigures(given, caves) : [];
  print(Object.values(given).join(' '), [...presetFigures(given, caves), ...bots]);
}
for (const given of VARIANT_GAMES) {
  const { mode, ...changes } = given;
  print([mode, ...Object.entries(changes).flat()].join(' '), variantFigures(cavesOf(given, seeds)));
}
print('hunt rival', rivalFigures(cavesOf({ mode: 'hunt', rival: true }, seeds)));
print('duel bouts', boutFigures());
const { notes, wrong } = compareWithBruteForce(seeds);
print(`${notes} notes`, [
  { name: 'agree with brute force', percent: 100 * (1 - wrong.length / notes), target: [100, 100] },
]);
console.log(process.exitCode ? 'A target was missed.' : 'Every target is met.');
