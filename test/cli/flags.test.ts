import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { DEFINITIONS } from '../../src/modes/resolve.ts';
import { command, parseLines } from './harness.ts';

test('--help lists every setting with its range', async () => {
  const { code, out } = await command('--help');
  const text = out.replace(/\s+/g, ' ');
  expect(code).toBe(0);
  for (const { name, about } of DEFINITIONS) expect(text).toMatch(new RegExp(`--${name} \\S+ ${about}[^:]*: \\S`));
  expect(text).toContain('(quest, hunt, slayer): 3 to 1000');
});

test('--version prints the package’s version', async () => {
  expect(await command('--version')).toEqual({ code: 0, out: `${version}\n`, err: '' });
});

test('names and words ignore case, a bare switch is on, and a fighter keeps its capitals', async () => {
  const [hunt] = parseLines((await command('--JSON --Mode=HUNT --ROWS 5 --wrap --fair No')).out);
  expect(hunt.settings).toMatchObject({ mode: 'hunt', rows: 5, wrap: true, fair: false });
  const [duel] = parseLines((await command('--json --mode duel --HERO=McAda:1,2,3,4')).out);
  expect(duel.heroes[0].name).toBe('McAda');
});

test.each([
  ['--text --row 5', 'Did you mean --rows?'],
  ['--text --rows', 'argument missing'],
  ['--text --rows 2', 'rows must be 3 to 1000'],
  ['--rows 5 --rows 6', 'rows is given twice'],
  ['--mode slayer --pits 1', 'pits is a setting of quest and hunt'],
  ['--json --mode duel --bout 2 --foe A:1,1,1,1', 'foe conflicts with bout'],
  ['--text --json', 'cannot be used with'],
  ['--text --port 1', 'cannot be used with'],
  ['--load game.json --rows 5', 'cannot be used with'],
  ['--port 65536', 'port must be 0 to 65535'],
  ['hunt', 'too many arguments'],
  ['--a\nb\x1b[2J', 'unknown option'],
])('%j exits 2 with one line', async (args, cause) => {
  const { code, out, err } = await command(args);
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toMatch(/^wyrmhollow: \P{Cc}+\n$/u);
  expect(err).toContain(cause);
});
