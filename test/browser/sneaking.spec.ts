import { PRIZES } from '../../src/content/bestiary.ts';
import { OMENS } from '../../src/content/omens.ts';
import { CHARMS, TRAITS } from '../../src/content/powers.ts';
import { planClues } from '../../src/core/rules/scenario.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import { trait } from '../descent/table.ts';
import { drawnRun } from '../support/drawn-floors.ts';
import { OGRE, RAT, waryRun, waryScenario } from '../support/drawn-sneaks.ts';
import { violationsOn } from './axe.ts';
import { fakeGamepad } from './fake-gamepad.ts';
import { expect, type Player, SCREENS, test } from './player.ts';
import { cellsShowing, framesInOrder } from './sprites.ts';

const SNEAKED = 'You sneak past the Rat for 2 Focus.';
const wordiest = (powers) => powers.toSorted((a, b) => b.text.length - a.text.length)[0];

async function open(player: Player, game = waryRun()) {
  await player.open(Buffer.from(writeSave(game.record())));
  await player.page.waitForSelector('body.drawn');
}

/** A place in a room, in map units from its middle. */
async function spot(player: Player, room: number, right = 0, down = 0): Promise<[number, number]> {
  const [{ x, y }, { zoom }] = [await player.pointOf(room), await player.camera()];
  return [x + right * zoom, y + down * zoom];
}

const pillOf = (player: Player) => spot(player, RAT, -10, -42);
const played = async (player: Player) => readSave(await player.exported()).match.actions.slice(2);

test('a monster is sneaked past from its card, cornered by a chord from its clue, and beaten for less', async ({
  player,
  page,
}) => {
  await open(player);
  const card = page.getByRole('region', { name: 'Rat' });
  const point = async () => page.mouse.move(...(await spot(player, RAT)), { steps: 2 });
  const shows = (frame: string) => expect.poll(() => cellsShowing(player, frame));
  await point();
  await expect(card).toContainText(
    /Fight now 8 health .*or Sneak past 2 Focus Shows its clue; fight and prize wait\. Enter or chart its 2 marked rooms to halve its health\. Cornered, it costs 4/,
  );
  await shows('net-mark').toEqual([2, 5]);
  expect(await violationsOn(page)).toEqual([]);
  await player.button('Sneak past 2 Focus').click();
  await expect(player.log).toContainText(SNEAKED);
  await expect(page.locator('.pips b')).toHaveText('0');
  await shows('digit-1').toContain(RAT);
  await shows('visited').toContain(RAT);
  await shows('net-mark').toEqual([2, 5]);

  await player.click(2, 'right');
  await point();
  await expect(card).toContainText(
    'Corner it Enter or chart its last marked room to halve its health. Cornered, it costs 4.',
  );
  await page.mouse.click(...(await spot(player, RAT, -14, -13)));
  await expect(player.log).toContainText('The Rat is cornered.');
  await shows('net').toEqual([RAT]);
  // The minus sign stays from the old badge, and must not lie under the new one.
  await expect.poll(async () => (await framesInOrder(player)).join(' ')).toContain('pill-cornered cost-− cost-4');
  await point();
  await expect(card).toContainText('Cornered: fight now 4 health');
  await player.button('Fight it out').click();
  await expect(player.log).toContainText('for 4 health');
  await shows('net').toEqual([]);
});

test('a card sets the prize beside the ransom, which the monster then wears and yields', async ({ player, page }) => {
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { prize: PRIZES.strength, ransom: PRIZES.defense });
  await open(player, waryRun(scenario));
  await page.mouse.move(...(await spot(player, RAT)), { steps: 2 });
  await expect(page.getByRole('region', { name: 'Rat' })).toContainText(
    /Fight now Pay 8 health For \+1 strength .*or Sneak past Pay 2 Focus For \+1 defense Opens its clue and room now\. Yields once .* 2 marked rooms\./,
  );
  expect(await violationsOn(page)).toEqual([]);
  await player.button('Sneak past 2 Focus').click();
  await expect.poll(() => cellsShowing(player, 'item-defense')).toEqual([RAT]);
  await player.click(2, 'right');
  await page.mouse.click(...(await spot(player, RAT, -14, -13)));
  await expect(player.log).toContainText(
    'You outwit the Rat. It yields +1 defense, and leaves. Its own prize is lost: +1 strength.',
  );
  await expect.poll(() => cellsShowing(player, 'item-defense')).toEqual([]);
});

test('the price over a monster takes two clicks, and no other press on it sneaks', async ({ player, page }) => {
  await open(player);
  const pill = await pillOf(player);
  await page.mouse.move(...(await spot(player, RAT)));
  await expect.poll(() => cellsShowing(player, 'pill-sneak')).toEqual([RAT]);
  for (const _ of [1, 2]) await page.mouse.click(...pill, { button: 'right' });
  await player.click(RAT, 'right');
  await player.button('Chart').click();
  await page.mouse.move(...(await spot(player, RAT)));
  for (const _ of [1, 2]) await page.mouse.click(...pill);
  await player.button('Enter').click();
  await page.mouse.move(...(await spot(player, RAT)));
  await page.mouse.click(...pill);
  await expect(player.log).toContainText('Press again to sneak past for 2 Focus.');
  await expect(page.locator('.pips b')).toHaveText('2');
  await page.mouse.click(...pill);
  await expect(player.log).toContainText(SNEAKED);
  expect(await played(player)).toEqual([{ type: 'sneak', at: RAT }]);
});

test('a gold cost fights at one press, and the card tells which a press will do', async ({ player, page }) => {
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { health: 12, prize: PRIZES.strength, ransom: PRIZES.defense });
  await open(player, waryRun(scenario));
  await expect.poll(() => cellsShowing(player, 'pill-ready')).toEqual([RAT]);
  await page.mouse.move(...(await spot(player, RAT)), { steps: 2 });
  await expect(page.locator('.cost-press')).toHaveText('A press on its gold cost fights.');
  await player.button('Sneak past 2 Focus').click();
  await expect.poll(() => cellsShowing(player, 'pill-ready')).toEqual([]);
  const cost = await spot(player, RAT, 22, 35);
  await page.mouse.move(...cost, { steps: 2 });
  await expect(page.locator('.cost-press')).toHaveText('A press on its cost asks first.');
  await page.mouse.click(...cost);
  await expect(player.log).toContainText('and give up its ransom');
  await expect.poll(() => cellsShowing(player, 'pill-ready')).toEqual([RAT]);
  await expect(page.locator('.cost-press')).toHaveText('A press on its gold cost fights.');
});

test('a sneak that is too dear says so, on the card and to its key', async ({ player, page }) => {
  await open(player, waryRun().after('i05'));
  await page.mouse.move(...(await spot(player, OGRE)));
  await expect(page.getByRole('region', { name: 'Ogre' })).toContainText('Sneak past 9 Focus You have 2.');
  await expect(player.button('Sneak past 9 Focus')).toBeDisabled();
  await player.press('k');
  await expect(player.log).toContainText('You lack the Focus');
});

test('the keyboard, the gamepad and the table of rooms can each sneak', async ({ player, page }) => {
  await page.addInitScript(fakeGamepad);
  await open(player);
  await player.press('ArrowRight', 'k');
  await expect(player.log).toContainText(SNEAKED);

  await open(player);
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  for (const button of [15, 4]) await page.evaluate((index) => window.tapButton(index), button);
  await expect(player.log).toContainText('Press again to sneak');
  await page.evaluate(() => window.tapButton(4));
  await expect(player.log).toContainText(SNEAKED);

  await open(player);
  await player.button(/^Sneak through 0,1\. Sneaking past costs 2 Focus/).dispatchEvent('click');
  await expect(player.log).toContainText(SNEAKED);
});

test('where only a monster leads on, the note and the board offer both ways', async ({ player, page }) => {
  const scenario = waryScenario();
  scenario.clues = planClues(Array.from({ length: 12 }, (_, room) => (room === RAT ? ['draft'] : [])));
  await open(player, waryRun(scenario).after('i04'));
  await expect(page.getByRole('region', { name: 'Fight or sneak' })).toBeVisible();
  await expect.poll(() => cellsShowing(player, 'pill-sneak')).toEqual([RAT]);
});

test('on a cornered monster the fight leads, and sneaking is quiet', async ({ player, page }) => {
  await open(player, waryRun().after('c02 i05'));
  await page.mouse.move(...(await spot(player, RAT)));
  await expect(page.locator('.note-foe .gold')).toHaveText('Fight it out');
  await expect(player.button('Sneak past 2 Focus')).toHaveClass(/quiet/);
  expect(await cellsShowing(player, 'pill-sneak')).toEqual([]);
});

test('a cornered monster that costs no health offers no sneak', async ({ player, page }) => {
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { health: 2, speed: 0 });
  await open(player, waryRun(scenario).after('c02 i05'));
  await page.mouse.move(...(await spot(player, RAT)));
  await expect(page.locator('.note-foe .gold')).toHaveText('Fight it out');
  await expect(page.locator('.note-foe')).not.toContainText('Sneak');
  expect(await cellsShowing(player, 'pill-sneak')).toEqual([]);
});

test('a card says when its monster is out of reach', async ({ player, page }) => {
  await open(player);
  await page.mouse.move(...(await spot(player, OGRE)));
  await expect(page.getByRole('region', { name: 'Ogre' })).toContainText(/Out of reach.*Fight later/);
  await page.mouse.move(...(await spot(player, RAT)));
  await expect(page.getByRole('region', { name: 'Rat' })).toContainText('Fight now');
  await expect(page.getByRole('region', { name: 'Rat' })).not.toContainText('Out of reach');
});

test('a card warns of a room that lies behind another monster', async ({ player, page }) => {
  const scenario = waryScenario();
  scenario.occupants[6] = scenario.foes.push({ ...scenario.foes[0], name: 'Bat' });
  await open(player, waryRun(scenario).after('c02'));
  await page.mouse.move(...(await spot(player, OGRE)));
  await expect(page.getByRole('region', { name: 'Ogre' })).toContainText(
    'Another monster bars the way into one, unless that is a pit.',
  );
  await page.mouse.move(...(await spot(player, RAT)));
  await expect(page.getByRole('region', { name: 'Rat' })).toContainText('Cornered');
  await expect(page.getByRole('region', { name: 'Rat' })).not.toContainText('behind');
});

test('a fight that would use the Boots says so, and they then show as spent', async ({ player, page }) => {
  const scenario = waryScenario();
  Object.assign(scenario.run, { charms: [CHARMS.find(({ id }) => id === 'pitfall-boots')] });
  await open(player, waryRun(scenario).after('c02'));
  await page.mouse.move(...(await spot(player, RAT)));
  await expect(page.getByRole('region', { name: 'Rat' })).toContainText('A Hit uses this floor’s one shove.');
  await expect(page.locator('.run-charms')).not.toContainText('Spent');
  await player.button('Fight it out').click();
  await expect(page.locator('.run-charms')).toContainText('Pitfall Boots Spent on this floor.');
});

/** A paired monster with the wordiest trait and omen, and every way to fight it. */
function longestCard() {
  const scenario = waryScenario();
  const prize = { kind: 'arrows', amount: 4, upTo: 5 };
  Object.assign(scenario.foes[0], {
    role: 'paired',
    defense: 4,
    health: 16,
    prize,
    ransom: PRIZES.defense,
    trait: wordiest(TRAITS),
  });
  scenario.occupants[3] = scenario.foes.push({ ...scenario.foes[0], name: 'Fish-monster' });
  scenario.floor.omen = { ...wordiest(OMENS), effects: [{ hook: 'health', amount: 2 }] };
  return waryRun(scenario);
}

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test('the button for arrows shows the Focus that it spends too', async ({ player, page }) => {
      const scenario = waryScenario();
      Object.assign(scenario.foes[0], { defense: 4, health: 22 });
      await open(player, waryRun(scenario));
      await page.touchscreen.tap(...(await spot(player, RAT)));
      const words = page.locator('.with-arrows').getByText(/arrows and 2 Focus/);
      await expect(words).toBeInViewport({ ratio: 0.99 });
      await words.tap();
      await expect(page.locator('.pips b')).toHaveText('0');
    });

    test('the call for a second press leaves the card uncovered', async ({ player, page }) => {
      await open(player);
      await page.touchscreen.tap(...(await spot(player, RAT, 0, 36)));
      await expect(player.log).toContainText('Press its cost again');
      const card = await page.locator('.note-foe').boundingBox();
      const shown = await page
        .locator('.remark')
        .evaluateAll((remarks) =>
          remarks
            .filter((remark) => remark.checkVisibility({ opacityProperty: true }))
            .map((remark) => remark.getBoundingClientRect().toJSON()),
        );
      expect(shown.map(({ bottom, right }) => bottom <= card.y || right <= card.x)).toEqual([true]);
    });

    test('both ways and all five buttons are in sight, the battle names the other way, and a tap sneaks', async ({
      player,
      page,
    }) => {
      await open(player, longestCard());
      await page.touchscreen.tap(...(await spot(player, RAT)));
      const buttons = page.locator('.note-foe .button');
      await expect(buttons).toHaveCount(5);
      for (const part of await page.locator('.stealth-offers p').or(buttons).all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
      if (viewport.height > 700) await expect(page.locator('.ties')).toBeInViewport({ ratio: 0.99 });
      await player.button('Battle').tap();
      await player.sees('battle');
      await expect(page.getByText(/^Or run, and sneak past for 2 Focus\. Cornered/)).toBeInViewport({ ratio: 1 });
      for (const card of await page.locator('.card').all()) await expect(card).toBeInViewport({ ratio: 1 });
      await player.button(/^Run away/).tap();
      await player.sees('dungeon');
      await page.touchscreen.tap(...(await spot(player, RAT)));
      await player.button('Sneak past 2 Focus').tap();
      await expect(player.log).toContainText(SNEAKED);
    });
  });
}

test('a phone’s card warns of a sneak that takes the Focus that the guardian needs', async ({ player, page }) => {
  const scenario = waryScenario();
  // Cornered, the Ogre falls to one Cleave, and to nothing else before its fatal blow.
  Object.assign(scenario.foes[1], { strength: 99, defense: 0, health: 28, speed: 0 });
  await page.setViewportSize({ width: 360, height: 640 });
  await open(player, waryRun(scenario));
  await page.mouse.move(...(await spot(player, RAT)), { steps: 2 });
  await expect(page.locator('.note-foe .risk')).toContainText('too little Focus to beat the guardian');
  await expect(page.locator('.note-foe .risk')).toBeInViewport({ ratio: 1 });
});

test('a far monster’s trait goes when the window shrinks to a phone’s', async ({ player, page }) => {
  const scenario = waryScenario();
  for (const foe of scenario.foes) Object.assign(foe, { trait: trait('vengeful') });
  await open(player, waryRun(scenario));
  await expect.poll(() => cellsShowing(player, 'badge-vengeful')).toEqual([RAT, OGRE]);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => cellsShowing(player, 'badge-vengeful')).toEqual([RAT]);
});

for (const width of [1024, 1280]) {
  test(`at ${width} wide, the sneak button takes two lines and a long warning three at most`, async ({
    player,
    page,
  }) => {
    const scenario = waryScenario();
    Object.assign(scenario.foes[0], { strength: 12, health: 36, pattern: ['strike'], wariness: 12 });
    Object.assign(scenario.heroes[0], { arrows: 0, potions: 3 });
    await page.setViewportSize({ width, height: 720 });
    await open(player, drawnRun(scenario));
    await page.mouse.move(...(await spot(player, RAT)), { steps: 2 });
    const linesOf = (part: string) =>
      page.locator(part).evaluate((element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        return Math.round(
          range.getBoundingClientRect().height / Number.parseFloat(getComputedStyle(element).lineHeight),
        );
      });
    await expect(page.locator('.long-shot')).toContainText('You can win');
    expect(await linesOf('.note-foe .sneak')).toBe(2);
    expect(await linesOf('.long-shot')).toBeLessThanOrEqual(3);
  });
}

for (const [health, flag] of [
  [7, 'Exact, +3 Focus'],
  [6, 'Wins, not exact'],
]) {
  test(`with the Exact Edge, an arrow at ${health} health says "${flag}"`, async ({ player, page }) => {
    const scenario = waryScenario();
    Object.assign(scenario.foes[0], { health });
    Object.assign(scenario.run, { charms: [CHARMS.find(({ id }) => id === 'exact-edge')] });
    await page.setViewportSize({ width: 360, height: 640 });
    await player.open(Buffer.from(writeSave(waryRun(scenario).after('i01').record())));
    await expect(player.button('Shoot').locator('.flag')).toHaveText(flag);
  });
}

test('a battle offers a win by one arrow beside the longer ways', async ({ player, page }) => {
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { health: 7, speed: 0 });
  await player.open(Buffer.from(writeSave(waryRun(scenario).after('i01').record())));
  await expect(page.locator('.fight-out .button')).toHaveText([
    /^Fight it out for 2 health/,
    /^With 2 Focus unhurt/,
    /^With 1 arrow unhurt/,
  ]);
});

test('a hint leaves room for both offers of a ransom’s card', async ({ player, page }) => {
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { prize: PRIZES.health, ransom: PRIZES.defense });
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(player, waryRun(scenario));
  await player.button('Hint').click();
  await page.mouse.move(...(await spot(player, RAT)), { steps: 2 });
  await expect(page.locator('.note-hint')).toBeVisible();
  await expect(page.locator('.note-foe .stealth-offers')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.note-foe .cost-press')).toBeInViewport({ ratio: 1 });
});
