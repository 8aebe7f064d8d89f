import { OMENS } from '../../src/content/omens.ts';
import { writeSave } from '../../src/save/file.ts';
import { runUnder } from '../support/drawn-omens.ts';
import { violationsOn } from './axe.ts';
import { expect, test } from './player.ts';

const [SURGE, SLUMBER, CRUMBLING] = ['surge', 'slumber', 'crumbling'].map((id) => OMENS.find((omen) => omen.id === id));
const FIRST = { ...SURGE, effects: [SURGE.effects[0], { hook: 'carry', amount: 1 }] };

for (const size of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test(`an omen is told on its floor, at its stairs and on its door, at ${size.width} wide`, async ({
    player,
    page,
  }) => {
    const match = runUnder(FIRST, SLUMBER, CRUMBLING).after('i05c02i07hh');
    const toll = match.view.heroes[0].focus - 1;
    await page.setViewportSize(size);
    await player.open(Buffer.from(writeSave(match.record())));
    // A new clue's note is up, which on a short phone has the place of the omen's words.
    await expect(player.button('Got it')).toBeVisible();
    await player.button('Omen: Surge').click();
    const words = page.locator(size.height < 720 ? '.herald' : '.floor-side > .omen');
    await expect(words).toContainText(SURGE.text);
    await expect(words).toBeInViewport({ ratio: 1 });
    await expect(words).toHaveCSS('opacity', '1');
    expect(await violationsOn(page)).toEqual([]);

    await player.button('Take the stairs').click();
    await expect(page.getByRole('dialog')).toContainText(`Surge: the stairs take ${toll} of your Focus.`);
    await expect(page.locator('.offer')).toContainText([SLUMBER.text, CRUMBLING.text]);
    await player.press('2');
    await expect(player.button('Omen: Crumbling')).toBeVisible();
    await expect(page.getByRole('log')).toContainText(`Surge takes ${toll} Focus at the stairs.`);
    await expect(page.getByRole('log')).toContainText(`Omen: Crumbling. ${CRUMBLING.text}`);
  });
}

for (const size of [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
]) {
  test(`the omen’s banner leaves the hero in sight, at ${size.width} wide`, async ({ player, page }) => {
    await page.setViewportSize(size);
    await player.open(Buffer.from(writeSave(runUnder(SLUMBER, SURGE, CRUMBLING).after('i05c02i07hh').record())));
    await expect(player.button('Got it')).toBeVisible();
    await player.button('Omen: Slumber').click();
    await expect(page.locator('.herald')).toHaveCSS('opacity', '1');
    const [banner, hero] = [
      await page.locator('.herald').boundingBox(),
      await page.locator('.run-strip').boundingBox(),
    ];
    expect(Math.max(banner.y - hero.y - hero.height, banner.x - hero.x - hero.width)).toBeGreaterThanOrEqual(0);
  });
}
