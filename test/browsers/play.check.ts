import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import type { Match } from '../../src/play/match.ts';
import { lookBeforeEachPress } from '../browser/player.ts';
import { type Site, serveSite } from '../support/site.ts';
import { firefox, webkit } from './drivers.ts';
import { Visitor } from './visitor.ts';

const OUTPUT = 'test-results/browsers';

const GAMES = {
  hunt: { mode: 'hunt', difficulty: 'easy', seed: 'browsers' },
  slayer: { mode: 'slayer', rows: 5, cols: 5, seed: 'browsers' },
  duel: { mode: 'duel', bout: 1 },
  trial: { mode: 'trial', biome: 'crystal', size: 6, grade: 1, seed: 'browsers' },
  quest: { mode: 'quest', difficulty: 'easy', seed: 'browsers' },
  descent: { mode: 'descent', seed: 'browsers' },
};

/** The long games are played for a part that shows all their screens. The rest are won. */
const ENOUGH: Record<string, (twin: Match) => boolean> = {
  quest: ({ view, actions }) => !view.battle && actions.some(({ type }) => type === 'hit'),
  descent: ({ view }) => view.floor.number > 1,
};

/** Runs in the page, before the game's own script. */
function noteFaults() {
  const note = (fault) => sessionStorage.setItem('faults', `${sessionStorage.faults ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
}

/** Classic WebDriver cannot run a script before a page's own, so the test's copy of the site holds it. */
function serveWatched(): Promise<Site> {
  const folder = `${OUTPUT}/site`;
  mkdirSync(OUTPUT, { recursive: true });
  cpSync('dist/web', folder, { recursive: true });
  const script = `<script>(${noteFaults})(); (${lookBeforeEachPress})(true)</script>`;
  writeFileSync(
    `${folder}/index.html`,
    readFileSync('dist/web/index.html', 'utf8').replace('<title>', `${script}<title>`),
  );
  return serveSite(folder);
}

describe.each(Object.entries({ firefox, webkit }))('%s', (browser, open) => {
  let site: Site;
  let visitor: Visitor;

  beforeAll(async () => {
    site = await serveWatched();
    visitor = new Visitor(await open(), site.url);
  });
  afterAll(async () => {
    site.close();
    await visitor?.driver.close();
  });
  afterEach(async ({ task }) => {
    const { driver } = visitor;
    writeFileSync(`${OUTPUT}/${browser}-${task.name.replace(/\W+/g, '-')}.png`, await driver.screenshot(), 'base64');
    const faults = await driver.read('[sessionStorage.faults, sessionStorage.removeItem("faults")][0] ?? ""');
    expect(faults).toBe('');
    expect(await driver.read('document.querySelector(".notice")?.textContent ?? ""')).toBe('');
  });

  test.each(Object.keys(GAMES))('%s, with a reload', async (mode) => {
    await visitor.setSpeed(mode === 'duel' ? 'normal' : 'instant');
    await visitor.start(GAMES[mode]);
    await visitor.playUntil(({ actions }) => actions.length >= 2);
    await visitor.driver.reload();
    await visitor.isInStep();
    await visitor.playUntil(ENOUGH[mode] ?? (() => false));
    expect(visitor.twin.view.ending?.status).toBe(mode in ENOUGH ? undefined : 'won');
  });

  test('offline', async () => {
    await visitor.setSpeed('normal');
    await visitor.driver.go(site.url);
    await expect.poll(() => visitor.driver.read('navigator.serviceWorker.controller?.state')).toBe('activated');
    site.close();
    await visitor.start({ ...GAMES.trial, biome: 'crypt' });
    await visitor.playUntil(({ actions }) => actions.length >= 2);
    await visitor.driver.reload();
    await visitor.isInStep();
  });
});
