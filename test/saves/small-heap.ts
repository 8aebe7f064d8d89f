// Run by memory.test.ts in a process of its own. Reads one file as a game, a link or a log, by its ending.
import { readFileSync } from 'node:fs';
import { readSave } from '../../src/save/file.ts';
import { readReplay } from '../../src/save/link.ts';
import { readLog } from '../../src/save/log.ts';

const READERS = {
  file: readSave,
  link: (bytes) => readReplay(String(bytes)),
  log: (bytes) => readLog(JSON.parse(bytes)),
};

const path = process.argv[2];
const { error, match } = READERS[path.split('.').at(-1)](readFileSync(path));
console.log(error ?? `${match.actions.length} actions, ${match.marks.size} marks`);
