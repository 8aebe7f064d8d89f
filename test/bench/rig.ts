import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import type { Match } from '../../src/play/match.ts';
import { writeSave } from '../../src/save/file.ts';
import { launchOptions } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';

/** These let a page measure its own memory, and time itself finely. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** A browser, and the game and the stock page served gzipped beside each other. */
export interface Rig {
  readonly ours: string;
  readonly stock: string;
  /** Runs `use` in a page with empty caches and storage. */
  withPage<T>(use: (page: Page) => Promise<T>, reducedMotion?: 'reduce'): Promise<T>;
  close(): Promise<void>;
}

export async function openRig(): Promise<Rig> {
  const folder = mkdtempSync(join(tmpdir(), 'wyrmhollow-bench-'));
  cpSync('dist/web', join(folder, 'ours'), { recursive: true });
  await build({
    configFile: false,
    root: 'test/bench/stock',
    base: './',
    logLevel: 'error',
    build: { outDir: join(folder, 'stock') },
  });
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(js|css|html|svg)$/.test(name),
  )) {
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  }
  const site = await serveSite(folder, ISOLATED);
  const options = launchOptions();
  const browser: Browser = await chromium.launch({
    ...options,
    args: [...(options.args ?? []), '--enable-blink-features=ForceEagerMeasureMemory'],
  });
  return {
    ours: `${site.url}ours/`,
    stock: `${site.url}stock/`,
    async withPage(use, reducedMotion) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        serviceWorkers: 'block',
        reducedMotion,
      });
      // The functions sent to the page carry calls to this helper of the TypeScript runner.
      await context.addInitScript('window.__name = (value) => value');
      context.setDefaultTimeout(120_000);
      return use(await context.newPage()).finally(() => context.close());
    },
    async close() {
      await browser.close();
      site.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function untilAtRest(page: Page, scene: string): Promise<void> {
  await page.waitForSelector(`body.drawn[data-scene=${scene}]`, { state: 'attached' });
  await page.waitForTimeout(100);
  await page.waitForFunction(() => !document.querySelector('#stage canvas').game.loop.running, null, { polling: 50 });
}

/** Milliseconds from a click on the button with this text to the first frame of a scene. */
export function clickToFrame(page: Page, caption: string, scene: string): Promise<number> {
  return page.evaluate(
    async ([text, wanted]) => {
      const { game } = document.querySelector('#stage canvas');
      const button = [...document.querySelectorAll('button')].findLast(({ textContent }) =>
        textContent.startsWith(text),
      );
      const start = performance.now();
      button.click();
      do await new Promise((done) => game.events.once('postrender', done));
      while (!game.scene.isActive(wanted));
      return performance.now() - start;
    },
    [caption, scene],
  );
}

export async function toMenu(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('button', { name: 'Main menu' }).click();
  await untilAtRest(page, 'menu');
}

/** The longest task of the page's main thread during `work`, in milliseconds, from the browser's own trace. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => performance.mark('timed'));
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mark = traceEvents.find(({ name }) => name === 'timed');
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts, dur }) => name === 'RunTask' && pid === mark.pid && tid === mark.tid && ts > mark.ts && dur,
  );
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur), 0) / 1000;
}

export async function startFromSettings(page: Page, rig: Rig, given: Record<string, unknown>): Promise<number> {
  const mode = String(given.mode ?? 'quest');
  const draft = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)]));
  await page.addInitScript(
    (stored) => localStorage.setItem('wyrmhollow.preferences', stored),
    JSON.stringify({ mode, drafts: { [mode]: draft } }),
  );
  await page.goto(rig.ours);
  await page.getByRole('button', { name: 'Settings' }).click();
  await untilAtRest(page, 'settings');
  return clickToFrame(page, 'Start', 'dungeon');
}

export async function importMatch(page: Page, rig: Rig, match: Match, scene = 'dungeon'): Promise<void> {
  await page.goto(rig.ours);
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(writeSave(match.record())) });
  await untilAtRest(page, scene);
}

/** The mean script time of a frame, in milliseconds, while the map scrolls 8 pixels a frame, turning every `leg` frames. */
export function scrollingFrame(page: Page, leg = 30): Promise<number> {
  return page.evaluate(async (turnAfter) => {
    const { game } = document.querySelector('#stage canvas');
    const { camera } = game.scene.getScenes(true)[0].shown;
    let [start, spent, frames] = [0, 0, 0];
    const begin = () => {
      start = performance.now();
    };
    game.events.on('prestep', begin);
    for (; frames < 120; frames++) {
      camera.scroll((frames % (2 * turnAfter) < turnAfter ? 8 : -8) / camera.scale, 0);
      await new Promise((done) => game.events.once('postrender', done));
      spent += performance.now() - start;
    }
    game.events.off('prestep', begin);
    return spent / frames;
  }, leg);
}

/** The mean script time, in milliseconds, of the page's answer to each group of keys, drawing included. */
export function keysToFrame(page: Page, groups: readonly (readonly string[])[]): Promise<number> {
  return page.evaluate(async (all) => {
    const { game } = document.querySelector('#stage canvas');
    let [spent, start] = [0, 0];
    const begin = () => {
      start = performance.now();
    };
    const end = () => {
      spent += performance.now() - start;
    };
    game.events.on('prestep', begin).on('postrender', end);
    for (const codes of all) {
      begin();
      for (const code of codes)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true }));
      // The panels are drawn in microtasks.
      for (let waits = 0; waits < 5; waits++) await null;
      end();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }
    game.events.off('prestep', begin).off('postrender', end);
    return spent / all.length;
  }, groups);
}
