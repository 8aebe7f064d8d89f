import { CHARMS } from '../../src/content/powers.ts';
import { dragonMargin } from '../../src/play/fights.ts';
import { writeSave } from '../../src/save/file.ts';
import { tellFromHere } from '../../src/text/fights.ts';
import { CLUE_RULES } from '../../src/text/floor-rules.ts';
import { TIPS } from '../../src/text/tips.ts';
import {
  crownScenario,
  FOX,
  LEAD,
  lairRun,
  OWL,
  openHoardScenario,
  TO_THE_LAST_STAIRS,
} from '../support/drawn-crowns.ts';
import { drawnRun } from '../support/drawn-floors.ts';
import { violationsOn } from './axe.ts';
import { fakeGamepad } from './fake-gamepad.ts';
import { expect, SCREENS, test } from './player.ts';

const [BRAZIER, DRAGON] = [6, 7];
/** Lights the last brazier, with nothing else left but the dragon. */
const READY = 'c02 c08 i04 i06 i10 hh i11';

const fileOf = (match) => Buffer.from(writeSave(match.record()));
const hoardOn = (page) => page.getByRole('dialog', { name: 'The dragon’s hoard' });
const offerOn = (page) => page.getByRole('dialog', { name: 'The brazier opens the hoard' });
const cardOn = (page, { boon }) => page.getByRole('dialog').getByRole('button', { name: boon.name });
const trackOn = (page) => page.locator('.crown-track');

for (const size of SCREENS) {
  test(`the hoard is studied on arrival, and a crown taken at a brazier, at ${size.width} wide`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(size);
    await player.open(fileOf(drawnRun(crownScenario()).after(TO_THE_LAST_STAIRS)));
    await expect(page.locator('.hoard-ahead')).toHaveCount(1);
    await player.button('Take the stairs').click();
    await page.locator('.offer').click();
    await expect(trackOn(page)).toContainText('3 chances Likely Next crown, with every pit and brazier: 43 health');
    if (size.width < 900) await expect(trackOn(page).getByText('0 of 3 crowns from braziers')).toBeVisible();
    await expect(trackOn(page)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.outlook')).toContainText(/With every pit and brazier: \d+ to spare/);
    await trackOn(page).click();
    await expect(hoardOn(page)).toContainText('as you light the next brazier');
    await expect(cardOn(page, OWL)).toBeDisabled();
    expect(await violationsOn(page)).toEqual([]);
    await hoardOn(page).getByRole('button', { name: 'Close' }).click();

    await player.click(BRAZIER);
    await expect(offerOn(page)).toContainText('passes this chance up');
    await expect(cardOn(page, OWL)).toBeEnabled();
    for (const crown of [OWL, FOX, LEAD]) {
      await expect(cardOn(page, crown)).toContainText(`${crown.boon.text} Curse. ${crown.curse.text}`);
      await expect(cardOn(page, crown)).toBeInViewport({ ratio: 1 });
    }
    await expect(cardOn(page, OWL)).toContainText('With every pit and brazier: 43 health to spare');
    expect(await violationsOn(page)).toEqual([]);

    await player.button('Leave them').click();
    await expect(trackOn(page)).toContainText('Take one');
    await trackOn(page).click();
    await cardOn(page, OWL).click();
    await expect(offerOn(page)).toBeHidden();
    await expect(trackOn(page)).toContainText('you wear 1 of 3 crowns. 2 chances');
    await expect(page.locator('.run-charms')).toContainText(OWL.curse.text);
    await expect(player.announcement).toContainText(`You take the ${OWL.boon.name}.`);
    expect(await violationsOn(page)).toEqual([]);
  });
}

test('a brazier opens the hoard when nothing but the floor has changed since the stairs', async ({ player, page }) => {
  // A new tip or a battle would draw the whole panel afresh.
  const tipsSeen = [...Object.keys(CLUE_RULES).map((kind) => `rule-${kind}`), ...TIPS.map(({ id }) => id)];
  await player.visit();
  await page.evaluate((text) => localStorage.setItem('wyrmhollow.preferences', text), JSON.stringify({ tipsSeen }));
  await player.open(fileOf(drawnRun(crownScenario()).after(TO_THE_LAST_STAIRS)));
  await player.button('Take the stairs').click();
  await page.locator('.offer').click();
  await expect(trackOn(page)).toBeVisible();
  await player.sees('dungeon');
  await player.click(BRAZIER);
  await expect(offerOn(page)).toBeVisible();
  await cardOn(page, OWL).click();
  await expect(trackOn(page)).toContainText('you wear 1 of 3');
});

test('the cards look not yet ready until the player pauses', async ({ player, page }) => {
  await player.open(fileOf(lairRun()));
  // With the page's clock stopped, the last press stays recent.
  await page.evaluate(() => {
    const stopped = performance.now();
    Object.assign(window, { runningNow: performance.now });
    performance.now = () => stopped;
  });
  await player.click(BRAZIER);
  await expect(cardOn(page, OWL)).toBeDisabled();
  await expect(cardOn(page, OWL)).toHaveCSS('filter', 'grayscale(1)');
  await expect(cardOn(page, OWL).locator('.key')).toBeVisible();
  await page.evaluate('performance.now = window.runningNow');
  await expect(cardOn(page, OWL)).toBeEnabled();
  await expect(cardOn(page, OWL)).toHaveCSS('filter', 'none');
});

test('a rash crown is asked about, and Cancel goes back to the hoard', async ({ player, page }) => {
  await player.open(fileOf(lairRun().after('i06')));
  await expect(cardOn(page, LEAD)).toBeEnabled();
  await player.press('3');
  await expect(page.getByRole('dialog', { name: 'Take it anyway?' })).toContainText('even with every pit');
  await player.button('Cancel').click();
  await expect(offerOn(page)).toBeVisible();
  await expect(trackOn(page)).toContainText('0 of 3');
  await player.press('3');
  await player.agree();
  await expect(trackOn(page)).toContainText('1 of 3');
});

test('a slip seals the hoard, and says so', async ({ player, page }) => {
  await player.open(fileOf(lairRun()));
  await player.click(2);
  await expect(page.locator('.notes')).toContainText('the hoard is sealed');
  await expect(trackOn(page)).toContainText('Sealed');
  await player.press('j');
  await expect(hoardOn(page)).toContainText('Your slip has sealed the hoard.');
  await expect(page.locator('.crown-card:enabled, .crown-forecast')).toHaveCount(0);
  expect(await violationsOn(page)).toEqual([]);
});

test('a hint points at a crown’s card, and following it takes the crown', async ({ player, page }) => {
  const match = lairRun().after(READY);
  while (match.advisor.hint().action.type !== 'crown') match.play(match.advisor.hint().action);
  await player.open(fileOf(match));
  await player.button('Hint').click();
  await player.button('Show me').click();
  await expect(page.locator('.offer.advised')).toHaveCount(1);
  const name = await page.locator('.advised .offer-name').innerText();
  await player.press('g');
  await expect(player.log).toContainText(`You take the ${name.trim()}`);
});

test('a crown shows in its battle and at the end', async ({ player, page }) => {
  await player.open(fileOf(lairRun().after(READY)));
  await cardOn(page, OWL).click();
  await expect(trackOn(page)).toContainText('Spent');
  await player.click(DRAGON);
  await player.sees('battle');
  player.twin = lairRun().after(`${READY} u0 i07`);
  await expect(page.getByRole('region', { name: 'Foe', exact: true })).toContainText(OWL.curse.text);
  await expect(page.locator('.card .price')).toHaveText(`${2 * player.twin.view.run.skill.cost}`);
  expect(await violationsOn(page)).toEqual([]);

  while (!player.twin.view.ending) await player.play([player.twin.advisor.hint().action]);
  await expect(page.getByRole('region', { name: 'Crowns' })).toContainText('1 of 3 crowns');
  await expect(page.locator('.crowns-won .worn')).toHaveCount(1);
  expect(await violationsOn(page)).toEqual([]);
  await player.button('Menu').click();
  await player.button('Records').click();
  await expect(page.getByRole('table', { name: 'Latest games' })).toContainText('1 crown');
});

test('a gamepad reaches a hoard that is always open through the menu', async ({ player, page }) => {
  const [A, START, UP, RIGHT] = [0, 9, 12, 15];
  const tap = (button: number) => page.evaluate((index) => window.tapButton(index), button);
  await page.addInitScript(fakeGamepad);
  await player.open(fileOf(lairRun(openHoardScenario())));
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await tap(START);
  await expect(player.button('Resume')).toBeFocused();
  for (let presses = 0; presses < 8; presses++) await tap(UP);
  await expect(player.button('The dragon’s hoard')).toBeFocused();
  await tap(A);
  await expect(hoardOn(page)).toBeVisible();
  await tap(RIGHT);
  await expect(cardOn(page, OWL)).toBeFocused();
  await tap(A);
  await expect(trackOn(page)).toContainText('1 of 3');
});

for (const size of SCREENS) {
  test(`the dragon’s forecast holds on entering, and one press drinks for it, at ${size.width} wide`, async ({
    player,
    page,
  }) => {
    const scenario = crownScenario(undefined, { strength: 16, pattern: ['strike'] });
    scenario.heroes[0].potions = 3;
    const match = lairRun(scenario).after('i06');
    const told = tellFromHere(dragonMargin(match.view));
    await page.setViewportSize(size);
    await player.open(fileOf(match.after('i07')));
    await expect(page.locator('.stakes')).toHaveText(told);
    await expect(player.button('Drink and return')).toBeInViewport({ ratio: 1 });
    await player.button('Drink and return').click();
    await expect(page.locator('.by-hand')).toBeVisible();
    await expect(page.locator('.stakes')).toHaveText(told);
  });
}

test('the panel and the hoard name a charm that hidden pits may add to, and a potion’s healing shows', async ({
  player,
  page,
}) => {
  const scenario = crownScenario();
  Object.assign(scenario.run, { charms: CHARMS.filter(({ id }) => id === 'fletchers-knot' || id === 'warding-chalk') });
  await player.open(fileOf(lairRun(scenario)));
  const caveat = 'Fletcher’s Knot and Warding Chalk may add more as you chart.';
  await expect(page.locator('.uncounted')).toHaveText(caveat);
  await expect(page.locator('.unsettled')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Heals 20', { exact: true })).toBeInViewport({ ratio: 1 });
  await player.click(BRAZIER);
  await expect(offerOn(page)).toContainText(caveat);
});

test('a crown’s key takes it while the cards still wait for a pause', async ({ player, page }) => {
  await player.open(fileOf(lairRun()));
  await player.click(BRAZIER);
  await expect(offerOn(page)).toBeVisible();
  // Each press puts the pause off.
  await page.evaluate(() => {
    const pressing = setInterval(() => {
      if (!document.querySelector('.dialog-hoard')) clearInterval(pressing);
      else
        for (const type of ['keydown', 'keyup'])
          document.activeElement.dispatchEvent(new KeyboardEvent(type, { code: 'Digit1', key: '1', bubbles: true }));
    }, 100);
  });
  await expect(trackOn(page)).toContainText('you wear 1 of 3');
});

test('on a phone, the dragon’s panel gives the words of a curse that only changes its figures', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open(fileOf(lairRun().after('i06 u2 i07')));
  await expect(page.getByText('Girth +90 health.', { exact: true })).toBeInViewport({ ratio: 1 });
});
