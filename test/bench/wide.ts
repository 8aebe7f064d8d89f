import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Match } from '../../src/play/match.ts';
import { writeSave } from '../../src/save/file.ts';
import { writeReplay } from '../../src/save/link.ts';
import { earlyGame, HUGE, huntAfter, longGame } from './games.ts';
import { figure, SEED } from './measure.ts';
import { floorsInPage } from './page-floors.ts';
import {
  clickToFrame,
  importMatch,
  keysToFrame,
  type Rig,
  scrollingFrame,
  startFromSettings,
  untilAtRest,
} from './rig.ts';
import { command, flagsOf, printFloorsInTerminal } from './terminal.ts';

type Timings = Record<string, number>;

/** Settings that strain the generator, as shares of the cells. */
function strains(side: number): Record<string, Record<string, unknown>> {
  const [size, cells] = [{ rows: side, cols: side }, side * side];
  return {
    'a fair Hunt': { ...size, mode: 'hunt' },
    'a fair two-player Hunt': { ...size, mode: 'hunt', players: 2 },
    'a fair Quest': size,
    'a hard fair Quest': { ...size, difficulty: 'hard' },
    'a Quest in a perfect maze': { ...size, walls: (side - 1) ** 2 },
    'a Hunt with 35% pits': { ...size, mode: 'hunt', pits: Math.round(cells * 0.35) },
    'a Hunt with no fair cave': {
      ...size,
      mode: 'hunt',
      pits: cells - 2,
      bats: cells - 1,
      arrows: 1,
      walls: 0,
      start: '5,5',
    },
    'Dragon Slayer': { ...size, mode: 'slayer' },
  };
}

function inTerminal(match: Match, folder: string): Timings {
  const file = join(folder, 'game.json');
  writeFileSync(file, writeSave(match.record()));
  // The command will not save over another game.
  const saved = join(folder, `saved-${match.view.rows}.json`);
  // Starting up is subtracted, so the fastest of three runs keeps its noise out of the difference.
  const run = (client: string, lines: string[]): number =>
    Math.min(...[0, 1, 2].map(() => command([client, '--load', file], lines.join('\n'))));
  const [text, json] = [run('--text', []), run('--json', [])];
  const each = (client: string, lines: string[], repeats: number): number =>
    (run(client, Array(repeats).fill(lines).flat()) - (client === '--text' ? text : json)) / repeats;
  const { action } = match.advisor.hint();
  const dir = ['north', 'east', 'south', 'west'][action.dir];
  return {
    'Text: start and load': text,
    'Text: hint, move and undo': each('--text', ['hint', 'hint', dir, 'undo'], 15_000),
    'Text: `map`': each('--text', ['map'], 10_000),
    'Text: `save`': each('--text', [`save ${saved}`], 20),
    'JSON: start and load': json,
    'JSON: hint, move and undo': each(
      '--json',
      ['{"type":"hint"}', `{"type":"move","dir":"${dir}"}`, '{"type":"undo"}'],
      20_000,
    ),
    'JSON: resign, with the reveal, and undo': each(
      '--json',
      ['{"type":"resign"}', '{"type":"undo"}'],
      match.view.rows > 100 ? 80 : 10_000,
    ),
  };
}

/** The time that the page is blocked by something, up to its next frame. */
function blocked(page: Page, work: string): Promise<number> {
  return page.evaluate(`(async () => {
    const start = performance.now();
    ${work};
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
  })()`);
}

const clicking = (caption: string): string =>
  `[...document.querySelectorAll('button')].findLast(({ textContent }) => textContent.startsWith('${caption}')).click()`;
const typing = (selector: string, value: unknown): string =>
  `Object.assign(document.querySelector('${selector}'), { value: '${value}' }).dispatchEvent(new Event('input'))`;

async function sweep(page: Page): Promise<number> {
  for (let presses = 0; presses < 10; presses++) await page.keyboard.press('Minus');
  return scrollingFrame(page, Infinity);
}

async function inPage(page: Page, rig: Rig, match: Match): Promise<Timings> {
  const timings: Timings = {};
  await importMatch(page, rig, match);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Main menu' }).click();
  await untilAtRest(page, 'menu');
  timings['Page: resuming'] = await clickToFrame(page, 'Continue', 'dungeon');
  timings['Page: marking a room, with the minimap'] = await keysToFrame(
    page,
    Array(8).fill(['KeyM', 'ArrowUp', 'ArrowLeft', 'KeyM']),
  );
  timings['Page: a leg of Explore'] = await keysToFrame(page, Array(8).fill(['KeyE', 'KeyZ']));

  // Back to the start room, however far.
  const { start } = match.view.heroes[0];
  const point = await page.evaluate(
    ([x, y]) => {
      const { camera } = document.querySelector('#stage canvas').game.scene.getScene('dungeon').shown;
      const under = camera.toMap({ x: 622, y: 340 });
      camera.scroll(x - under.x, y - under.y);
      const now = camera.toMap({ x: 622, y: 340 });
      return { clientX: 622 + (x - now.x) * camera.scale, clientY: 340 + (y - now.y) * camera.scale };
    },
    [((start % match.view.cols) + 0.5) * 96, (Math.floor(start / match.view.cols) + 0.5) * 96],
  );
  const mouse = (type: string): string =>
    `document.querySelector('#stage canvas').dispatchEvent(new MouseEvent('${type}', ${JSON.stringify(point)}))`;
  timings['Page: far travel'] = await blocked(page, `${mouse('mousedown')}; ${mouse('mouseup')}`);
  await page
    .getByRole('status')
    .getByText(`in room ${Math.floor(start / match.view.cols)},${start % match.view.cols}.`)
    .waitFor();

  await page.keyboard.press('Escape');
  timings['Page: export'] = await blocked(page, clicking('Export game'));
  await page.getByRole('button', { name: 'Resign' }).click();
  timings['Page: the reveal at Game Over'] = await clickToFrame(page, 'Resign', 'game-over');
  timings['Page: a frame of scrolling onto new ground, fully zoomed out'] = await sweep(page);
  timings['Page: restart'] = await clickToFrame(page, 'Restart same seed', 'dungeon');

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  const more = page.getByRole('button', { name: /^More settings/ });
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
  await page.getByRole('textbox', { name: 'Rows', exact: true }).fill(String(match.view.rows));
  await page.getByRole('textbox', { name: 'Columns' }).evaluate((input) => input.classList.add('timed'));
  await untilAtRest(page, 'settings');
  timings['Page: the Settings preview'] = await blocked(page, typing('.timed', match.view.cols));
  return timings;
}

/** A replay must fit a link, so the large one is as large as that allows. */
async function seeking(page: Page, rig: Rig, match: Match): Promise<number> {
  await page.goto(`${rig.ours}#replay=${writeReplay(match.record())}`);
  await untilAtRest(page, 'dungeon');
  return blocked(page, typing('[type=range]', match.actions.length));
}

export async function printWide(rig: Rig): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wyrmhollow-bench-'));
  const sides: Timings[] = [];
  for (const [match, replay] of [
    [earlyGame(12), earlyGame(12)],
    [longGame(), huntAfter({ rows: 70, cols: 70 }, 3000, 0)],
  ]) {
    const timings: Timings = {
      ...(await rig.withPage((page) => inPage(page, rig, match), 'reduce')),
      'Page: seeking to the end of a replay (large: 70×70, 3,000 actions)': await rig.withPage((page) =>
        seeking(page, rig, replay),
      ),
      ...(await floorsInPage(rig, match.view.rows === HUGE.rows ? 'large' : 'small', match)),
      ...inTerminal(match, folder),
    };
    for (const [name, given] of Object.entries(strains(match.view.rows))) {
      timings[`Page: starting ${name}`] = await rig.withPage((page) =>
        startFromSettings(page, rig, { ...given, seed: SEED }),
      );
      timings[`JSON: starting ${name}`] = command(['--json', ...flagsOf({ ...given, seed: SEED })]);
    }
    sides.push(timings);
  }
  console.log(`\n| Feature, in ms | 12×12 | ${HUGE.rows}×${HUGE.cols} |\n|---|---|---|`);
  for (const name of Object.keys(sides[0]).sort((a, b) => a.slice(0, 4).localeCompare(b.slice(0, 4)))) {
    console.log(`| ${name} | ${sides.map((timings) => figure(timings[name])).join(' | ')} |`);
  }
  printFloorsInTerminal(folder);
  rmSync(folder, { recursive: true });
}
