import { writeFileSync } from 'node:fs';
import { createCanvas, GifEncoder, loadImage } from '@napi-rs/canvas';
import { type BrowserContextOptions, chromium } from '@playwright/test';
import { stepsToShow } from '../../src/core/advise/hint.ts';
import { foeRooms } from '../../src/core/view/floor.ts';
import type { Match } from '../../src/play/match.ts';
import { launchOptions } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';
import { type Given, hinted } from './plans.ts';
import { lookBeforeEachPress, Player } from './player.ts';
import { runUntil } from './runs.ts';

// Takes the README's pictures by playing the built game.

const FILM_SIDE = 360;
const QUEST = { mode: 'quest', seed: 'misty-otter' };
const actions = hinted(QUEST);
const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function newPlayer(options: BrowserContextOptions): Promise<Player> {
  const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...options });
  await context.addInitScript('window.__name = (value) => value');
  await context.addInitScript(lookBeforeEachPress, true);
  return new Player(await context.newPage(), site.url);
}

async function playUntil(player: Player, stop: (twin: Match) => boolean): Promise<void> {
  await player.play(actions.slice(player.twin.actions.length, hinted(QUEST, stop).length));
}

async function shoot({ page }: Player, name: string): Promise<void> {
  await page.waitForSelector('body.drawn');
  await page.evaluate(() => document.activeElement.blur());
  await page.waitForTimeout(800);
  const picture = await loadImage(await page.screenshot());
  const canvas = createCanvas(picture.width, picture.height);
  canvas.getContext('2d').drawImage(picture, 0, 0);
  writeFileSync(`docs/pictures/${name}.webp`, await canvas.encode('webp', 84));
}

function needsThought({ advisor, view }: Match): boolean {
  const hint = advisor.hint();
  const { reason } = hint;
  return view.met.size > 0 && reason.kind === 'safe' && advisor.explainedHint().proof.some(({ grade }) => grade === 2);
}

/** One frame for each press of a trial being solved, cut to the board. */
async function film(player: Player, given: Given): Promise<void> {
  const { page } = player;
  await player.start(given);
  await page.waitForSelector('body.drawn');
  await page.waitForTimeout(1500);
  const { twin } = player;
  const [first, last] = [await player.pointOf(0), await player.pointOf(twin.view.cells.length - 1)];
  const margin = (0.65 * (last.x - first.x)) / (twin.view.cols - 1);
  const side = last.x - first.x + 2 * margin;
  const clip = { x: first.x - margin, y: first.y - margin, width: side, height: side };
  const gif = new GifEncoder(FILM_SIDE, FILM_SIDE, { repeat: 0 });
  const pen = createCanvas(FILM_SIDE, FILM_SIDE).getContext('2d');
  for (;;) {
    pen.drawImage(await loadImage(await page.screenshot({ clip })), 0, 0, FILM_SIDE, FILM_SIDE);
    const { action } = twin.advisor.hint();
    twin.play(action);
    const pixels = new Uint8Array(pen.getImageData(0, 0, FILM_SIDE, FILM_SIDE).data.buffer);
    gif.addFrame(pixels, FILM_SIDE, FILM_SIDE, { delay: twin.view.ending ? 2000 : 550 });
    if (twin.view.ending) break;
    await player.click(action.at, action.type === 'chart' ? 'right' : 'left');
    await page.mouse.move(0, 0);
    await page.waitForTimeout(500);
  }
  writeFileSync('docs/pictures/floor.gif', gif.finish());
}

const desktop = await newPlayer({ viewport: { width: 1280, height: 720 } });
await desktop.visit();
await shoot(desktop, 'menu');
await film(desktop, { mode: 'trial', biome: 'crystal', size: 6, grade: 2, seed: 'misty-otter' });

const isMidway = (view, next) =>
  view.floor.number === 3 && view.floor.beaten.length === 1 && foeRooms(view).includes(next.at);
await desktop.open(runUntil({ seed: 'misty-otter' }, isMidway).file);
await shoot(desktop, 'descent');

await desktop.start(QUEST);
await playUntil(desktop, needsThought);
const comparison = stepsToShow(desktop.twin.advisor.explainedHint()).findIndex(({ grade }) => grade === 2);
await desktop.press(...Array(2 + comparison).fill('h'));
await shoot(desktop, 'dungeon');
await playUntil(desktop, ({ view }) => Boolean(view.battle?.foe.victory) && view.battle.round === 2);
await shoot(desktop, 'battle');

await browser.close();
site.close();
