import { readFileSync } from 'node:fs';
import { readSave, writeSave } from '../../src/save/file.ts';
import { after, hinted, twinOf } from './plans.ts';
import { expect, Player, test } from './player.ts';

const HUNT = { mode: 'hunt', seed: 'misty-otter' };

/** A game with no move is not listed. */
async function begin(player: Player, given) {
  await player.start(given);
  await player.play(hinted(given).slice(0, 1));
}

test('a reload in mid-battle returns straight to it, with the marks and the help taken', async ({ player, page }) => {
  const given = { mode: 'quest', seed: 'misty-otter', difficulty: 'easy' };
  await player.start(given);
  await player.click(player.twin.view.heroes[0].at, 'right');
  await player.play(hinted(given, (twin) => (twin.view.battle?.round ?? 0) > 1));
  await player.press('z', 'h', 'Escape');
  const plates = () => page.locator('.plate, .intent, .cards').allTextContents();
  const before = await plates();
  await page.reload();
  await player.sees('battle');
  expect(await plates()).toEqual(before);
  const saved = JSON.parse(String(await player.exported()));
  expect(saved).toMatchObject({ undos: 1, hints: 1, marks: { deadly: [player.twin.view.heroes[0].start] } });
});

test('a killed tab loses nothing, a new game destroys none, and Quit removes one', async ({
  player,
  context,
  site,
}) => {
  await player.start(HUNT);
  await player.play(hinted(HUNT).slice(0, 5));
  await player.isInTwinsRoom();
  await player.page.close();

  const next = new Player(await context.newPage(), site);
  await next.start({ mode: 'slayer', seed: 'other' });
  await next.press('r');
  await next.visit();
  await next.button('Quit game').click();
  await expect(next.page.getByRole('dialog')).toContainText('Dragon Slayer');
  await next.button('Quit game').click();
  await next.button('Continue Knight · Hunt the Wumpus, turn 6').click();
  next.twin = player.twin;
  await next.isInTwinsRoom();
});

test('with several games in progress Continue lists them, the latest first and focused', async ({ player, page }) => {
  await begin(player, HUNT);
  await begin(player, { mode: 'slayer', seed: 'other' });
  await player.start({ mode: 'duel' });
  await player.visit();
  await player.button('Continue 2 games in progress').click();
  await expect(page.getByRole('listitem')).toHaveText([/Dragon Slayer/, /Hunt the Wumpus/]);
  await player.press('Enter');
  await expect(player.log).toContainText('Oh no! A dragon');
});

test('two tabs on one game both keep theirs', async ({ player, context, site }) => {
  const actions = hinted(HUNT);
  await begin(player, HUNT);
  const other = new Player(await context.newPage(), site);
  await other.visit();
  await other.button(/^Continue/).click();
  await other.sees('dungeon');
  other.twin = after(HUNT, actions.slice(0, 1));

  await player.page.bringToFront();
  await player.play(actions.slice(1, 2));
  await other.page.bringToFront();
  await other.play([{ type: 'shoot', dir: actions[1].dir, distance: 1 }, actions[1]]);
  await expect(other.page.getByRole('alert')).toContainText('Another tab changed this game');
  await player.page.bringToFront();
  await player.play(actions.slice(2, 5));
  for (const [tab, arrows] of [
    [other, 2],
    [player, 3],
  ] as const) {
    await tab.page.bringToFront();
    await tab.page.reload();
    await tab.isInTwinsRoom();
    await expect(tab.announcement).toContainText(`Arrows: ${arrows}.`);
  }
  await player.visit();
  await player.button('Saved games').click();
  await expect(player.page.getByRole('listitem')).toHaveText([/turn 6/, /turn 4/]);
});

test('a damaged save is reported and set aside, and the others still open', async ({ player, page }) => {
  await begin(player, HUNT);
  await player.start({ mode: 'hunt', seed: 'doomed' });
  await page.evaluate(async () => {
    const settled = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const log = (await settled(indexedDB.open('wyrmhollow'))).transaction('log', 'readwrite').objectStore('log');
    const key = [history.state.game, 0];
    const entry = await settled(log.get(key));
    await settled(log.put({ ...entry, file: entry.file.slice(0, 200) }, key));
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/cut short.*set aside/);
  await player.button('Saved games').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'doomed' })).toContainText('Damaged');
  const download = page.waitForEvent('download');
  await player.button('Download data').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('doomed');
  await player.button('Continue').click();
  await expect(page.getByText('Seed misty-otter')).toBeVisible();
});

test('games stored by a browser in format 1 open whole', async ({ player, page }) => {
  const stores = JSON.parse(readFileSync('test/saves/fixtures/browser-storage.json', 'utf8'));
  await player.visit();
  await page.evaluate(async (all) => {
    const database = await new Promise((done) =>
      indexedDB.open('wyrmhollow').addEventListener('success', ({ target }) => done(target.result)),
    );
    const transaction = database.transaction(Object.keys(all), 'readwrite');
    for (const [name, rows] of Object.entries(all))
      for (const [key, value] of rows) transaction.objectStore(name).put(value, key);
    await new Promise((done) => transaction.addEventListener('complete', done));
  }, stores);
  await page.reload();
  await player.button('Records').click();
  await expect(page.getByRole('row')).toContainText([/Duel, Bout 1110/, /won: Victory3/]);
  await player.press('Escape');
  await player.button('Continue Knight · Hunt the Wumpus, turn 3').click();
  await expect(player.announcement).toContainText('You are in room 0,1. The air is still. Arrows: 2.');
  await expect(player.announcement).toContainText('south to 1,1: Safe, marked deadly');
  player.twin = twinOf(HUNT);
  expect(JSON.parse(String(await player.exported()))).toMatchObject({ actions: 'eS1', undos: 1, hints: 1 });
});

test('with storage blocked the game plays on, says so, and offers the file', async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await player.start(HUNT);
  await player.play(hinted(HUNT).slice(0, 3));
  await player.isInTwinsRoom();
  await expect(page.getByRole('alert')).toContainText('cannot save');
  const download = page.waitForEvent('download');
  await player.button('Export game').click();
  expect(readSave(readFileSync(await (await download).path())).match.actions).toEqual(player.twin.actions);
});

test('when full storage frees up, the actions missed meanwhile are saved too', async ({ player, page }) => {
  const actions = hinted(HUNT);
  await player.start(HUNT);
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    window.full = true;
    IDBObjectStore.prototype.add = function (...values) {
      if (window.full) throw new DOMException('Full', 'QuotaExceededError');
      return add.apply(this, values);
    };
  });
  await player.play(actions.slice(0, 3));
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await page.evaluate('window.full = false');
  await player.play(actions.slice(3, 4));
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await player.isInTwinsRoom();
});

test('a game file of each mode imports, and a bad one gets a message', async ({ player, page }) => {
  for (const mode of ['quest', 'hunt', 'slayer', 'duel']) {
    await player.open(`test/saves/fixtures/${mode}.json`);
    expect(String(await player.exported())).toBe(writeSave(player.twin.record()));
  }
  await player.open(Buffer.from('{"hello":1}'));
  await expect(page.getByRole('alert')).toHaveText('This is not a saved game of Wyrmhollow.');
});

test('old finished games are cleared away, and games in progress never', async ({ player, page }) => {
  await player.start(HUNT);
  await player.play(hinted(HUNT).slice(0, 1));
  await player.start({ mode: 'duel', bout: 1 });
  for (let games = 0; games < 22; games++) {
    await player.press('5');
    await player.agree();
    await player.button('Restart').click();
    await player.sees('battle');
  }
  await player.inMenu('Main menu');
  const stored = () =>
    page.evaluate(async () => {
      const settled = (request) =>
        new Promise((done) => request.addEventListener('success', () => done(request.result)));
      const games = await settled(
        (await settled(indexedDB.open('wyrmhollow'))).transaction('games').objectStore('games').getAll(),
      );
      return ['duel', 'hunt'].map((mode) => games.filter((game) => game.mode === mode).length);
    });
  await expect.poll(stored).toEqual([20, 1]);
});

test('a connection that the browser drops is reopened, and persistent storage is asked for', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      window.connection = this;
      return transaction.apply(this, values);
    };
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
      return false;
    };
  });
  await begin(player, HUNT);
  expect(await page.evaluate('window.askedToPersist')).toBe(true);
  await page.evaluate('window.connection.close()');
  await player.play(hinted(HUNT).slice(1, 4));
  await player.inMenu('Main menu');
  await player.button('Saved games').click();
  await expect(page.getByRole('dialog')).toContainText(/turn 5.*has not promised to keep games/);
  await player.button('Continue').click();
  await player.sees('dungeon');
  await page.reload();
  await player.isInTwinsRoom();
});

test('a seed is named only where it makes the game', async ({ player, page }) => {
  for (const [given, seed] of [
    [{ mode: 'duel', bout: 1 }, false],
    [{ mode: 'trial', trial: 2 }, false],
    [{ mode: 'trial', size: 6, grade: 1 }, true],
    [{ mode: 'slayer' }, true],
  ] as const) {
    await player.start({ ...given, seed: 'otter' });
    await player.button('Menu').click();
    await expect(player.button(seed ? 'Restart same seed' : 'Restart')).toBeVisible();
    await expect(page.locator('dialog').getByText('Seed otter.')).toHaveCount(Number(seed));
  }
});
