import { writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { type BrowserContextOptions, chromium } from '@playwright/test';
import { stepsToShow } from '../../src/core/advise/hint.ts';
import type { Match } from '../../src/play/match.ts';
import { launchOptions } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';
import { hinted } from './plans.ts';
import { lookBeforeEachPress, Player } from './player.ts';

// Takes the README's pictures by playing the built game.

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

const desktop = await newPlayer({ viewport: { width: 1280, height: 720 } });
await desktop.visit();
await shoot(desktop, 'menu');
await desktop.start(QUEST);
await playUntil(desktop, needsThought);
const comparison = stepsToShow(desktop.twin.advisor.explainedHint()).findIndex(({ grade }) => grade === 2);
await desktop.press(...Array(2 + comparison).fill('h'));
await shoot(desktop, 'dungeon');
await playUntil(desktop, ({ view }) => Boolean(view.battle?.foe.victory) && view.battle.round === 2);
await shoot(desktop, 'battle');
await playUntil(desktop, () => false);
await shoot(desktop, 'game-over');

await browser.close();
site.close();
