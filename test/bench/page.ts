import type { Page } from '@playwright/test';
import type { Match } from '../../src/play/match.ts';
import { isAsked } from './asked.ts';
import { earlyGame, HUGE, huntAfter, longGame, TURNS } from './games.ts';
import { compare, median, type Row, SEED } from './measure.ts';
import { battleAndBack } from './page-floors.ts';
import {
  clickToFrame,
  importMatch,
  keysToFrame,
  longestTask,
  type Rig,
  scrollingFrame,
  startFromSettings,
  toMenu,
  untilAtRest,
} from './rig.ts';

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

/** Everything fetched from a first visit to the first move of a first game, workers included. */
async function download(page: Page, rig: Rig, mode: string): Promise<number> {
  const files = new Set<string>();
  page.context().on('request', (request) => files.add(request.url().split('#')[0]));
  await page.goto(rig.ours);
  await page.getByRole('button', { name: mode, exact: true }).click();
  await untilAtRest(page, 'dungeon');
  // In a cave the arrow is a step. On a floor it brings the cursor to a room, which Q charts: entering it might
  // begin a battle, by the luck of the seed.
  await page.keyboard.press('ArrowDown');
  if (mode === 'Descent') await page.keyboard.press('q');
  await untilAtRest(page, 'dungeon');
  // The server is asked, because the browser reports a worker's script as empty.
  let bytes = 0;
  for (const file of [...files]) {
    const answer = await page.request.head(file, { headers: { 'Accept-Encoding': 'gzip' } });
    bytes += Number(answer.headers()['content-length']);
  }
  return bytes / 1e6;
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

type Measured = Omit<Row, 'measure'>;
/** A row's name, and how to measure it. */
type Plan = readonly [measure: string, take: () => Promise<Measured>];

export async function* pageRows(rig: Rig): AsyncGenerator<Row> {
  for (const [measure, take] of [...againstStock(rig), ...onFloors(rig), ...longestTasks(rig), ...bySize(rig)]) {
    if (isAsked(measure)) yield { measure, ...(await take()) };
  }
}

function againstStock(rig: Rig): Plan[] {
  const both = (rounds: number, ours: (page: Page) => Promise<number>, stock: (page: Page) => Promise<number>) =>
    compare(
      rounds,
      () => rig.withPage(ours),
      () => rig.withPage(stock),
    );
  const ourCave = (page: Page): Promise<number> => startFromSettings(page, rig, WILD);
  const single = (unit: string, target: number | undefined, measure: (page: Page) => Promise<number>) => async () => ({
    ours: await rig.withPage(measure),
    unit,
    target,
  });
  return [
    [
      'Start to first frame, wild 1000×1000, against Eller and the stock tilemap',
      async () => ({ ...(await both(5, ourCave, (page) => stockCave(page, rig))), unit: 'ms', target: 0.25 }),
    ],
    [
      'Memory at 1000×1000, against the stock tilemap',
      async () => {
        const memory = await both(
          1,
          (page) => ourCave(page).then(() => megabytes(page)),
          (page) => stockCave(page, rig).then(() => megabytes(page)),
        );
        return { ...memory, unit: 'MB', target: 0.125 };
      },
    ],
    [
      'Menu usable at 1.6 Mbit/s and 150 ms, against an empty stock page',
      async () => {
        const menu = await both(
          3,
          (page) => menuOnSlowLink(page, rig.ours),
          (page) => menuOnSlowLink(page, rig.stock),
        );
        return { ...menu, unit: 'ms', target: 0.25 };
      },
    ],
    ...['Descent', 'Quest'].map(
      (mode): Plan => [
        `Download up to a first ${mode}, gzipped`,
        single('MB', 0.9, (page) => download(page, rig, mode)),
      ],
    ),
    ['Main thread busy while the player thinks', single('%', 1, (page) => ourCave(page).then(() => busyShare(page)))],
    [
      'Main thread busy while the player thinks on a floor',
      single('%', 1, (page) =>
        startFromSettings(page, rig, { mode: 'descent', seed: SEED }).then(() => busyShare(page)),
      ),
    ],
    [
      'Main thread busy in an empty stock page',
      single('%', undefined, (page) => page.goto(rig.stock).then(() => busyShare(page))),
    ],
    [
      'From a key to its first effect, 1000×1000',
      single('frame', 1, (page) => ourCave(page).then(() => framesToEffect(page))),
    ],
    [
      'Start to first frame, the default Quest',
      async () => ({
        ours: await medianOf(3, (round) =>
          rig.withPage((page) => startFromSettings(page, rig, { seed: `${SEED}-${round}` })),
        ),
        unit: 'ms',
      }),
    ],
  ];
}

async function medianOf(rounds: number, measure: (round: number) => Promise<number>): Promise<number> {
  const figures: number[] = [];
  for (let round = 0; round < rounds; round++) figures.push(await measure(round));
  return median(figures);
}

function onFloors(rig: Rig): Plan[] {
  const inAndOut = () => rig.withPage((page) => battleAndBack(page, rig));
  return [
    [
      'Into the Battle scene and out again, on a floor',
      async () => ({ ours: await medianOf(3, inAndOut), unit: 'ms', target: 500 }),
    ],
  ];
}

/** A long game takes a second to make, so it is made only for a row that is asked for, and once. */
function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const long = once(longGame);

/** The longest task in each of resuming, exporting and restarting a game. */
async function tasksOf(page: Page, rig: Rig, match: Match, deeds: 'resuming' | 'all'): Promise<number> {
  const choosing = (caption: string) => () =>
    clickToFrame(page, caption, 'dungeon').then(() => untilAtRest(page, 'dungeon'));
  await importMatch(page, rig, match);
  await toMenu(page);
  const resuming = await longestTask(page, choosing('Continue'));
  if (deeds === 'resuming') return resuming;
  await page.keyboard.press('Escape');
  const exportButton = page.getByRole('button', { name: 'Export game' });
  await exportButton.waitFor();
  const button = await exportButton.elementHandle();
  await untilAtRest(page, 'dungeon');
  const exporting = await longestTask(page, () =>
    Promise.all([page.waitForEvent('download'), button.evaluate((element) => element.click())]),
  );
  return Math.max(resuming, exporting, await longestTask(page, choosing('Restart')));
}

function longestTasks(rig: Rig): Plan[] {
  const games = { 'one move': () => huntAfter(HUGE, 1, 0), '50,000 actions': long };
  return Object.entries(games).map(([when, game]) => [
    `Longest task in resuming, exporting or restarting 1000×1000 after ${when}, against resuming 12×12`,
    async () => {
      const [huge, small] = [game(), huntAfter({ rows: 12, cols: 12 }, 1, 0)];
      const tasks = await compare(
        5,
        () => rig.withPage((page) => tasksOf(page, rig, huge, 'all'), 'reduce'),
        () => rig.withPage((page) => tasksOf(page, rig, small, 'resuming'), 'reduce'),
      );
      return { ...tasks, unit: 'ms', target: 1.5 };
    },
  ]);
}

function resigned(match: Match): Match {
  match.play({ type: 'resign' });
  return match;
}

/** Opens a game, and warms its scrolling up. */
async function readyToScroll(page: Page, rig: Rig, match: Match, zoomOuts: number): Promise<void> {
  await importMatch(page, rig, match, match.view.ending ? 'game-over' : 'dungeon');
  // A small cave opens whole, so both are brought to the zoom at which a large one opens.
  await page.evaluate((isRevealed) => {
    const { camera } = document.querySelector('#stage canvas').game.scene.getScenes(true)[0].shown;
    camera.zoom = 1;
    // From the middle of the west side, there is new ground ahead for every round.
    if (isRevealed) camera.focus = { x: 0, y: camera.grid.rows * 48 };
  }, Boolean(match.view.ending));
  for (let presses = 0; presses < zoomOuts; presses++) await page.keyboard.press('Minus');
  await scrollingFrame(page);
}

/** The game against itself, huge and small. */
function bySize(rig: Rig): Plan[] {
  // Both games stay open and take turns, so that both meet the same noise.
  const scrolling = (huge: () => Match, small: () => Match, zoomOuts: number, leg?: number) => () =>
    rig.withPage(
      (ours) =>
        rig.withPage(async (baseline) => {
          await readyToScroll(ours, rig, huge(), zoomOuts);
          await readyToScroll(baseline, rig, small(), zoomOuts);
          const frames = await compare(
            9,
            () => scrollingFrame(ours, leg),
            () => scrollingFrame(baseline, leg),
          );
          return { ...frames, unit: 'ms', target: 1.2 };
        }, 'reduce'),
      'reduce',
    );
  // Like beside like: a little of each cave known, then enough to fill the screen.
  const pairs = [
    ['early', () => earlyGame(1000), () => earlyGame(12)],
    ['after 50,000 actions', long, () => huntAfter({ rows: 12, cols: 12 }, 110, 0)],
  ] as const;
  const groups = [...Array(TURNS / 2).fill(['KeyH', 'KeyH', 'KeyG']), ...Array(TURNS / 2).fill(['KeyZ'])];
  const turn = (match: Match) => () =>
    rig.withPage((page) => importMatch(page, rig, match).then(() => keysToFrame(page, groups)), 'reduce');
  return [
    ...pairs.flatMap(([when, huge, small]): Plan[] => [
      [`A scrolling frame at 1000×1000 ${when}, against 12×12`, scrolling(huge, small, 0)],
      [`A scrolling frame at 1000×1000 ${when}, fully zoomed out, against 12×12`, scrolling(huge, small, 10)],
    ]),
    [
      'A scrolling frame at 1000×1000 wholly revealed, fully zoomed out, against 12×12',
      scrolling(
        () => resigned(earlyGame(1000)),
        () => resigned(earlyGame(12)),
        10,
        Infinity,
      ),
    ],
    [
      'A turn in the page with hint, autosave or undo after 50,000 actions, against early in 16×16',
      async () => ({ ...(await compare(3, turn(long()), turn(earlyGame(16)))), unit: 'ms', target: 2 }),
    ],
  ];
}
