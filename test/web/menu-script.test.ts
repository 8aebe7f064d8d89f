import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { TRIALS } from '../../src/content/trials.ts';
import { TRIAL_COUNT } from '../../src/modes/trial.ts';

/** Every file that must load before this one runs, each with the chain of imports that leads to it. */
function loadedWith(entry: string): Map<string, string> {
  const chains = new Map([[entry, entry]]);
  for (const [file, chain] of chains) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(
      /^(?:import|export) (?!type )[^;]*?'(\.[^']+\.tsx?)';/gm,
    )) {
      const imported = posix.join(posix.dirname(file), path);
      if (!chains.has(imported)) chains.set(imported, `${chain} > ${imported}`);
    }
  }
  return chains;
}

test('the menu loads no generator, battle rules, solver, wording of play or map of a trial', () => {
  const loaded = loadedWith('src/web/main.tsx');
  expect([...loaded.keys()]).toContain('src/modes/trial.ts');
  const heavy = [...loaded].filter(([file]) =>
    /^src\/(generate|core\/(advise|rules\/round)|content\/(trials|floor-maps)|text\/(words|slayer)\.ts)/.test(file),
  );
  expect(heavy.map(([, chain]) => chain)).toEqual([]);
});

test('the count of trials that the menu knows is the true one', () => {
  expect(TRIAL_COUNT).toBe(TRIALS.length);
});
