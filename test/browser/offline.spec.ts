import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { writeSave } from '../../src/save/file.ts';
import { serveSite } from '../support/site.ts';
import { hinted } from './plans.ts';
import { expect, Player, test } from './player.ts';

test.use({ serviceWorkers: 'allow' });

test('the game is installable, and plays offline after one visit', async ({ player, page, context }) => {
  await player.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: 'Wyrmhollow', display: 'standalone', start_url: './' });
  await devtools.send('Network.clearBrowserCache');
  await context.setOffline(true);
  const given = { mode: 'quest', seed: 'offline', difficulty: 'easy' };
  await player.start(given);
  await player.play(hinted(given, (twin) => twin.view.battle !== null));
  await player.sees('battle');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the licence notices are no part of the first load, and open offline', async ({ player, page, context }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await player.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(requested.join()).not.toContain('licenses.txt');
  await context.setOffline(true);
  expect((await page.goto(`${player.url}licenses.txt`)).fromServiceWorker()).toBe(true);
  await expect(page.locator('body')).toContainText('Johannes Baagøe');
});

test('the worker answers for the game with any query, and for no other page of the site', async ({ page }, info) => {
  const folder = info.outputPath('site');
  cpSync('dist/web', folder, { recursive: true });
  mkdirSync(`${folder}/blog`);
  for (const name of ['about.html', 'blog/index.html']) writeFileSync(`${folder}/${name}`, `<h1>${name}</h1>`);
  const site = await serveSite(folder);
  await new Player(page, site.url).visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const [address, heading] of Object.entries({ 'about.html': 'about.html', 'blog/?p=1': 'blog/index.html' })) {
    await page.goto(site.url + address);
    await expect(page.getByRole('heading')).toHaveText(heading);
  }
  expect((await page.request.get(`${site.url}gone`)).status()).toBe(404);
  expect(await page.evaluate(async (url) => (await fetch(url)).status, `${site.url}gone`)).toBe(404);
  site.close();
  for (const address of ['', '?mode=duel&from=chat', 'index.html?mode=duel']) {
    expect((await page.goto(site.url + address)).fromServiceWorker()).toBe(true);
    await expect(page).toHaveTitle(/Wyrmhollow/);
  }
});

/** Builds the site again with one more line in its script, so that its files get new names and the old ones go. */
async function buildNextRelease(outDir: string) {
  const mark = {
    name: 'mark-release',
    transform: (code, id) => (id.endsWith('/main.tsx') ? `${code}\nwindow.release = 'next';` : null),
  };
  await build({ logLevel: 'silent', plugins: [mark], build: { outDir, emptyOutDir: true } });
}

test('a new release waits, never reloads a game, and then opens it whole', async ({ page, context }, info) => {
  const folder = info.outputPath('site');
  cpSync('dist/web', folder, { recursive: true });
  const site = await serveSite(folder);
  const player = new Player(page, site.url);
  const given = { mode: 'hunt', seed: 'release' };
  const plan = hinted(given);
  await player.start(given);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.play(plan.slice(0, 2));

  await buildNextRelease(folder);
  expect(readFileSync(`${folder}/index.html`, 'utf8')).not.toBe(readFileSync('dist/web/index.html', 'utf8'));
  const worker = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    return registration.installing ?? registration.waiting;
  });
  await page.waitForFunction((update) => update.state === 'installed', worker);
  await player.play(plan.slice(2, 5));
  await player.isInTwinsRoom();
  // A reload would have destroyed this handle.
  expect(await worker.evaluate(({ state }) => state)).toBe('installed');

  // With the site gone, only the new worker can supply the new release.
  site.close();
  const next = context.serviceWorkers().at(-1);
  await page.goto('about:blank');
  await expect.poll(() => next.evaluate(() => self.serviceWorker.state)).toBe('activated');
  await player.visit();
  expect(await page.evaluate(() => window.release)).toBe('next');
  await player.button(/^Continue/).click();
  await player.sees('dungeon');
  await player.isInTwinsRoom();
  expect(JSON.parse(await player.exported())).toEqual(JSON.parse(writeSave(player.twin.record())));
});
