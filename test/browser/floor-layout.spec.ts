import type { Locator } from '@playwright/test';
import { OMENS } from '../../src/content/omens.ts';
import { planClues } from '../../src/core/rules/scenario.ts';
import { thingAt } from '../../src/core/view/floor.ts';
import { writeSave } from '../../src/save/file.ts';
import { TIPS } from '../../src/text/tips.ts';
import { crownScenario, LEAD, lairRun } from '../support/drawn-crowns.ts';
import { drawnRun, runScenario } from '../support/drawn-floors.ts';
import { expect, SCREENS, test } from './player.ts';
import { runUntil } from './runs.ts';

const fileOf = (table) => Buffer.from(writeSave(table.record()));

async function isAbove(upper: Locator, lower: Locator) {
  const [{ y, height }, below] = [await upper.boundingBox(), await lower.boundingBox()];
  expect(y + height).toBeLessThanOrEqual(below.y + 1);
}

test('a floor says that it is loading until its pictures have come', async ({ player, page }) => {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\.(avif|webp)$/, (route) => held.then(() => route.continue()));
  await page.goto(`${player.url}?mode=trial&trial=1`, { waitUntil: 'domcontentloaded' });
  const notice = () => page.locator('.floor .free-area').evaluate((area) => getComputedStyle(area, '::after').content);
  expect(await notice()).toContain('Lighting the torch');
  release();
  await player.sees('dungeon');
  expect(await notice()).toBe('none');
});

for (const viewport of SCREENS) {
  test(`at ${viewport.width}×${viewport.height} no change covers the dragon’s forecast or picture`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(viewport);
    if (viewport.width > viewport.height) {
      const lightsBrazier = (view, next) => next.type === 'enter' && thingAt(view, next.at)?.kind === 'brazier';
      const { next, file } = runUntil({ seed: 'board' }, lightsBrazier);
      await player.open(file);
      await page.waitForSelector('body.drawn');
      await player.click(next.at);
    } else {
      // A phone's forecast counts every brazier already, so it takes a curse to move it.
      await player.open(fileOf(lairRun(crownScenario([LEAD])).after('i06')));
      await page.locator('.crown-card').click();
      await player.agree();
    }
    const covered = await page.waitForFunction(() => {
      const forecast = [...document.querySelectorAll('.run-dragon, .outlook')].find((part) => part.checkVisibility());
      if (!forecast.querySelector('.margin .change')) return null;
      const pills = [...document.querySelectorAll('.change')].map((pill) => pill.getBoundingClientRect());
      return [...forecast.querySelectorAll('.margin, .muted, small, .portrait')].flatMap((part) => {
        const words = new Range();
        words.selectNode(part.firstChild ?? part);
        const isCovered = [...words.getClientRects()].some(({ left, right, top, bottom }) =>
          pills.some((pill) => pill.left < right && pill.right > left && pill.top < bottom && pill.bottom > top),
        );
        return isCovered ? part.className : [];
      });
    });
    expect(await covered.jsonValue()).toEqual([]);
  });
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a change in Focus stands by its emblem, clear of the other figures', async ({ player, page }) => {
    await player.open(fileOf(drawnRun()));
    await page.waitForSelector('body.drawn');
    await player.click(8, 'right');
    const covered = await page.waitForFunction(() => {
      const pill = document.querySelector('.stocks b:first-child .change')?.getBoundingClientRect();
      if (!pill) return null;
      return [...document.querySelectorAll('.run-strip :is(.might b, .stocks b + b, .bar)')].flatMap((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return pill.left < right && pill.right > left && pill.top < bottom && pill.bottom > top ? part.outerHTML : [];
      });
    });
    expect(await covered.jsonValue()).toEqual([]);
  });

  test('a small blow’s figure shows whole at the end of a long health bar', async ({ player, page }) => {
    const scenario = runScenario();
    scenario.foes[0].health = 95;
    await player.open(fileOf(drawnRun(scenario).after('i06')));
    const figure = page.locator('.bar-figure').last();
    await expect(figure).toHaveText(/^−\d$/);
    await expect(figure).toBeInViewport({ ratio: 0.99 });
  });

  test('two rules and an omen leave room for the stairs, and the log shows whole lines', async ({ player, page }) => {
    const scenario = runScenario();
    scenario.floor.omen = { ...OMENS[0], effects: [{ hook: 'pit-focus', amount: 1 }] };
    scenario.clues = planClues(Array.from({ length: 12 }, (_, room) => [room === 5 ? 'row-gale' : 'draft']));
    const table = drawnRun(scenario).after('i06hh i07hh');
    const tipsSeen = ['rule-draft', 'rule-row-gale', ...TIPS.map(({ id }) => id)];
    await player.visit();
    await page.evaluate((text) => localStorage.setItem('wyrmhollow.preferences', text), JSON.stringify({ tipsSeen }));
    await player.open(fileOf(table));
    await expect(page.locator('.side-rules li')).toHaveCount(2);
    await expect(page.locator('.side-rules')).toBeVisible();
    for (const height of [844, 832, 820, 812, 800]) {
      await page.setViewportSize({ width: 390, height });
      await isAbove(player.button('Take the stairs'), page.locator('.floor-controls'));
      const lines = await player.log.evaluate(
        (log) => log.getBoundingClientRect().height / Number.parseFloat(getComputedStyle(log).lineHeight),
      );
      expect(lines).toBeCloseTo(Math.round(lines), 1);
    }
  });

  test('the ways to fight it out stand clear of the fighters, and a tap spends the arrows', async ({
    player,
    page,
  }) => {
    const scenario = runScenario();
    scenario.foes[0].defense = 4;
    await player.open(fileOf(drawnRun(scenario).after('i06')));
    await isAbove(page.locator('.free-area'), page.locator('.fight-out'));
    await player.button('With 2 arrows for 4 health').tap();
    await expect(player.log).toContainText('for 4 health and 2 arrows.');
  });
});
