import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stateLine } from '../../src/cli/json/state.ts';
import { MOST_ACTIONS, MOST_SAVE_BYTES, writeSave } from '../../src/save/file.ts';
import { Table } from '../support/table.ts';
import { command, lastReply, scratchFolder, transcript } from './harness.ts';
import { COMMAND } from './seat.ts';

const duel = (bout = 1) => Table.generated({ mode: 'duel', bout });

test.each(['quest', 'hunt', 'slayer', 'duel'])('a saved %s continues in both clients', async (mode) => {
  const folder = scratchFolder();
  const path = join(folder, 'My  Game.json');
  const match = Table.generated({ mode });
  match.play(match.hint().action);
  const turn = await lastReply(match, `SAVE "${path}"|look`);
  expect((await command(['--load', path])).out.slice(-turn.length)).toBe(turn);
  expect((await command(['--json', '--load', path])).out).toBe(`${stateLine(match)}\n`);
  expect(readdirSync(folder)).toEqual(['My  Game.json']);
});

test('save replaces the same game at once, and another only when told to', async () => {
  const path = join(scratchFolder(), 'game.json');
  const [first, second] = [duel(1), duel(2)];
  await transcript(first, `save ${path}|hit|save ${path}`);
  await transcript(second, `save ${path}|n`);
  expect(readFileSync(path, 'utf8')).toBe(writeSave(first.record()));
  await transcript(second, `save ${path}|y`);
  expect(readFileSync(path, 'utf8')).toBe(writeSave(second.record()));
});

test('save leaves every other file alone, and reports a missing folder', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'notes.json');
  writeFileSync(path, '{"mine":1}');
  expect(await transcript(duel(), `save ${path}|y`)).toContain('exists and is not a saved game');
  expect(await lastReply(duel(), `save ${folder}`)).toContain('exists and is not a saved game');
  expect(await lastReply(duel(), `save ${folder}/typo/game.json`)).toContain('No such file or directory.');
  expect(readFileSync(path, 'utf8')).toBe('{"mine":1}');
  expect(readdirSync(folder)).toEqual(['notes.json']);
});

test('a game too long to load again is not saved', async () => {
  const folder = scratchFolder();
  const match = Object.defineProperty(duel(), 'actions', { value: new Array(MOST_ACTIONS + 1) });
  expect(await lastReply(match, `save ${folder}/game.json`)).toContain('at most 2,000,000 actions');
  expect(readdirSync(folder)).toEqual([]);
});

test('a file that cannot be loaded exits 2 and names the cause', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'cut'), writeSave(duel().record()).slice(0, 99));
  writeFileSync(join(folder, 'huge'), '');
  truncateSync(join(folder, 'huge'), MOST_SAVE_BYTES + 1);
  for (const [name, cause] of Object.entries({ cut: 'cut short', huge: '64 MB', gone: 'No such', '.': 'not a file' })) {
    const result = await command(['--load', join(folder, name)]);
    expect(result).toEqual({ code: 2, out: '', err: expect.stringContaining(cause) });
  }
});

function saved(match, edit = (text) => text) {
  const folder = scratchFolder();
  const path = join(folder, 'game.json');
  const text = edit(writeSave(match.record()));
  writeFileSync(path, text);
  return { folder, path, text };
}

test.each([0, 1])('a disk with room for %i blocks gives an error, and leaves the old file whole', (blocks) => {
  const { folder, path, text } = saved(Table.generated({ mode: 'quest' }));
  const args = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, COMMAND, '--load', path];
  const { status, stdout } = spawnSync('sh', args, { input: `hint\nsave ${path}\nhelp\n`, encoding: 'utf8' });
  expect(stdout).toMatch(/Cannot save to .* File too large\..*take back/s);
  expect(status).toBe(0);
  expect(readFileSync(path, 'utf8')).toBe(text);
  expect(readdirSync(folder)).toEqual(['game.json']);
});

test('saving through a link keeps the link and the permissions', async () => {
  const { folder, path } = saved(duel());
  const [link, match] = [join(folder, 'link'), duel()];
  symlinkSync(path, link);
  chmodSync(path, 0o640);
  await transcript(match, `hit|save ${link}`);
  expect(readFileSync(path, 'utf8')).toBe(writeSave(match.record()));
  expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o640]);
});

test.each(['quest', 'hunt', 'slayer', 'duel'])('an earlier save of the same %s is replaced unasked', async (mode) => {
  const match = Table.generated({ mode });
  const { path } = saved(match);
  match.play(match.hint().action);
  expect(await lastReply(match, `save ${path}`)).toContain('Saved to');
});

test.each([
  ['hit', 'this game, further on'],
  ['hit|hit|undo', 'this game, further on'],
  ['guard', 'this game, played another way'],
  ['hit|guard|hit', 'this game, played another way'],
])('after %s, save asks before it replaces two hits', async (script, holds) => {
  const { path, text } = saved(duel().after('hh'));
  const match = duel();
  expect(await transcript(match, `${script}|save ${path}|n`)).toContain(`holds ${holds}. Replace it? (Y/N)`);
  expect(readFileSync(path, 'utf8')).toBe(text);
  await transcript(match, `save ${path}|y`);
  expect(readFileSync(path, 'utf8')).toBe(writeSave(match.record()));
});

test('it asks before it drops marks, or another cave under the same settings', async () => {
  const [marked, plain, other] = ['one', 'one', 'two'].map((seed) => Table.generated({ mode: 'hunt', seed }));
  marked.marks.set(1, 'deadly');
  expect(await lastReply(plain, `save ${saved(marked).path}`)).toContain('marks that this game lacks');
  const { path } = saved(other, (text) => text.replace('"seed":"two"', '"seed":"one"'));
  expect(await lastReply(plain, `save ${path}`)).toContain('holds another game');
});

test.each([
  ['read-only', 0o444, (text) => text],
  ['newer Wyrmhollow', 0o644, (text) => text.replace(/"version":\d+/, '"version":999')],
  ['cut short', 0o644, (text) => text.slice(0, 200)],
  ['damaged', 0o644, (text) => text.replace('"actions":""', '"actions":"n"')],
])('save refuses a file with the cause %j', async (cause, mode, edit) => {
  const { path, text } = saved(duel(), edit);
  chmodSync(path, mode);
  expect(await transcript(duel(), `hit|save ${path}|y`)).toMatch(new RegExp(`Not saved: .*${cause}`));
  expect(readFileSync(path, 'utf8')).toBe(text);
});
