import { appendFileSync, cpSync } from 'node:fs';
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

test('a new release waits, and never reloads a game', async ({ page }, info) => {
  const folder = info.outputPath('site');
  cpSync('dist/web', folder, { recursive: true });
  const site = await serveSite(folder);
  const player = new Player(page, site.url);
  const given = { mode: 'hunt', seed: 'release' };
  await player.start(given);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  appendFileSync(`${folder}/sw.js`, '\n// A new release');
  const worker = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    return registration.installing ?? registration.waiting;
  });
  await page.waitForFunction((update) => update.state === 'installed', worker);
  await player.play(hinted(given).slice(0, 5));
  await player.isInTwinsRoom();
  // A reload would have destroyed this handle.
  expect(await worker.evaluate(({ state }) => state)).toBe('installed');
  site.close();
});
