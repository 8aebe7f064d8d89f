import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bin } from '../../package.json';
import { scratchFolder } from './harness.ts';

/** A copy of the built command, away from `node_modules`, beside a stand-in for the page. */
function install(): string {
  const folder = scratchFolder();
  cpSync('dist/cli', join(folder, 'dist/cli'), { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  mkdirSync(join(folder, 'dist/web'));
  writeFileSync(join(folder, 'dist/web/index.html'), 'the page');
  chmodSync(join(folder, bin.wyrmhollow), 0o755);
  symlinkSync(bin.wyrmhollow, join(folder, 'wyrmhollow'));
  return folder;
}

function start(args: string) {
  const child = spawn(join(install(), 'wyrmhollow'), args.split(' '));
  onTestFinished(() => child.kill());
  const result = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], err]) => ({ code, err }));
  return { child, result };
}

test('it serves the page that lies beside it', async () => {
  const { child } = start('--no-open --port 0');
  const [address] = /http\S+/.exec(await once(child.stdout, 'data'));
  expect(await (await fetch(address)).text()).toBe('the page');
});

test('it plays from a pipe and leaves at the end of input', async () => {
  const { child, result } = start('--text --mode duel --bout classic');
  child.stdin.end('1\n'.repeat(5));
  expect(await text(child.stdout)).toContain('Slain in battle');
  expect(await result).toEqual({ code: 0, err: '' });
});

test('quit leaves although the pipe stays open', async () => {
  const { child, result } = start('--text');
  child.stdin.write('quit\n');
  expect(await result).toEqual({ code: 0, err: '' });
});

test('an interrupt leaves without a stack trace', async () => {
  const { child, result } = start('--text');
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await result).toEqual({ code: 130, err: '' });
});

test('so does a closed output', async () => {
  const { child, result } = start('--json --mode duel');
  child.stdout.destroy();
  child.stdin.write('{"type":"hit"}\n');
  expect(await result).toEqual({ code: 0, err: '' });
});

test('a bad flag exits 2', async () => {
  expect(await start('--rows 2').result).toEqual({ code: 2, err: 'wyrmhollow: rows must be 3 to 1000, not "2".\n' });
});

test('the example bot in the manual wins its game', () => {
  const folder = install();
  const [, bot] = /```js\n(.*?)```/s.exec(readFileSync('docs/command-line.md', 'utf8'));
  writeFileSync(join(folder, 'bot.mjs'), bot);
  const env = { PATH: folder + delimiter + process.env.PATH };
  const { status, stdout } = spawnSync('node', ['bot.mjs'], { cwd: folder, env, encoding: 'utf8', timeout: 20_000 });
  expect(status).toBe(0);
  expect(stdout).toMatch(/won: slew-wumpus\n$/);
});

test('where no browser can be opened, it says so and serves on', async () => {
  const folder = scratchFolder();
  // Linux's launcher takes the browser from BROWSER, and that of macOS is found on the path.
  writeFileSync(join(folder, 'open'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const env = { PATH: folder + delimiter + process.env.PATH, HOME: folder, BROWSER: 'false' };
  const child = spawn(process.execPath, [bin.wyrmhollow, '--gui', '--port', '0'], { env });
  onTestFinished(() => child.kill());
  let out = '';
  child.stdout.on('data', (chunk) => {
    out += chunk;
  });
  await vi.waitFor(() => expect(out).toContain('No browser opened. Visit the address above.'), { timeout: 60_000 });
  expect((await fetch(/http\S+/.exec(out)[0])).ok).toBe(true);
});
