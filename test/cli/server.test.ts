import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../../src/cli/command.ts';
import { serveGame } from '../../src/cli/server.ts';
import { command, fakeHost, scratchFolder } from './harness.ts';

async function serving(given = {}) {
  const folder = scratchFolder();
  const site = join(folder, 'web');
  mkdirSync(site);
  writeFileSync(join(site, 'index.html'), 'the page');
  writeFileSync(join(folder, 'private.txt'), 'not for the browser');
  const host = fakeHost([]);
  const server = await serveGame({ given, port: 0, open: false }, site, host.stdout);
  onTestFinished(() => server.close());
  return { site, bound: server.address(), address: new URL(/http\S+/.exec(host.out)[0]) };
}

test('the page is served on loopback only, and nothing outside its folder', async () => {
  const { bound, address } = await serving();
  expect(bound.address).toBe('127.0.0.1');
  expect(await (await fetch(address)).text()).toBe('the page');
  expect((await fetch(`${address}%2e%2e%2fprivate.txt`)).status).toBe(404);
});

test('settings go into the address as text', async () => {
  const given = { mode: 'hunt', seed: 'a b&rows=3#<i>' };
  expect(Object.fromEntries((await serving(given)).address.searchParams)).toEqual(given);
});

test('a busy port is named, with the way out', async () => {
  const { site, bound } = await serving();
  const host = fakeHost([]);
  expect(await runCommand(['--no-open', '--port', String(bound.port)], host, site)).toBe(1);
  expect(host.err).toMatch(new RegExp(`^wyrmhollow: Port ${bound.port} is in use.*--port\\.\\n$`));
});

test('a page that is not built is reported', async () => {
  expect(await command('--no-open --port 0')).toMatchObject({ code: 1, err: expect.stringContaining('npm run build') });
});
