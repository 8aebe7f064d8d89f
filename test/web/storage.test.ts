import { readFileSync } from 'node:fs';
import { forceCloseDatabase } from 'fake-indexeddb';
import { unwrap } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { writeActions } from '../../src/save/actions.ts';
import { writeSave } from '../../src/save/file.ts';
import { writeReplay } from '../../src/save/link.ts';
import { restartGame, resumeGame, takeOver, watchReplay } from '../../src/web/play/launch.ts';
import { randomName } from '../../src/web/storage/database.ts';
import { Page } from './page.ts';

const EMPTY = { mode: 'slayer', rows: 200, cols: 200 };
const WIN = ['Digit1', 'Digit1', 'Digit1'];

afterEach(() => vi.restoreAllMocks());

async function storedGames(page: Page) {
  const { games } = (await page.stored()).session;
  const loaded = await Promise.all(games.all.value.map(({ id }) => games.load(id)));
  return loaded.map(({ match, error }) => error ?? writeActions(match.actions)).sort();
}

const records = async (page: Page) => (await page.stored()).session.results.byGame.value;

test.each([
  ['closes it', (connection) => connection.close()],
  ['ends it by force', (connection) => forceCloseDatabase(unwrap(connection))],
])('when the browser %s, the connection is reopened and nothing is lost', async (_, drop) => {
  const page = await (await new Page().start(EMPTY)).press(['ArrowRight']).stored();
  drop(page.session.platform.database.connection);
  expect(await storedGames(page.press(['ArrowDown', 'ArrowDown']))).toEqual(['ess']);
  expect(page.session.notice.value).toBeNull();
});

test('when the stores are wiped under a game, it is written again whole', async () => {
  const stores = randomName();
  const page = await (await new Page({ stores }).start(EMPTY)).press(['ArrowRight']).stored();
  await new Promise((done) => indexedDB.deleteDatabase(stores).addEventListener('success', done));
  expect(await storedGames(page.press(['ArrowDown']))).toEqual(['es']);
});

test('what is owed, a result too, is written when storage recovers, with no further move', async () => {
  const stores = randomName();
  const page = await (await new Page({ stores }).start({ mode: 'duel' })).stored();
  const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await page.press(WIN).stored();
  expect(page.session.notice.value.text).toContain('cannot save');
  expect(await records(page)).toHaveLength(1);
  full.mockRestore();
  expect(await storedGames(page.rest())).toEqual(['hhh']);
  expect(page.session.notice.value).toBeNull();
  expect(await records(new Page({ stores }))).toMatchObject([{ status: 'won' }]);
});

test('persistent storage is asked for once there is a move to lose', async () => {
  const page = await new Page().start(EMPTY);
  expect(page.persistRequests).toBe(0);
  expect(page.press(['ArrowRight', 'ArrowRight']).persistRequests).toBe(1);
});

test('a second tab on a game carries on with a copy, and says so', async () => {
  const stores = randomName();
  const first = await (await new Page({ stores }).start(EMPTY)).press(['ArrowRight']).stored();
  const second = new Page({ stores });
  await resumeGame(second.session, first.game.autosave.id.value);
  await first.press(['ArrowRight']).stored();
  expect(await storedGames(second.press(['ArrowDown', 'ArrowDown']))).toEqual(['ee', 'ess']);
  expect(second.session.notice.value.text).toMatch(/^Another tab changed this game/);
  expect(first.session.notice.value).toBeNull();
});

test('a walk is still one undo after a reload', async () => {
  const stores = randomName();
  const first = await new Page({ stores }).open('test/saves/fixtures/format-1/far-hint.json');
  await (await first.stored()).press(['KeyE']).stored();
  const second = new Page({ stores });
  await resumeGame(second.session, first.game.autosave.id.value);
  expect(second.match.actions.length).toBeGreaterThan(3);
  expect(second.press(['KeyZ']).match.actions).toEqual([]);
});

test('games with no move are not listed', async () => {
  const page = await new Page().start(EMPTY);
  await page.start({ mode: 'duel' });
  expect((await page.press(['Digit1']).stored()).session.games.listed.value).toMatchObject([{ mode: 'duel' }]);
});

test('a win stays a win, whatever follows an undo', async () => {
  const page = (await new Page().start({ mode: 'duel' })).press([...WIN, 'KeyZ', 'Digit5']).agree();
  expect(page.match.view.ending.status).toBe('lost');
  expect(await records(page)).toMatchObject([{ status: 'won', assisted: false, turns: 3, level: 'bout-1' }]);
});

test('a duel that is drawn at once is recorded, and only once', async () => {
  const page = await new Page().start({ mode: 'duel', hero: 'A:3,9,10,2', foe: 'B:4,5,10,2' });
  await page.stored();
  await resumeGame(page.session, page.game.autosave.id.value);
  restartGame(page.game);
  await page.open(new TextEncoder().encode(writeSave(page.match.record())));
  expect(await records(page)).toMatchObject([{ status: 'draw', outcome: 'stalemate', level: 'own-match' }]);
});

test.each([
  [{ mode: 'hunt' }, 'Normal'],
  [{ mode: 'quest', difficulty: 'easy', hero: 'ranger', rows: 8 }, 'Easy'],
  [{ mode: 'hunt', rows: 3, cols: 3 }, 'Custom'],
  [{ mode: 'hunt', difficulty: 'easy', arrows: 99 }, 'Custom'],
  [{ mode: 'hunt', difficulty: 'easy', fair: 'off' }, 'Custom'],
  [{ mode: 'hunt', difficulty: 'easy', rival: 'on' }, 'Easy with a rival'],
  [{ mode: 'slayer', health: 99 }, '4×4 with 99 health'],
  [{ mode: 'duel', bout: 'classic', potions: 9 }, 'Own match'],
])('%j is recorded as %s', async (given, name) => {
  const page = await new Page().start(given);
  page.game.play([{ type: 'resign' }]);
  expect(page.match.mode.nameLevel((await records(page))[0].level)).toBe(name);
});

test('taking over a replay brings none of its help, and is help only after its first action', async () => {
  const page = (await new Page().start({ mode: 'duel' })).press(['KeyH', 'Digit1', 'KeyZ', ...WIN]);
  const recorded = page.match;
  for (const [position, assisted] of [
    [0, false],
    [1, true],
  ]) {
    watchReplay(page.session, writeReplay(recorded.record()), '');
    page.game.replay.seek(position);
    takeOver(page.game);
    expect(page.match).toMatchObject({ hints: 0, assisted });
  }
});

test('a browser’s stores of format 1 open whole, and play on', async () => {
  const read = (name) => JSON.parse(readFileSync(`test/saves/fixtures/${name}.json`, 'utf8'));
  const texts = new Map(Object.entries(read('format-1/browser-local-storage')));
  const page = new Page({ texts });
  await page.session.platform.database.use(async (stores) => {
    for (const [name, rows] of Object.entries(read('format-1/browser-storage'))) {
      for (const [key, value] of rows) await stores.put(name, value, key);
    }
  });
  const { games, results, preferences } = (await page.stored()).session;
  expect(preferences.value.dailyBegun).toBe('2027-01-01');
  expect(games.listed.value.map(({ seed }) => seed).sort()).toEqual([
    'marked',
    'mid-battle',
    'rival',
    'two-players',
    'won-then-undone',
  ]);
  expect(results.byGame.value).toHaveLength(6);
  expect(results.mostHealth('duel', 'bout-1')).toBe(14);
  expect(results.streak(Date.parse('2027-01-02T10:00Z'))).toBe(1);
  for (const { id, turns, state } of games.all.value) {
    await resumeGame(page.session, id);
    expect([page.match.actions.length, page.match.view.ending !== null]).toEqual([turns, state === 'finished']);
    if (state === 'finished') continue;
    page.press(['KeyH', 'KeyH', 'KeyG']);
    if (page.question) page.agree();
    expect(page.match.actions.length).toBeGreaterThan(turns);
    await page.stored();
    expect(writeSave((await games.load(id)).match.record())).toBe(writeSave(page.match.record()));
  }
});
