import type { Locator } from '@playwright/test';
import { OMENS } from '../../src/content/omens.ts';
import { CHARMS, SKILLS } from '../../src/content/powers.ts';
import { planClues } from '../../src/core/rules/scenario.ts';
import { writeSave } from '../../src/save/file.ts';
import { tellCharm } from '../../src/text/charms.ts';
import { drawnRun, prizeRun, prizeScenario, stakedRun, stakedScenario } from '../support/drawn-floors.ts';
import { violationsOn } from './axe.ts';
import { fakeGamepad } from './fake-gamepad.ts';
import { expect, type Player, SCREENS, test } from './player.ts';

const SENTRY = 1;
const ONLY_PITS_LEFT = 'i05 i07 h h';
const WORDIEST = CHARMS.toSorted((a, b) => b.text.length - a.text.length);

async function open(player: Player, game = stakedRun()) {
  await player.open(Buffer.from(writeSave(game.record())));
  await player.page.waitForSelector('body.drawn');
}

async function story(player: Player) {
  await player.inMenu('Resign');
  await player.agree('mouse');
  await player.sees('game-over');
  return player.page.getByRole('list', { name: 'The run, floor by floor' });
}

test('a sentry is outwitted by settling the rooms that it watches', async ({ player, page }) => {
  await open(player);
  const card = page.getByRole('region', { name: 'Rat' });
  const point = async () => {
    const { x, y } = await player.pointOf(SENTRY);
    await page.mouse.move(x, y);
  };
  await point();
  await expect(card).toContainText(/Beat it Duellist’s Spur Hurts. .* Cleave counts as a Hit. Costs \d+ health/);
  await expect(card).toContainText('Outwit it +4 Focus Enter or chart the 2 rooms');
  expect(await violationsOn(page)).toEqual([]);
  await player.click(5);
  await point();
  await expect(card).toContainText('the last room');
  await player.click(2, 'right');
  const question = page.getByRole('dialog', { name: 'Outwit the Rat?' });
  await expect(question).toContainText('Duellist’s Spur');
  expect(await violationsOn(page)).toEqual([]);
  await player.press('Enter');
  await expect(question).toBeHidden();
  await expect(page.locator('.pips b')).toHaveText('0');
  await player.click(2, 'right');
  await player.button('Outwit it: +4 Focus').click();
  await expect(player.log).toContainText('You outwit the Rat');
  await expect(page.locator('.pips b')).toHaveText('5');
  await expect(await story(player)).toContainText('Sentry outwitted: +4 Focus');
});

test('a sentry is outwitted for as much of its prize as the hero can take', async ({ player, page }) => {
  await open(player, prizeRun(undefined, { arrows: 7 }).after('i05'));
  await player.click(2, 'right');
  await expect(page.getByRole('dialog')).toContainText('Outwit it 2 arrows No room for all 4 arrows. Make this move.');
  await player.button('Outwit it: 2 arrows').click();
  await expect(player.log).toContainText('It yields 2 arrows');
  await expect(page.locator('.pips b')).toHaveText('1');
  await expect(await story(player)).toContainText('Sentry outwitted: 4 arrows');
});

test('a sentry is beaten for its charm, by a second click on its cost', async ({ player, page }) => {
  await open(player);
  const [{ x, y }, { zoom }] = [await player.pointOf(SENTRY), await player.camera()];
  await page.mouse.click(x, y + 31 * zoom);
  await expect(player.log).toContainText('Press its cost again');
  await page.mouse.click(x, y + 31 * zoom);
  await expect(page.getByRole('region', { name: 'Hero' })).toContainText('Duellist’s Spur Hurts.');
  await expect(page.locator('.pips b')).toHaveText('0');
  await expect(await story(player)).toContainText('Sentry beaten: Duellist’s Spur');
});

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test('both offers are in sight on the card and in the battle', async ({ player, page }) => {
      const scenario = stakedScenario();
      Object.assign(scenario.foes[0].stake, { charm: WORDIEST[0] });
      await open(player, drawnRun(scenario));
      const { x, y } = await player.pointOf(SENTRY);
      await page.touchscreen.tap(x, y);
      const areInSight = async (...texts: (string | RegExp)[]) => {
        for (const text of texts)
          await expect(page.locator('.stake-offers').getByText(text)).toBeInViewport({ ratio: 1 });
      };
      await areInSight(WORDIEST[0].text, /^Costs/, /the 2 rooms/);
      for (const tool of ['Enter', 'Chart', 'Hint', 'Menu'])
        await player.button(new RegExp(`^${tool}`)).tap({ trial: true });
      await player.button('Battle').tap();
      await player.sees('battle');
      await areInSight(WORDIEST[0].text, /^Run, then .* the 2 rooms/);
      for (const card of await page.locator('.card').all()) await expect(card).toBeInViewport({ ratio: 1 });
    });

    test('the longest offers are in sight on the card, in the question and in the battle', async ({ player, page }) => {
      const scenario = prizeScenario(undefined, { arrows: 9 });
      const bell = CHARMS.find(({ id }) => id === 'sounding-bell');
      Object.assign(scenario.foes[0].stake, { charm: bell });
      Object.assign(scenario.run, { skill: SKILLS.knight });
      await open(player, drawnRun(scenario).after('i05'));
      const areInSight = async (within: Locator) => {
        for (const text of [bell.text, '0 arrows', 'No room for 4 arrows.'])
          await expect(within.locator('.stake-offers').getByText(text)).toBeInViewport({ ratio: 1 });
      };
      const { x, y } = await player.pointOf(SENTRY);
      await page.touchscreen.tap(x, y);
      await areInSight(page.getByRole('region', { name: 'Rat' }));
      await player.click(2, 'right');
      await areInSight(page.getByRole('dialog'));
      await page.getByRole('dialog').getByRole('button', { name: 'Fight it' }).tap();
      await player.sees('battle');
      await areInSight(page.locator('.order'));
      for (const card of await page.locator('.card').all()) await expect(card).toBeInViewport({ ratio: 1 });
    });

    test('seven charms are in sight together, and each tells its words', async ({ player, page }) => {
      const scenario = stakedScenario();
      Object.assign(scenario.run, { charms: WORDIEST.slice(0, 7) });
      await open(player, drawnRun(scenario));
      if (viewport.width < viewport.height) await player.button(/^Hero and dragon/).tap();
      for (const charm of WORDIEST.slice(0, 7)) {
        const [name, text] = [charm.name, tellCharm(charm, scenario.run.skill)];
        await player.button(`${name}: ${text}`).tap();
        await expect(page.locator('.shelved:visible')).toHaveText(`${name} ${text}`);
        await expect(page.locator('.shelved:visible')).toBeInViewport({ ratio: 1 });
      }
    });

    test('the counter charts the last pits, and its offer does not move the board', async ({ player, page }) => {
      await open(player, stakedRun().after(ONLY_PITS_LEFT));
      const board = await page.locator('.free-area').boundingBox();
      await player.button(/Chart all$/).tap();
      await expect(player.log).toContainText('You chart 2 pits at once');
      await expect(player.button(/Chart all$/)).toHaveCount(0);
      expect(await page.locator('.free-area').boundingBox()).toEqual(board);
    });
  });
}

test('the longest card of a sentry leaves the note and the stairs in sight', async ({ player, page }) => {
  const scenario = prizeScenario(undefined, { arrows: 9 });
  const sentry = scenario.foes[0];
  Object.assign(sentry.stake, { charm: CHARMS.find(({ id }) => id === 'sounding-bell') });
  Object.assign(sentry, { defense: 4 });
  Object.assign(scenario.run, { skill: SKILLS.knight, floorFocus: 9 });
  const [omen] = OMENS.toSorted((a, b) => b.text.length - a.text.length);
  scenario.floor.omen = { ...omen, effects: [{ hook: 'health', amount: 1 }] };
  scenario.clues = planClues(Array.from({ length: 12 }, (_, room) => (room === SENTRY ? ['draft'] : [])));
  await open(player, drawnRun(scenario).after('i04 i05 i06 i07 h h h'));
  const { x, y } = await player.pointOf(SENTRY);
  await page.mouse.move(x, y);
  await expect(page.locator('.note-foe .button')).toHaveCount(4);
  for (const part of ['.stake-offers', '.note-impasse', '.run-prompts'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  const [note, stairs] = [
    await page.locator('.note-impasse').boundingBox(),
    await page.locator('.run-prompts').boundingBox(),
  ];
  expect(note.y + note.height).toBeLessThan(stairs.y);
});

test('the right trigger charts the last pits', async ({ player, page }) => {
  await page.addInitScript(fakeGamepad);
  await open(player, stakedRun().after(ONLY_PITS_LEFT));
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await page.evaluate(() => window.tapButton(7));
  await expect(player.log).toContainText('You chart 2 pits at once');
});

test('a run that cannot go on says so, and can be ended', async ({ player, page }) => {
  const scenario = stakedScenario();
  Object.assign(scenario.heroes[0], { health: 2, potions: 0 });
  await open(player, drawnRun(scenario));
  await expect(page.getByRole('region', { name: 'No way on' })).toBeVisible();
  await player.button('End the run').click();
  await player.agree('mouse');
  await player.endsWith('No way on');
});
