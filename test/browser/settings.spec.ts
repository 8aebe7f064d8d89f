import { OUTFITS } from '../../src/content/descent.ts';
import { expect, test } from './player.ts';

test('ranges follow the other settings, a bad value is explained, and choices are remembered', async ({
  player,
  page,
}) => {
  await player.visit();
  await player.button('Settings').click();
  await page.getByRole('radio', { name: 'Hunt the Wumpus' }).check();
  await player.field('Rows').fill('5');
  await player.field('Columns').fill(' 6 ');
  await player.button(/^More settings/).click();
  await expect(player.field('Walls')).toHaveAccessibleDescription(/^0 to 20\./);
  await page.getByRole('checkbox', { name: 'Wrap' }).check();
  await expect(player.field('Walls')).toHaveAccessibleDescription(/^0 to 31\./);

  await player.field('Pits').fill('29');
  await expect(player.field('Pits')).toHaveAccessibleDescription('pits must be 0 to 28, not "29".');
  await player.button('Start').click();
  await expect(player.field('Pits')).toBeFocused();
  await player.field('Pits').fill('2');
  await player.field('Bats').fill('3');

  await page.reload();
  await player.button('Settings').click();
  await expect(player.field('Rows')).toHaveValue('5');
  await player.button('Start').click();
  await expect(page.getByRole('region', { name: 'Hero' })).toContainText(/2 pits.*3 bats/);
  for (const name of ['Menu', 'Settings', 'Reset']) await player.button(name).click();
  await expect(player.field('Rows')).toHaveValue('');
  await expect(player.field('Rows')).toHaveAttribute('placeholder', '12');
});

test('a folded setting shows while it is changed or at fault', async ({ player, page }) => {
  await player.visit('?mode=hunt&walls=many', 'settings');
  await expect(player.field('Walls')).toHaveAccessibleDescription(/^walls must be/);
  await player.field('Walls').fill('');
  await expect(player.field('Walls')).toBeFocused();
  await player.button(/^More settings/).click();
  await expect(player.field('Walls')).toBeHidden();

  await page.getByRole('radio', { name: 'Quest' }).check();
  await player.button(/^More settings/).click();
  await player.field('Arrows').fill('9');
  for (const name of ['Menu', 'Settings']) await player.button(name).click();
  await expect(player.field('Arrows')).toHaveValue('9');
  await expect(player.button(/^More settings/)).toBeDisabled();
});

test('the preview follows the form', async ({ player, page }) => {
  await player.visit();
  await player.button('Settings').click();
  await page.waitForSelector('body.drawn[data-scene=settings]');
  const preview = async () => {
    await player.camera();
    return page.screenshot({ animations: 'disabled', clip: { x: 780, y: 0, width: 500, height: 660 } });
  };
  await player.field('Seed').fill('shape');
  const square = await preview();
  await player.field('Pits').fill('3');
  expect((await preview()).equals(square)).toBe(true);
  await player.button(/^More settings/).click();
  await player.field('Walls').fill('121');
  expect((await preview()).equals(square)).toBe(false);
  await player.field('Walls').fill('');
  await player.field('Rows').fill('3');
  await player.field('Columns').fill('4');
  await preview();
  const tiles = () =>
    document
      .querySelector('#stage canvas')
      .game.scene.getScene('settings')
      .children.list.find((child) => child.layer).tilesDrawn;
  expect(await page.evaluate(tiles)).toBe(12);
});

test('a link starts its game whatever the case and the extra parameters', async ({ player, page }) => {
  await player.visit('?MODE=Hunt&Seed=+Misty-Otter+&rows=10&cols=10&utm_source=chat', 'dungeon');
  await expect(page.getByText('Seed misty-otter')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hunt the Wumpus');
});

for (const [query, message] of [
  ['mode=hunt&rows=<b>2</b>', 'rows must be 3 to 1000, not "<b>2</b>".'],
  ['mode=chess', 'mode must be quest, hunt, slayer, duel, trial or descent, not "chess".'],
  ['mode=hunt&monsters=3', 'monsters is a setting of quest, not of hunt.'],
  ['mode=duel&bout=3&foe=Rat:1,1,1,1', 'foe conflicts with bout'],
]) {
  test(`the link ?${query} opens Settings with the cause`, async ({ player, page }) => {
    await player.visit(`?${query}`, 'settings');
    await expect(page.getByRole('alert')).toContainText(message);
    await player.button('Reset').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('the page says when no fair cave was found', async ({ player, page }) => {
  await player.start({
    mode: 'hunt',
    seed: 'crowded',
    rows: 6,
    cols: 6,
    pits: 34,
    bats: 35,
    arrows: 1,
    walls: 0,
    start: '3,3',
  });
  expect(player.twin.view.fair).toBe(false);
  await expect(player.log).toContainText('No fair cave was found');
  await expect(page.getByText('Wild: may need a guess')).toBeVisible();
});

test('a long build shows progress and can be cancelled', async ({ player, page }) => {
  // The worker is held back, so that the build is long on any machine.
  await page.route('**/builder.worker*', () => {});
  await player.visit();
  await player.button('Settings').click();
  await player.field('Rows').fill('1000');
  await player.button('Start').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await player.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.unroute('**/builder.worker*');
  await player.button('Reset').click();
  await player.button('Start').click();
  await expect(page.getByRole('region', { name: 'Hero' })).toContainText('22 pits');
});

test('keys can be rebound, and sound choices are remembered', async ({ player, page }) => {
  await player.start({ mode: 'hunt', seed: 'keys' });
  await player.inMenu('Options');
  await player.button('Hint H').click();
  await player.press('j');
  await page.getByRole('slider', { name: 'Volume' }).fill('30');
  await page.getByRole('checkbox', { name: 'Mute' }).check();
  await page.reload();
  await player.sees('dungeon');
  await expect(player.button('Hint')).toHaveAttribute('aria-keyshortcuts', 'J');
  await player.press('h');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeHidden();
  await player.press('j');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await player.inMenu('Options');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('30');
  await expect(page.getByRole('checkbox', { name: 'Mute' })).toBeChecked();
});

test('a rebinding that takes another command’s key says so', async ({ player, page }) => {
  await player.visit();
  await player.button('Options').click();
  await player.button('Hint H').click();
  await player.press('p');
  await expect(page.getByText('Hint is now P. Drink a potion had that key, and is now H.')).toBeInViewport();
});

test('a bout does not erase the fighters of the editor', async ({ player, page }) => {
  await player.visit();
  await player.button('Duel').click();
  await page.getByRole('radio', { name: 'Own match' }).check();
  await player.field('Hero name').fill('Ada');
  for (const name of [/^3\. Ogre/, 'Own match']) await page.getByRole('radio', { name }).check();
  await expect(player.field('Hero name')).toHaveValue('Ada');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('Start brings the cause of a refusal into sight', async ({ player, page }) => {
    await player.visit('?mode=hunt&players=1&rival=on', 'settings');
    await page.getByRole('checkbox', { name: 'Computer rival' }).scrollIntoViewIfNeeded();
    await player.button('Start').tap();
    await expect(page.locator('.field .problem')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.field .problem')).toContainText('players conflicts with rival');
  });
});

test('a hero of the Descent is shown with the health that a run starts with', async ({ player, page }) => {
  await player.visit();
  await player.button('Settings').click();
  await page.getByRole('radio', { name: /Descent/ }).check();
  await page.getByRole('radio', { name: 'Ranger' }).check();
  await expect(page.getByRole('group', { name: 'Hero' })).toContainText(`health ${OUTFITS.ranger.health}`);
});
