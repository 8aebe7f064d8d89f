import { expect, test } from './player.ts';

test('sound is fetched only when wanted, and no audio runs while hidden or muted', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        contexts.push(this);
      }
    };
  });
  const running = () => page.evaluate(() => contexts.filter(({ state }) => state === 'running').length);
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));

  await player.start({ mode: 'hunt', seed: 'quiet' });
  await player.press('h');
  await expect.poll(running).toBe(1);
  expect(requested.join()).not.toContain('ambience');

  await player.start({ mode: 'trial', biome: 'grotto', seed: 'quiet' });
  await player.press('h');
  await expect.poll(running).toBe(2);
  expect(requested.join()).toContain('ambience');
  await setHidden(true);
  await expect.poll(running).toBe(0);
  await setHidden(false);
  await expect.poll(running).toBe(1);
  await player.inMenu('Options');
  await page.getByRole('slider', { name: 'Ambience' }).fill('0');
  await expect.poll(running).toBe(0);
  await page.getByRole('slider', { name: 'Ambience' }).fill('50');
  await page.getByRole('slider', { name: 'Volume' }).fill('50');
  await expect.poll(running).toBe(2);
  await page.getByRole('checkbox', { name: 'Mute' }).check();
  await expect.poll(running).toBe(0);
});
