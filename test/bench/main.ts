import { cpus } from 'node:os';
import { coreRows } from './core.ts';
import { isMissed, printRow, SEED } from './measure.ts';
import { pageRows } from './page.ts';
import { openRig } from './rig.ts';
import { printWide } from './wide.ts';

const asked = process.argv.slice(2);
const wants = (part: string): boolean => asked.length === 0 || asked.includes(part);

console.log(`Seed ${SEED}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Measure | Wyrmhollow | Baseline | Ratio | Target |\n|---|---|---|---|---|');
async function print(rows: ReturnType<typeof coreRows>): Promise<void> {
  for await (const row of rows) {
    printRow(row);
    if (isMissed(row)) process.exitCode = 1;
  }
}
if (wants('core')) await print(coreRows());
const rig = await openRig();
try {
  if (wants('page')) await print(pageRows(rig));
  if (wants('wide')) await printWide(rig);
} finally {
  await rig.close();
}
