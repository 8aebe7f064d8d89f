import { expect } from 'vitest';
import type { Action } from '../../src/core/rules/actions.ts';
import type { Match } from '../../src/play/match.ts';
import { perilOf } from '../../src/play/perils.ts';
import { writeActions } from '../../src/save/actions.ts';
import { readLog } from '../../src/save/log.ts';
import { type Given, twinOf } from '../browser/plans.ts';
import { ARROWS } from '../browser/player.ts';
import type { Driver } from './drivers.ts';

const BATTLE_KEYS = { hit: '1', guard: '2', potion: '3', shoot: '4', run: '5', skill: '6' };
const OTHER_KEYS = { potion: 'p', descend: 't', trade: 'b' };

/** The twin plays each action by itself, where the page joins some into a gesture. */
const lettersOf = ({ actions }: Match) => writeActions(actions).replaceAll('+', '');

/** Runs in the page: the log of the game that was played last. */
async function latestLog() {
  const done = (request) => new Promise((then) => request.addEventListener('success', () => then(request.result)));
  const database = await done(indexedDB.open('wyrmhollow'));
  const stores = database.transaction(['games', 'log']);
  const [{ id }] = (await done(stores.objectStore('games').getAll())).sort((a, b) => b.played - a.played);
  const log = await done(stores.objectStore('log').getAll(IDBKeyRange.bound([id, 0], [id, Infinity])));
  database.close();
  return JSON.stringify(log);
}

/** Runs in the page: where a cell is, once the camera has come to rest. */
function pointOf(row: number, col: number) {
  const canvas = document.querySelector('#stage canvas');
  const { midPoint, zoom } = canvas.game.scene.getScenes(true)[0].cameras.main;
  const scale = (zoom * canvas.clientWidth) / canvas.width;
  return [
    canvas.clientWidth / 2 + ((col + 0.5) * 96 - midPoint.x) * scale,
    canvas.clientHeight / 2 + ((row + 0.5) * 96 - midPoint.y) * scale,
  ];
}

/** Plays the hints' moves with real keys and clicks, and checks after each that the browser has stored the twin's game. */
export class Visitor {
  twin!: Match;

  constructor(
    readonly driver: Driver,
    readonly url: string,
  ) {}

  call(inPage: (...given) => unknown, ...given: unknown[]) {
    return this.driver.read(`(${inPage})(...${JSON.stringify(given)})`);
  }

  /** Animations are slow to draw without a GPU, so only the shortest games have them. */
  async setSpeed(speed: string) {
    await this.driver.go(`${this.url}licenses.txt`);
    await this.call((text) => localStorage.setItem('wyrmhollow.preferences', text), JSON.stringify({ speed }));
  }

  async start(given: Given) {
    this.twin = twinOf(given);
    await this.driver.go(`${this.url}?${new URLSearchParams(given as Record<string, string>)}`);
    await this.isInStep();
  }

  async isInStep() {
    const { view } = this.twin;
    const scene = view.ending ? 'game-over' : view.battle ? 'battle' : 'dungeon';
    await expect.poll(() => this.driver.read('document.body.dataset.scene')).toBe(scene);
    const stored = async () => lettersOf(readLog(JSON.parse(await this.call(latestLog))).match);
    await expect.poll(stored).toBe(lettersOf(this.twin));
  }

  async playUntil(stop: (twin: Match) => boolean) {
    while (!this.twin.view.ending && !stop(this.twin)) {
      const { action } = this.twin.advisor.hint();
      // Each action's animations end with a new announcement.
      await this.driver.read('void (window.said = document.querySelector("[role=status] p"))');
      await this.#do(action);
      if (action.type === 'descend') {
        // The page shows the doors first, and choosing one takes the stairs.
        await expect.poll(() => this.driver.read('document.querySelector("dialog[open]") !== null')).toBe(true);
        this.twin.play(action);
        continue;
      }
      if (perilOf(this.twin, [action], 'plain')) await this.clickOn('dialog .risky');
      this.twin.play(action);
      await expect.poll(() => this.driver.read('said.isConnected')).toBe(false);
      await this.isInStep();
    }
  }

  async clickOn(selector: string) {
    const middle = (query: string) => {
      const box = document.querySelector(query)?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    await expect.poll(() => this.call(middle, selector)).toBeTruthy();
    await this.driver.click(...(await this.call(middle, selector)));
  }

  async #do(action: Action) {
    const { view, mode } = this.twin;
    if ('at' in action) {
      const [x, y] = await this.call(pointOf, Math.floor(action.at / view.cols), action.at % view.cols);
      return this.driver.click(x, y, action.type === 'chart' ? 'right' : 'left');
    }
    let keys = [view.battle ? BATTLE_KEYS[action.type] : OTHER_KEYS[action.type]];
    if (view.battle && mode.scripted) keys = [{ wait: 'a', hit: 'b', run: 'c' }[action.type]];
    if ('dir' in action) keys = [ARROWS[action.dir]];
    if ('distance' in action) keys = ['f', ARROWS[action.dir], `${action.distance}`, 'Enter'];
    if ('option' in action) keys = [`${action.option + 1}`];
    for (const key of keys) await this.driver.press(key);
  }
}
