import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { randomStream } from '../../src/core/random.ts';
import { writeActions } from '../../src/save/actions.ts';
import { MOST_SAVE_BYTES, writeSave } from '../../src/save/file.ts';
import { importFile, keepingOf } from '../../src/web/play/backups.ts';
import { resumeGame, startGame } from '../../src/web/play/launch.ts';
import { gatherBackup } from '../../src/web/storage/backup.ts';
import { canonical, writeBackup } from '../../src/web/storage/backup-file.ts';
import { randomName } from '../../src/web/storage/database.ts';
import { runs } from '../support/arbitraries.ts';
import { chooseAction } from '../support/play.ts';
import { Page } from './page.ts';

const FIXTURE = readFileSync('test/saves/fixtures/backup-1.json');
const EMPTY = { mode: 'slayer', rows: 200, cols: 200 };
const WIN = ['Digit1', 'Digit1', 'Digit1'];

afterEach(() => vi.restoreAllMocks());

const bytesOf = (text: string) => new TextEncoder().encode(text);
const contentsOf = async (page: Page) => gatherBackup(keepingOf((await page.stored()).session));
const backupOf = async (page: Page) => bytesOf(writeBackup(await contentsOf(page)));
const noticeOf = (page: Page) => page.session.notice.value?.text;

async function move(from: Page, to: Page) {
  return to.open(await backupOf(from));
}

async function matchesOf(page: Page) {
  const { games } = (await page.stored()).session;
  return Promise.all(games.all.value.map(async ({ id }) => (await games.load(id)).match));
}

const walksOf = async (page: Page) => (await matchesOf(page)).map(({ actions }) => writeActions(actions)).sort();

async function resumed(page: Page, index = 0) {
  const games = (await page.stored()).session.games.all.value.toSorted((a, b) => a.seed.localeCompare(b.seed));
  if (games.length > 0) await resumeGame(page.session, games[index % games.length].id);
  return page.rest();
}

/** Every row and text that the browser holds. */
async function everything(page: Page) {
  const { platform, preferences, codex } = (await page.stored()).session;
  const rows = await platform.database.use((stores) =>
    Promise.all([...stores.objectStoreNames].flatMap((name) => [stores.getAllKeys(name), stores.getAll(name)])),
  );
  return canonical([rows, preferences.value, codex.met.value]);
}

test('a backup of format 1 opens whole', async () => {
  const page = await new Page({ date: '2027-03-06T12:00Z' }).open(FIXTURE);
  const { results, preferences, codex } = page.session;
  expect(noticeOf(page)).toBe('The backup is merged. It brought 2 games and 3 results.');
  expect(page.session.notice.value.isGood).toBe(true);
  expect((await matchesOf(page)).map(({ settings, actions }) => `${settings.mode} ${actions.length}`).sort()).toEqual([
    'quest 6',
    'trial 2',
  ]);
  expect(results.streak(page.clock.date())).toBe(1);
  expect(results.standing('trial', 'trial-1')).toBe('perfect');
  expect(preferences.value).toMatchObject({ volume: 30, speed: 'fast', dailyBegun: '2027-03-05' });
  expect(codex.met.value.biomes).toEqual(['hollow', 'mine']);
});

describe('one game on two devices', () => {
  async function shared() {
    const here = (await new Page().start(EMPTY)).press(['ArrowRight']);
    return [here, await resumed(await move(here, new Page()))];
  }

  test('is brought up to date where only one has played on, and never set back', async () => {
    const [here, there] = await shared();
    const old = await backupOf(here);
    await move(there.press(['ArrowDown']), here);
    expect(await walksOf(await here.open(old))).toEqual(['es']);
  });

  test('is kept twice where both have played on, however often the backups cross', async () => {
    const [here, there] = await shared();
    here.press(['ArrowRight']);
    there.press(['ArrowDown']);
    for (const [from, to] of [
      [here, there],
      [there, here],
      [here, there],
      [there, here],
    ]) {
      expect(await walksOf(await move(from, to))).toEqual(['ee', 'es']);
    }
  });

  test('does not get back a move that was undone in place of the game without it', async () => {
    const [here, there] = await shared();
    here.game.undo();
    expect(await walksOf(await move(there, here))).toEqual(['', 'e']);
  });

  test('goes on as a copy in a tab that has it open', async () => {
    const stores = randomName();
    const tab = (await new Page({ stores }).start(EMPTY)).press(['ArrowRight']);
    const there = (await resumed(await move(tab, new Page()))).press(['ArrowDown']);
    await move(there, new Page({ stores }));
    expect(await walksOf(tab.press(['ArrowRight']))).toEqual(['ee', 'es']);
  });
});

test('the earlier first try of a day counts on both devices', async () => {
  const tried = async (date: string, wins: boolean) => {
    const page = new Page({ date });
    await startGame(page.session, { mode: 'duel' }, { daily: { day: '2027-03-05', practice: false } });
    if (wins) page.rest().press(WIN);
    else page.game.play([{ type: 'resign' }]);
    return page;
  };
  const [early, late] = [await tried('2027-03-05T08:00Z', false), await tried('2027-03-05T20:00Z', true)];
  for (const page of [await move(early, late), await move(late, early)]) {
    expect(page.session.results.firstTries('duel').get('2027-03-05').status).toBe('lost');
    expect(page.session.results.byGame.value).toHaveLength(2);
  }
});

test('options set here stand, the rest arrive, and progress adds up', async () => {
  const [here, there] = [new Page(), new Page()];
  here.session.preferences.change({ volume: 10, tipsSeen: ['a'], dailyBegun: '2027-01-02' });
  there.session.preferences.change({ volume: 90, speed: 'fast', tipsSeen: ['b'], dailyBegun: '2027-01-03' });
  expect((await move(there, here)).session.preferences.value).toMatchObject({
    volume: 10,
    speed: 'fast',
    tipsSeen: ['a', 'b'],
    dailyBegun: '2027-01-03',
  });
});

test('a game that cannot be opened travels as it is, once', async () => {
  const here = await (await new Page().start(EMPTY)).press(['ArrowRight']).stored();
  const id = here.game.autosave.id.value;
  await here.session.platform.database.use((stores) => stores.put('log', { version: 99 }, [id, 1]));
  const there = await move(here, await move(here, new Page()));
  expect(there.session.games.all.value).toHaveLength(1);
  expect(await there.session.games.rawLog(id)).toBe(await here.session.games.rawLog(id));
});

test('a game whose seed quotes the backup’s label is a game', async () => {
  const { match } = await new Page().start({ mode: 'hunt', seed: '"format":"wyrmhollow-backup"' });
  expect((await new Page().open(bytesOf(writeSave(match.record())))).match.settings).toEqual(match.settings);
});

test('a byte order mark, other indentation and another order of fields make no difference', async () => {
  const text = JSON.stringify(JSON.parse(canonical(JSON.parse(`${FIXTURE}`))), null, 2).replaceAll('\n', '\r\n');
  expect(await contentsOf(await new Page().open(bytesOf(`\uFEFF${text}`)))).toEqual(
    await contentsOf(await new Page().open(FIXTURE)),
  );
});

describe('a refusal changes nothing', () => {
  const file = JSON.parse(`${FIXTURE}`);
  const { contents } = file;
  const [first, second] = contents.games;

  test.each([
    ['newer Wyrmhollow', JSON.stringify({ ...file, version: 2, contents: [] })],
    ['cut short', `${FIXTURE}`.slice(0, -9)],
    ['changed after', `${FIXTURE}`.replace('"volume":30', '"volume":40')],
    ['results.0', writeBackup({ ...contents, results: [7] })],
    ['A game in this backup', writeBackup({ ...contents, games: [first, { ...second, file: second.file.slice(9) }] })],
    ['2,000,000 values', `{"format":"wyrmhollow-backup","contents":[${'[],'.repeat(2_100_000)}0]}`],
    [
      'nested too deeply',
      `${FIXTURE}`.replace('"results":[', `"results":[{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}},`),
    ],
  ])('%s', async (cause, text) => {
    const page = new Page();
    const before = await everything(page);
    expect(noticeOf(await page.open(bytesOf(text)))).toContain(cause);
    expect(await everything(page)).toBe(before);
  });

  test('of a file that is too large, not a byte is read', async () => {
    const page = new Page();
    await importFile(page.session, { size: MOST_SAVE_BYTES + 1 });
    expect(noticeOf(page)).toContain('limit of 64 MB');
  });

  test('when storage fills after the games and before the results', async () => {
    const page = new Page();
    const before = await everything(page);
    const { add } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...given) {
      if (this.name === 'results') throw new DOMException('Full', 'QuotaExceededError');
      return add.apply(this, given);
    });
    expect(noticeOf(await page.open(FIXTURE))).toContain('full or blocked');
    expect(await everything(page)).toBe(before);
  });

  test('whatever bytes are changed, cut or added', async () => {
    const whole = canonical(await contentsOf(await new Page().open(FIXTURE)));
    const empty = await everything(new Page());
    const damage = [fc.nat(FIXTURE.length - 1), fc.nat(3), fc.uint8Array({ min: 32, max: 127, maxLength: 2 })] as const;
    const property = fc.asyncProperty(...damage, async (at, cut, added) => {
      const bytes = Buffer.concat([FIXTURE.subarray(0, at), added, FIXTURE.subarray(at + cut)]);
      const page = await new Page().open(bytes);
      if (noticeOf(page).includes('is merged')) expect(canonical(await contentsOf(page))).toBe(whole);
      else expect(await everything(page)).toBe(empty);
    });
    await fc.assert(property, runs(300));
  });
});

test('whatever two devices do, a merge loses nothing on either side, and a second adds nothing', async () => {
  const GAMES = [{ mode: 'duel' }, { mode: 'hunt' }, { mode: 'trial', trial: 1 }, { mode: 'slayer' }];
  const deeds = fc.constantFrom('start', 'play', 'play', 'play', 'undo', 'hint', 'mark', 'send', 'send');
  const holds = (far, near) =>
    far.settings.seed === near.settings.seed &&
    near.actions.every((action, index) => far.actions[index] === action) &&
    [...near.marks].every(([room, mark]) => far.marks.get(room) === mark) &&
    far.undos >= near.undos &&
    far.hints >= near.hints;

  async function send(from: Page, to: Page) {
    const games = [...(await matchesOf(from)), ...(await matchesOf(to))];
    const results = [...(await contentsOf(from)).results, ...(await contentsOf(to)).results];
    const backup = await backupOf(from);
    const merged = await matchesOf(await to.open(backup));
    for (const game of games.filter(({ view, actions }) => !view.ending && actions.length > 0)) {
      expect(merged.some((kept) => holds(kept, game))).toBe(true);
    }
    expect((await contentsOf(to)).results.map(canonical).sort()).toEqual([...new Set(results.map(canonical))].sort());
    const once = await everything(to);
    expect(await everything(await to.open(backup))).toBe(once);
  }

  const story = fc.array(fc.tuple(fc.nat(1), deeds, fc.nat(99)), { minLength: 15, maxLength: 30 });
  const property = fc.asyncProperty(story, async (steps) => {
    const pages = [await new Page().start(GAMES[1]), new Page()];
    for (const [index, [side, deed, number]] of steps.entries()) {
      const page = pages[side];
      if (deed === 'send') await send(page, pages[1 - side]);
      else if (deed === 'start') await page.start({ ...GAMES[number % GAMES.length], seed: `s${index}` });
      else if (!(await resumed(page, number)).game) continue;
      else if (deed === 'undo') page.game.undo();
      else if (page.match.view.ending) continue;
      else if (deed === 'hint') page.game.hint();
      else if (deed === 'mark') page.game.cycleMark(number % page.match.view.cells.length);
      else page.game.play([chooseAction(page.match, randomStream(`${number}`, 'moves'))]);
    }
    await send(pages[0], pages[1]);
    await send(pages[1], pages[0]);
  });
  await fc.assert(property, runs(25));
});
