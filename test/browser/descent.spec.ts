import { CHARMS } from '../../src/content/powers.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { isHoardOpen } from '../../src/core/view/crowns.ts';
import { roomsOf } from '../../src/core/view/floor.ts';
import { forecast, refusalOf } from '../../src/core/view/options.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import { dragonMargin, fightAt, roundsByHand } from '../../src/play/fights.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import { tellCharm } from '../../src/text/charms.ts';
import { labelDragonMargin, tellDrinkingFirst, tellFromHere } from '../../src/text/fights.ts';
import { biomeName } from '../../src/text/floors.ts';
import { drawnRun, runScenario } from '../support/drawn-floors.ts';
import { woundedAtStairs } from '../support/drawn-stairs.ts';
import { violationsOn } from './axe.ts';
import { fakeGamepad } from './fake-gamepad.ts';
import { expect, type Player, SCREENS, test } from './player.ts';
import { runUntil } from './runs.ts';

const RUN = { seed: 'lantern' };
const PHONE = { width: 360, height: 640 };
const charms = (id: string) => CHARMS.filter((charm) => charm.id === id);
const atChest = () => runUntil(RUN, (view) => view.choice?.of === 'charm');
const stateOf = async (player: Player) => readSave(await player.exported()).match.view;

async function isAccessible({ page }: Player) {
  expect(await violationsOn(page)).toEqual([]);
}

test('a charm waits while the player looks at the board, and is then taken by its key', async ({ player, page }) => {
  const { match, file } = atChest();
  const { name, text } = match.view.choice.options[1];
  await player.open(file);
  const dialog = page.getByRole('dialog', { name: 'Choose a charm' });
  await expect(dialog.locator('.offer')).toHaveCount(3);
  await isAccessible(player);
  await player.press('Enter', 'Space', 'Escape');
  await expect(dialog).toBeHidden();
  await player.press('t');
  await expect(dialog).toBeVisible();
  await player.press('2');
  await expect(page.getByRole('region', { name: 'Hero' })).toContainText(`${name} ${text}`);
  const namesOf = (view) => heroOnTurn(view).charms.map((charm) => charm.name);
  expect(namesOf(await stateOf(player))).toEqual([...namesOf(match.view), name]);
});

test('the doors can be looked at and left, Focus traded, and one taken', async ({ player, page }) => {
  const { match, file } = runUntil(
    RUN,
    (_, next) => next.type === 'trade' || next.type === 'descend',
    charms('deep-flask'),
  );
  const { focus, health, maxHealth } = heroOnTurn(match.view);
  const [, door] = match.view.floor.doors;
  expect(focus > 0 && health < maxHealth).toBe(true);
  await player.open(file);
  await player.button('Take the stairs').click();
  await isAccessible(player);
  await player.button('Stay here').click();
  await player.press('t');
  await player.button(/^1 Focus for/).click();
  await expect(page.getByRole('dialog')).toContainText(`${focus - 1} Focus`);
  const card = player.button(new RegExp(`^${biomeName(door.biome)}`));
  await expect(card).toContainText(door.guardian.name);
  await card.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Floor 2 · ${biomeName(door.biome)}`);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the stairs say that they do not heal, to a hero who is low', async ({ player, page }) => {
  const game = woundedAtStairs();
  const { health, maxHealth } = heroOnTurn(game.view);
  await page.setViewportSize(PHONE);
  await player.open(Buffer.from(writeSave(game.record())));
  await player.button('Take the stairs').click();
  const line = page.getByText(`The stairs do not heal: you have ${health} of ${maxHealth} health.`);
  await expect(line).toBeInViewport({ ratio: 1 });
});

test('a door that was left unchosen is offered again, to a gamepad', async ({ player, page }) => {
  const { match, file } = runUntil(RUN, (view) => view.choice?.of === 'door');
  await page.addInitScript(fakeGamepad);
  await player.open(file);
  await expect(page.getByRole('dialog', { name: 'Choose a door' })).toBeVisible();
  const [A, RIGHT] = [0, 15];
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  for (const button of [A, RIGHT, RIGHT, A]) await page.evaluate((index) => window.tapButton(index), button);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(biomeName(match.view.floor.doors[1].biome));
});

test('the skill does what its card says, and six cards fit a phone', async ({ player, page }) => {
  const { match, file } = runUntil(
    RUN,
    (view, next) => next.type === 'skill' && forecast(view, 'skill').battle.foeHealth > 0,
  );
  const { deal, take, hero, battle } = forecast(match.view, 'skill');
  await page.setViewportSize(PHONE);
  await player.open(file);
  await expect(page.locator('.card')).toHaveCount(6);
  for (const card of await page.locator('.card').all()) await expect(card).toBeInViewport({ ratio: 1 });
  await isAccessible(player);
  await expect(player.button('Bulwark').locator('.card-head .sprite')).toBeVisible();
  await expect(player.button('Bulwark')).toContainText(`deal ${deal} take ${take}`);
  await player.button('Bulwark').click();
  await expect(page.getByRole('region', { name: 'Hero' })).toContainText(`Health ${hero.health} /`);
  await expect(page.getByRole('region', { name: 'Hero' })).toContainText(`${hero.focus} Focus`);
  await expect(page.getByRole('region', { name: 'Foe', exact: true })).toContainText(`Health ${battle.foeHealth} /`);
});

test('a phone fights with Focus from the monster’s card', async ({ player, page }) => {
  const isCheaper = (view, { type, at }) => type === 'enter' && Boolean(fightAt(view, at)?.withFocus);
  const { match, next, file } = runUntil(RUN, isCheaper);
  const { cost, focus } = fightAt(match.view, next.at).withFocus;
  const hero = heroOnTurn(match.view);
  await page.setViewportSize(PHONE);
  await player.open(file);
  await page.waitForSelector('body.drawn');
  const { x, y } = await player.pointOf(next.at);
  await page.mouse.move(x, y);
  await player.button(new RegExp(`^With ${focus} Focus`)).click();
  await expect(player.log).toContainText(`for ${cost || 'no'} health and ${focus} Focus.`);
  expect(heroOnTurn(await stateOf(player)).focus).toBe(hero.focus - focus);
});

for (const size of [PHONE, { width: 390, height: 844 }, { width: 1280, height: 720 }]) {
  test(`the dragon is finished in one press after its first rounds, ${size.width} wide`, async ({ player, page }) => {
    const { match, next, file } = runUntil(RUN, (view) => roundsByHand(view) === 1);
    await page.setViewportSize(size);
    await player.open(file);
    await expect(page.getByText('Fight 1 more round, then you may finish it')).toBeInViewport({ ratio: 1 });
    await expect(player.button(/^Finish it/)).toBeHidden();
    await page.locator('.card').nth(match.view.rules.battleActions.indexOf(next.type)).click();
    await expect(player.button(/^Finish it/)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.fight-out .button')).toHaveCount(1);
    await player.button(/^Finish it/).click();
    await player.sees('game-over');
    await expect(page.locator('.verdict')).toHaveClass(/won/);
  });
}

test('a phone shows the forecast, opens the rest with a tap, and sees the dragon slain', async ({ player, page }) => {
  const { match, next, file } = runUntil(
    RUN,
    (view, next) => next.type === 'enter' && Boolean(view.met.get(next.at)?.victory),
  );
  await page.setViewportSize(PHONE);
  await player.open(file);
  const strip = player.button(/^Hero and dragon/);
  await expect(strip).toContainText(`If you met it now: ${labelDragonMargin(dragonMargin(match.view))}`);
  await strip.click();
  await expect(page.locator('dialog .margin')).toBeInViewport({ ratio: 1 });
  for (const { name } of heroOnTurn(match.view).charms) await expect(page.getByRole('dialog')).toContainText(name);
  await player.press('Escape', 'o');
  await player.button(/^Show the \w+ Dragon/).click();
  await player.press('e');
  await player.sees('battle');
  match.play(next);
  while (!match.view.ending) {
    await expect(page.locator('.stakes')).toHaveText(tellFromHere(dragonMargin(match.view)));
    const { action } = match.advisor.explainedHint();
    await page.locator('.card').nth(match.view.rules.battleActions.indexOf(action.type)).click();
    match.play(action);
  }
  await player.sees('game-over');
  expect(match.view.ending.outcome).toBe('slew-dragon');
  const [onward, story] = await Promise.all(
    ['.next-game', '.verdict-body'].map((part) => page.locator(part).boundingBox()),
  );
  expect(onward.y + onward.height).toBeCloseTo(story.y + story.height, 0);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(player.button(/^Menu/)).toBeInViewport({ ratio: 1 });
});

const WORDIEST = CHARMS.toSorted((a, b) => tellCharm(b).length - tellCharm(a).length);

for (const [held, hoard] of [
  [1, false],
  [2, false],
  [4, false],
  [5, true],
] as const) {
  test(`the words of ${held} wordy charms end above the forecast${hoard ? ', in the lair' : ''}`, async ({
    player,
    page,
  }) => {
    const { match, file } = runUntil(RUN, (view) => !hoard || view.floor.number === 4, WORDIEST.slice(0, held));
    await player.open(file);
    await expect(page.locator('.run-charms')).toContainText(heroOnTurn(match.view).charms[0].name);
    const shelf = await page.locator('.charm-shelf button').all();
    for (const charm of shelf.length > 0 ? shelf : [page.locator('.run-charms')]) {
      await charm.dispatchEvent('click');
      const [words, dragon] = await Promise.all(
        ['.run-charms', '.run-dragon'].map((part) => page.locator(part).boundingBox()),
      );
      expect(words.y + words.height).toBeLessThanOrEqual(dragon.y + 1);
    }
  });
}

for (const viewport of SCREENS.filter(({ width, height }) => width < height)) {
  test(`the dragon’s next move stands above the fighters, ${viewport.width} wide`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await player.open(runUntil(RUN, (view) => Boolean(view.battle?.foe.victory)).file);
    await expect(page.locator('.intent .pattern')).toBeVisible();
    const [intent, arena] = await Promise.all(
      ['.intent', '.battle .free-area'].map((part) => page.locator(part).boundingBox()),
    );
    expect(intent.y + intent.height).toBeLessThanOrEqual(arena.y);
    expect(arena.height).toBeGreaterThan(90);
  });
}

test('a phone’s card that says to drink first has the button, and stays open', async ({ player, page }) => {
  const lairOf = (view) => roomsOf(view).find((room) => view.met.get(room)?.victory);
  const { match, file } = runUntil(
    { seed: 'vial', hero: 'knight' },
    (view, next) =>
      next.type === 'potion' &&
      !view.battle &&
      !isHoardOpen(view) &&
      lairOf(view) !== undefined &&
      tellDrinkingFirst(view) !== '' &&
      !refusalOf(view, { type: 'enter', at: lairOf(view) }),
  );
  await page.setViewportSize(PHONE);
  await player.open(file);
  await page.waitForSelector('body.drawn');
  const { x, y } = await player.pointOf(lairOf(match.view));
  await page.mouse.move(x, y);
  const card = page.locator('.note-foe');
  await expect(card).toContainText(/Drink \d potions? first/);
  await expect(card.getByRole('button', { name: 'Drink' })).toBeInViewport({ ratio: 0.99 });
  await card.getByRole('button', { name: 'Drink' }).click();
  await expect(player.log).toContainText('You drink a potion');
  await expect(card).toBeVisible();
  expect(heroOnTurn(await stateOf(player)).potions).toBe(heroOnTurn(match.view).potions - 1);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test('Drink is in sight as soon as the sheet opens', async ({ player, page }) => {
    const { match, file } = runUntil(
      RUN,
      (view) => {
        const { health, maxHealth, potions } = heroOnTurn(view);
        return !view.battle && !view.choice && potions > 0 && health < maxHealth;
      },
      CHARMS.slice(0, 2),
    );
    await player.open(file);
    await player.button(/^Hero and dragon/).tap();
    const drink = page.getByRole('dialog').getByText('Drink', { exact: true });
    await expect(drink).toBeInViewport({ ratio: 1 });
    await drink.tap();
    await expect(page.getByRole('dialog').getByRole('button', { name: /^Drink/ })).toHaveAccessibleName(
      new RegExp(`^Drink: ${heroOnTurn(match.view).potions - 1} `),
    );
  });

  test('a battle tells the sum of two charms once, and a way out when every card is fatal', async ({
    player,
    page,
  }) => {
    const scenario = runScenario();
    const effects = [{ hook: 'first-hit', amount: 2 }] as const;
    scenario.run.charms = CHARMS.slice(0, 2).map((charm) => ({ ...charm, effects }));
    scenario.foes[0].strength = 99;
    const game = drawnRun(scenario);
    game.play({ type: 'enter', at: 6 });
    await player.open(Buffer.from(writeSave(game.record())));
    await expect(page.locator('.edges li', { hasText: 'First Hit' })).toHaveText([/First Hit \+4$/]);
    await expect(page.getByText(/Running away is free, and a potion/)).toBeInViewport({ ratio: 1 });
  });

  test('a refusal leaves a note’s button in sight', async ({ player, page }) => {
    await player.start({ mode: 'trial', biome: 'grotto', size: 7, grade: 1, seed: 'lantern' });
    await page.waitForSelector('body.drawn');
    const { view } = player.twin;
    const far = roomsOf(view).find(
      (at) => refusalOf(view, { type: 'enter', at }) === 'not-joined' && cluesAt(view, at).length === 0,
    );
    const { x, y } = await player.pointOf(far);
    await page.touchscreen.tap(x, y);
    await expect(page.locator('.floor-side .remark')).toHaveAttribute('data-text', /^No passage/);
    const remark = await page
      .locator('.floor-side .remark')
      .evaluate((element) => element.getBoundingClientRect().toJSON());
    const button = await player.button('Got it').boundingBox();
    expect(remark.right <= button.x || remark.bottom <= button.y).toBe(true);
  });

  test('a hint points at a charm, which a tap takes', async ({ player, page }) => {
    const { match, next, file } = atChest();
    const { name } = match.view.choice.options[next.option];
    await player.open(file);
    await player.button('Hint').tap();
    await player.button('Show me').tap();
    await expect(page.locator('.offer.advised')).toContainText(name);
    await page.locator('.offer.advised').tap();
    await expect(player.log).toContainText(`You take the ${name}.`);
  });
});

test.describe('in haste', () => {
  test.use({ hasty: true });

  test('the presses that open the stairs take no door', async ({ player, page }) => {
    const { file } = runUntil(RUN, (_, next) => next.type === 'descend');
    await page.setViewportSize(PHONE);
    await player.open(file);
    const { x, y, width, height } = await player.button('Take the stairs').boundingBox();
    const spot = [x + width / 2, y + height / 4] as const;
    await page.mouse.dblclick(...spot, { delay: 60 });
    await expect(page.getByRole('dialog', { name: 'Take the stairs' })).toBeVisible();
    expect(await page.evaluate((at) => Boolean(document.elementFromPoint(...at).closest('.offer')), spot)).toBe(true);
    await player.press('Enter', 'Escape');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Floor 1');
  });
});
