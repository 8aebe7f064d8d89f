import { readFile } from 'node:fs/promises';
import { hinted } from './plans.ts';
import { expect, Player, test } from './player.ts';

const HUNT = { mode: 'hunt', seed: 'misty-otter' };

test('when the quota runs out in mid-game, play goes on, and all of it is saved once there is room', async ({
  player,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(player.url);
  // Chromium remembers for half a minute how much room it last saw, so the quota is small from the start.
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  const actions = hinted(HUNT);
  await player.start(HUNT);
  await player.play(actions.slice(0, 2));
  await expect(page.getByRole('alert')).toBeHidden();
  await page.evaluate(async () => {
    const opening = indexedDB.open('ballast');
    opening.onupgradeneeded = () => opening.result.createObjectStore('bytes', { autoIncrement: true });
    await new Promise((done) => opening.addEventListener('success', done));
    for (let size = 32_768; size >= 1; ) {
      const transaction = opening.result.transaction('bytes', 'readwrite');
      transaction.objectStore('bytes').add(crypto.getRandomValues(new Uint8Array(size)));
      const { type } = await new Promise((done) => Object.assign(transaction, { oncomplete: done, onabort: done }));
      if (type === 'abort') size /= 2;
    }
  });
  await player.play(actions.slice(2, 4));
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await player.isInTwinsRoom();
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await player.isInTwinsRoom();
});

test('a backup takes a game and the options to another browser', async ({ player, page, browser }) => {
  await player.start(HUNT);
  await player.play(hinted(HUNT).slice(0, 2));
  await player.visit();
  await player.button('Options').click();
  await page.getByRole('checkbox', { name: 'High contrast' }).check();
  await player.press('Escape');
  await player.button('Saved games').click();
  const download = page.waitForEvent('download');
  await player.button('Back up everything').click();
  const backup = await readFile(await (await download).path());

  const other = new Player(await browser.newPage(), player.url);
  await other.open(backup);
  await expect(other.page.getByRole('alert')).toContainText('It brought 1 game and 0 results.');
  await expect(other.page.locator('html')).toHaveAttribute('data-contrast', 'high');
  await other.button(/^Continue/).click();
  other.twin = player.twin;
  await other.isInTwinsRoom();
  await other.page.close();
});
