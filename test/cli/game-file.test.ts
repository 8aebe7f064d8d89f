import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stateLine } from '../../src/cli/json/state.ts';
import { MOST_ACTIONS, MOST_SAVE_BYTES, writeSave } from '../../src/save/file.ts';
import { Table } from '../support/table.ts';
import { command, lastReply, scratchFolder, transcript } from './harness.ts';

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
