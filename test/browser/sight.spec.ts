import type { Page } from '@playwright/test';
import type { Match } from '../../src/play/match.ts';
import { writeSave } from '../../src/save/file.ts';
import { after, type Given, hinted } from './plans.ts';
import { expect, type Player, test } from './player.ts';

const QUEST = { mode: 'quest', seed: 'misty-otter', difficulty: 'easy' };
const TRIAL = { mode: 'trial', biome: 'den', size: 9, grade: 1, seed: 'sight' };
const RUN = { mode: 'descent', seed: 'sight' };

/** Each way of seeing, as a window and the options to go with it. */
const SIGHTS = {
  '300% zoom': { width: 427, height: 240, textSize: 'normal' },
  'a small phone': { width: 360, height: 640, textSize: 'normal' },
  'a small phone with the largest text': { width: 360, height: 640, textSize: 'largest' },
  'the largest text in high contrast': { width: 1280, height: 720, textSize: 'largest', highContrast: true },
  'forced colours': { width: 1280, height: 720, textSize: 'normal', forced: true },
};

async function see(page: Page, { width, height, forced = false, ...options }) {
  await page.setViewportSize({ width, height });
  await page.emulateMedia({ forcedColors: forced ? 'active' : 'none' });
  await page.evaluate(async (options) => {
    const stored = JSON.parse(localStorage.getItem('wyrmhollow.preferences') ?? '{}');
    localStorage.setItem('wyrmhollow.preferences', JSON.stringify({ ...stored, highContrast: false, ...options }));
    dispatchEvent(new Event('storage'));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }, options);
}

/** Controls that cannot be scrolled wholly into sight, or overlap; and health bars and states that do not show. */
function faultsOf(page: Page) {
  return page.evaluate(() => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    const shown = (query) =>
      [...scope.querySelectorAll(query)].filter((element) => element.checkVisibility() && !element.closest('.unseen'));
    const nameOf = (control) => control.ariaLabel ?? (control.textContent || control.parentElement.textContent);
    const style = (element) => getComputedStyle(element);
    const scrollers = [...document.querySelectorAll('*')].filter((element) =>
      /auto|scroll/.test(style(element).overflowY),
    );
    const faults = [];
    const isForced = matchMedia('(forced-colors: active)').matches;

    for (const control of shown('button, input')) {
      // Only what a player can scroll is scrolled, from the inside out.
      for (const scroller of scrollers.filter((element) => element.contains(control)).reverse()) {
        const [own, outer] = [control.getBoundingClientRect(), scroller.getBoundingClientRect()];
        const middle = scroller === document.documentElement ? innerHeight / 2 : outer.top + outer.height / 2;
        scroller.scrollTop += own.top + own.height / 2 - middle;
      }
      const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
        faults.push(`${nameOf(control)} leaves the screen`);
        continue;
      }
      if (control.matches('.button') && control.scrollWidth > width + 1)
        faults.push(`${nameOf(control)} is too narrow`);
      if (isForced && control.matches('button') && /^rgba.*, 0\)$/.test(style(control).backgroundColor))
        faults.push(`${nameOf(control)} is see-through`);
      // These lie within a round button too.
      const points = [0.2, 0.5, 0.8].flatMap((x) => [0.2, 0.5, 0.8].map((y) => [left + x * width, top + y * height]));
      const over = points.map(([x, y]) => document.elementFromPoint(x, y)).find((top) => !control.contains(top));
      if (over) faults.push(`${nameOf(control)} lies under ${over.closest('button')?.textContent ?? over.className}`);
    }
    for (const scroller of scrollers) scroller.scrollTop = 0;

    const paint = (element) => `${style(element).backgroundColor} ${style(element).backgroundImage}`;
    for (const fill of shown('.bar-fill')) {
      const isBlank = /^rgba\(.*, 0\) none$/.test(paint(fill)) || paint(fill) === paint(fill.parentElement);
      if (isBlank || fill.offsetHeight < 4) faults.push('a health bar is blank');
    }
    for (const chosen of shown('[aria-pressed=true], :checked + span')) {
      const hasFill = !isForced || style(chosen).forcedColorAdjust === 'none';
      if (!hasFill && style(chosen).outlineStyle === 'none') faults.push(`${nameOf(chosen)} does not look chosen`);
    }
    for (const { offsetWidth, offsetHeight } of shown('.free-area[role=application]')) {
      if (Math.min(offsetWidth, offsetHeight) < 96) faults.push(`the map is only ${offsetWidth}×${offsetHeight}`);
    }
    return faults;
  });
}

async function check({ page }: Player, screen: string) {
  for (const [name, sight] of Object.entries(SIGHTS)) {
    await see(page, sight);
    expect.soft(await faultsOf(page), `${screen}, with ${name}`).toEqual([]);
    if (process.env.SIGHTS) await page.screenshot({ path: `${process.env.SIGHTS}/${screen} - ${name}.png` });
  }
}

async function openAt(player: Player, given: Given, stop: (twin: Match) => boolean) {
  await player.open(Buffer.from(writeSave(after(given, hinted(given, stop)).record())));
}

test('the menu and its dialogs can be used however they are seen', async ({ player, page }) => {
  await player.open('test/saves/fixtures/backup-1.json');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await check(player, 'menu');
  for (const name of ['How to play', 'Codex', 'Records', 'Saved games', 'Options', 'Calendar', 'Trials', 'Settings']) {
    await player.button(new RegExp(`^${name}`)).click();
    await page.locator('dialog[open] .dialog-body, .screen.settings').waitFor();
    await check(player, name);
    await player.press('Escape');
    await player.sees('menu');
  }
});

const MOMENTS: Record<string, [Given, (twin: Match) => boolean]> = {
  cave: [QUEST, ({ actions }) => actions.length > 1],
  battle: [QUEST, ({ view }) => view.battle !== null],
  trial: [TRIAL, ({ actions }) => actions.length > 1],
  solved: [TRIAL, () => false],
  floor: [RUN, ({ view }) => view.floor.number > 1],
  'battle of a run': [RUN, ({ view }) => view.floor.number > 1 && view.battle !== null],
  charms: [RUN, ({ view }) => view.choice?.of === 'charm'],
  doors: [RUN, ({ view }) => view.choice?.of === 'door'],
  'end of a run': [RUN, () => false],
};

const PROMPTS = { cave: { h: 'hint', f: 'aim' }, floor: { h: 'hint' } };

test('every screen of a game can be used however it is seen', async ({ player }) => {
  for (const [screen, moment] of Object.entries(MOMENTS)) {
    await openAt(player, ...moment);
    await check(player, screen);
    for (const [key, name] of Object.entries(PROMPTS[screen] ?? {})) {
      await player.press(key);
      await check(player, `${name} in a ${screen}`);
      await player.press('Escape');
    }
  }
  await openAt(player, ...MOMENTS.trial);
  await player.button('Menu').click();
  await check(player, 'pause');
});
