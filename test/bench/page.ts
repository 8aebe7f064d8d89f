import type { Page } from '@playwright/test';
import type { Match } from '../../src/play/match.ts';
import { earlyGame, HUGE, huntAfter, longGame, TURNS } from './games.ts';
import { compare, median, type Row, SEED } from './measure.ts';
import { importMatch, keysToFrame, type Rig, scrollingFrame, startFromSettings, untilAtRest } from './rig.ts';

const WILD = { ...HUGE, fair: 'off', seed: SEED };
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

async function stockCave(page: Page, rig: Rig): Promise<number> {
  await page.goto(rig.stock);
  await page.waitForSelector('body[data-scene]', { state: 'attached' });
  return page.evaluate(async () => {
    const open = await window.prepareCave();
    const start = performance.now();
    await open(1000);
    return performance.now() - start;
  });
}

async function megabytes(page: Page): Promise<number> {
  return (await page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes)) / 1e6;
}

async function menuOnSlowLink(page: Page, url: string): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.goto(url, { waitUntil: 'commit' });
  const usable = await page.waitForFunction(() => document.body?.dataset.scene === 'menu' && performance.now());
  return usable.jsonValue();
}

/** Everything fetched from a first visit to the first move of the first Quest, workers included. */
async function download(page: Page, rig: Rig): Promise<number> {
  const sizes = [];
  page
    .context()
    .on('requestfinished', (request) =>
      sizes.push(request.sizes().then((size) => [request.url(), size.responseBodySize])),
    );
  await page.goto(rig.ours);
  await page.getByRole('button', { name: /^Play/ }).click();
  await untilAtRest(page, 'dungeon');
  await page.keyboard.press('ArrowDown');
  await untilAtRest(page, 'dungeon');
  // A file that both a style sheet and the canvas use comes from the cache the second time on a real host.
  const byFile = new Map<string, number>();
  for (const [url, size] of await Promise.all(sizes))
    byFile.set(url.split('#')[0], Math.max(size, byFile.get(url.split('#')[0]) ?? 0));
  return [...byFile.values()].reduce((sum, size) => sum + size, 0) / 1e6;
}

async function busyShare(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const read = async () =>
    Object.fromEntries((await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));
  await page.waitForTimeout(3000);
  const before = await read();
  await page.waitForTimeout(4000);
  const after = await read();
  return (100 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp);
}

/** How many frames pass between a key and a change in the log. */
function framesToEffect(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const log = () => document.querySelector('[role=log]').textContent;
    const before = log();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyE', bubbles: true }));
    for (let frames = 1; ; frames++) {
      await new Promise(requestAnimationFrame);
      if (log() !== before) return frames;
    }
  });
}

export async function* pageRows(rig: Rig): AsyncGenerator<Row> {
  const both = (rounds: number, ours: (page: Page) => Promise<number>, stock: (page: Page) => Promise<number>) =>
    compare(
      rounds,
      () => rig.withPage(ours),
      () => rig.withPage(stock),
    );
  const ourCave = (page: Page): Promise<number> => startFromSettings(page, rig, WILD);

  const start = await both(5, ourCave, (page) => stockCave(page, rig));
  yield {
    measure: 'Start to first frame, wild 1000×1000, against Eller and the stock tilemap',
    ...start,
    unit: 'ms',
    target: 0.5,
  };
  const memory = await both(
    1,
    (page) => ourCave(page).then(() => megabytes(page)),
    (page) => stockCave(page, rig).then(() => megabytes(page)),
  );
  yield { measure: 'Memory at 1000×1000, against the stock tilemap', ...memory, unit: 'MB', target: 0.125 };
  const menu = await both(
    3,
    (page) => menuOnSlowLink(page, rig.ours),
    (page) => menuOnSlowLink(page, rig.stock),
  );
  yield {
    measure: 'Menu usable at 1.6 Mbit/s and 150 ms, against an empty stock page',
    ...menu,
    unit: 'ms',
    target: 0.5,
  };
  yield {
    measure: 'Download up to first play, gzipped',
    ours: await rig.withPage((page) => download(page, rig)),
    unit: 'MB',
    target: 1.2,
  };

  const idle = await both(
    1,
    (page) => ourCave(page).then(() => busyShare(page)),
    (page) => page.goto(rig.stock).then(() => busyShare(page)),
  );
  yield { measure: 'Main thread busy while the player thinks', ours: idle.ours, unit: '%', target: 1 };
  yield { measure: 'The same in an empty stock page', ours: idle.baseline, unit: '%' };
  const response = await rig.withPage((page) => ourCave(page).then(() => framesToEffect(page)));
  yield { measure: 'From a key to its first effect, 1000×1000', ours: response, unit: 'frame', target: 1 };
  const presets: number[] = [];
  for (let round = 0; round < 5; round++) {
    presets.push(await rig.withPage((page) => startFromSettings(page, rig, { seed: `${SEED}-${round}` })));
  }
  yield { measure: 'Start to first frame, the default Quest', ours: median(presets), unit: 'ms' };
  yield* sizeRows(rig);
}

/** The game against itself, huge and small. */
async function* sizeRows(rig: Rig): AsyncGenerator<Row> {
  const inGame = (match: Match, measure: (page: Page) => Promise<number>) => () =>
    rig.withPage((page) => importMatch(page, rig, match).then(() => measure(page)), 'reduce');
  const scrolling = (zoomOuts: number) => async (page: Page) => {
    // A small cave opens whole, so both are brought to the zoom at which a large one opens.
    await page.evaluate(() => {
      document.querySelector('#stage canvas').game.scene.getScene('dungeon').shown.camera.zoom = 1;
    });
    for (let presses = 0; presses < zoomOuts; presses++) await page.keyboard.press('Minus');
    await scrollingFrame(page);
    return scrollingFrame(page);
  };
  const long = longGame();
  // Like beside like: a little of each cave known, then enough to fill the screen.
  const pairs = [
    ['early', earlyGame(1000), earlyGame(12)],
    ['after 50,000 actions', long, huntAfter({ rows: 12, cols: 12 }, 110, 0)],
  ] as const;
  for (const [when, match, small] of pairs) {
    for (const [zoom, zoomOuts] of [
      ['', 0],
      [', fully zoomed out', 10],
    ] as const) {
      const frames = await compare(5, inGame(match, scrolling(zoomOuts)), inGame(small, scrolling(zoomOuts)));
      yield {
        measure: `A scrolling frame at 1000×1000 ${when}${zoom}, against 12×12`,
        ...frames,
        unit: 'ms',
        target: 1.2,
      };
    }
  }
  const groups = [...Array(TURNS / 2).fill(['KeyH', 'KeyH', 'KeyG']), ...Array(TURNS / 2).fill(['KeyZ'])];
  const turn = (page: Page): Promise<number> => keysToFrame(page, groups);
  const turns = await compare(3, inGame(long, turn), inGame(earlyGame(16), turn));
  yield {
    measure: 'A turn in the page with hint, autosave or undo after 50,000 actions, against early in 16×16',
    ...turns,
    unit: 'ms',
    target: 2,
  };
}
