import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { destination, flight } from '../../src/core/cave/passages.ts';
import type { Action } from '../../src/core/rules/actions.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import type { Match } from '../../src/play/match.ts';
import { perilOf } from '../../src/play/perils.ts';
import { readSave } from '../../src/save/file.ts';
import { ACTION_NAMES, capitalised, DIRECTION_NAMES } from '../../src/text/words.ts';
import { serveSite } from '../support/site.ts';
import { type Given, twinOf } from './plans.ts';

export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
export const SCREENS = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
  { width: 360, height: 640 },
];
const BATTLE_KEYS = { hit: '1', guard: '2', potion: '3', shoot: '4', run: '5', skill: '6' };
const SLAYER_KEYS = { wait: 'a', hit: 'B', run: 'c' };

export type Hands = 'keys' | 'mouse' | 'touch';

/** Plays the real page as a person does, keeping a twin of the game in step. */
export class Player {
  twin!: Match;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  async visit(address = '', scene = 'menu') {
    await this.page.goto(this.url + address);
    await this.sees(scene);
  }

  async start(given: Given) {
    this.twin = twinOf(given);
    await this.visit(`?${new URLSearchParams(given as Record<string, string>)}`, this.twinScene());
  }

  twinScene() {
    const { ending, battle } = this.twin.view;
    return ending ? 'game-over' : battle ? 'battle' : 'dungeon';
  }

  async sees(scene: string) {
    await this.page.waitForSelector(`body[data-scene="${scene}"]`, { state: 'attached' });
    // A floor's panel has a script of its own, which may come after the board.
    await this.page.locator('main').waitFor({ state: 'attached' });
  }

  button(name: string | RegExp) {
    const scope = this.page.locator('dialog[open]').or(this.page.locator('body:not(:has(dialog[open]))'));
    return scope.getByRole('button', { name, exact: true });
  }

  field(name: string) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  get log() {
    return this.page.getByRole('log');
  }

  /** What a screen reader was last told. */
  get announcement() {
    return this.page.getByRole('status');
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async tabTo(name: string | RegExp) {
    for (let presses = 0; presses < 80; presses++) {
      if (await this.button(name).evaluate((button) => button === document.activeElement)) return;
      await this.press('Tab');
    }
    throw new Error(`Tab never reaches ${name}`);
  }

  /** The map's camera, once it has come to rest. */
  async camera(): Promise<{ x: number; y: number; zoom: number }> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await this.page.waitForFunction(() => !document.querySelector('#stage canvas').game.loop.running);
    return this.page.evaluate(() => {
      const canvas = document.querySelector('#stage canvas');
      const { midPoint, zoom } = canvas.game.scene.getScenes(true)[0].cameras.main;
      return { x: midPoint.x, y: midPoint.y, zoom: (zoom * canvas.clientWidth) / canvas.width };
    });
  }

  async pointOf(cell: number) {
    const { x, y, zoom } = await this.camera();
    const { width, height } = this.page.viewportSize();
    const { cols } = this.twin.view;
    return {
      x: width / 2 + (((cell % cols) + 0.5) * 96 - x) * zoom,
      y: height / 2 + ((Math.floor(cell / cols) + 0.5) * 96 - y) * zoom,
    };
  }

  /** Drags the map first if the room is out of sight or under a panel. */
  async click(cell: number, button: 'left' | 'right' = 'left') {
    let { x, y } = await this.pointOf(cell);
    if (
      !(await this.page.evaluate(
        ([left, top]) => document.elementFromPoint(left, top)?.matches('#stage canvas'),
        [x, y],
      ))
    ) {
      await this.drag(Math.max(-300, Math.min(300, 620 - x)), Math.max(-300, Math.min(300, 340 - y)));
      ({ x, y } = await this.pointOf(cell));
    }
    await this.page.mouse.click(x, y, { button });
  }

  async drag(right: number, down: number) {
    await this.page.mouse.move(620, 340);
    await this.page.mouse.down();
    await this.page.mouse.move(620 + right, 340 + down, { steps: 2 });
    await this.page.mouse.up();
  }

  async play(actions: readonly Action[], hands: Hands = 'keys') {
    for (const action of actions) {
      const before = this.twinScene();
      await (hands === 'keys' ? this.#byKeys(action) : this.#byPointer(action, hands));
      if (perilOf(this.twin, [action], 'plain')) await this.agree(hands);
      expect(this.twin.play(action)).toHaveProperty('events');
      if (this.twinScene() !== before) await this.sees(this.twinScene());
    }
  }

  /** Answers a question with its risky choice, which never has the focus. */
  async agree(hands: Hands = 'keys') {
    const yes = this.page.locator('dialog .risky');
    await expect(yes).not.toBeFocused();
    await (hands === 'keys' ? this.press('Shift+Tab', 'Enter') : yes[hands === 'touch' ? 'tap' : 'click']());
  }

  /** Opens a game file, as Import does. */
  async open(file: string | Buffer) {
    const buffer = typeof file === 'string' ? await readFile(file) : file;
    // Going to the address that is open already would count as a reload.
    await this.page.goto('about:blank');
    await this.visit();
    await this.button('Saved games').click();
    await this.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    this.twin = readSave(buffer).match;
    if (this.twin) await this.sees(this.twinScene());
  }

  /** Presses a control's place on the screen several times, whatever comes to lie there. */
  async keepPressing(control: Locator, times: number, gap: number, hands: Hands = 'mouse') {
    const { x, y, width } = await control.boundingBox();
    if (hands === 'keys') await control.focus();
    for (let presses = 0; presses < times; presses++) {
      const pause = new Promise((done) => setTimeout(done, gap));
      if (hands === 'keys') await this.press('Enter');
      else if (hands === 'touch') await this.page.touchscreen.tap(x + width / 2, y + 8);
      else await this.page.mouse.click(x + width / 2, y + 8);
      await pause;
    }
  }

  /** Waits for each action's animations, which end with a new announcement. */
  async playPatiently(actions: readonly Action[]) {
    for (const action of actions) {
      const spoken = await this.announcement.locator('p').elementHandle();
      await this.play([action]);
      await this.page.waitForFunction(
        (paragraph) => !paragraph.isConnected && !paragraph.ownerDocument.querySelector('.aim'),
        spoken,
      );
      await expect(this.announcement).not.toContainText('Aiming');
      await this.page.evaluate('window.takeALook()');
    }
  }

  async #byKeys(action: Action) {
    const slayer = this.twin.settings.mode === 'slayer';
    if (action.type === 'move') await this.press(slayer ? 'uRdL'[action.dir] : ARROWS[action.dir]);
    else if ('dir' in action) await this.press('f', ARROWS[action.dir], String(action.distance), 'Enter');
    else await this.press(this.twin.view.battle ? (slayer ? SLAYER_KEYS : BATTLE_KEYS)[action.type] : 'p');
  }

  async #byPointer(action: Action, hands: Hands) {
    const { view } = this.twin;
    const { at } = heroOnTurn(view);
    const use = (name: string | RegExp) => this.button(name)[hands === 'touch' ? 'tap' : 'click']();
    if (!('dir' in action)) return use(view.battle ? ACTION_NAMES[action.type] : /^Drink/);
    const name = DIRECTION_NAMES[action.dir];
    if (action.type === 'move') {
      return hands === 'touch'
        ? use(new RegExp(`^${capitalised(name)}`))
        : this.click(destination(view, at, action.dir));
    }
    await use('Shoot');
    if (hands === 'mouse') await this.click(flight(view, at, action.dir, action.distance).room);
    else {
      await use(`Aim ${name}`);
      for (let distance = 1; distance < action.distance; distance++) await use('Farther');
    }
    await use('Fire');
  }

  async inMenu(name: string) {
    if (this.twinScene() !== 'game-over') await this.button('Menu').click();
    await this.button(name).click();
  }

  async exported(): Promise<Buffer> {
    const download = this.page.waitForEvent('download');
    await this.inMenu('Export game');
    return readFile(await (await download).path());
  }

  async isInTwinsRoom() {
    const { at } = heroOnTurn(this.twin.view);
    const { cols } = this.twin.view;
    await expect(this.announcement).toContainText(`in room ${Math.floor(at / cols)},${at % cols}.`);
  }

  async endsWith(title: string) {
    await this.sees('game-over');
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
}

/** Puts two seconds on the page's clock before each press, so that a quick test is a player who looks first. */
export function lookBeforeEachPress(always: boolean) {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.takeALook = () => {
    skipped += 2000;
  };
  for (const type of always ? ['keydown', 'pointerdown'] : []) addEventListener(type, window.takeALook, true);
}

export const test = base.extend<{ player: Player; hasty: boolean }, { site: string }>({
  /** The page's clock runs as it does for a person. */
  hasty: [false, { option: true }],
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  /** Every test also checks that the page throws nothing and contacts no other host. */
  player: async ({ page, context, site, hasty }, use) => {
    await context.addInitScript(lookBeforeEachPress, !hasty);
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('request', (request) => {
      if (!request.url().replace('blob:', '').startsWith(new URL(site).origin) && !request.url().startsWith('data:'))
        faults.push(request.url());
    });
    await use(new Player(page, site));
    expect(faults).toEqual([]);
  },
});

export { expect };
