import type Phaser from 'phaser';
import { cluesAt, warns } from '../../core/view/clues.ts';
import { heroOnTurn, type View } from '../../core/view/view.ts';
import { between, type Effects, easeOut } from '../stage/effects.ts';
import type { StageScene } from '../stage/StageScene.ts';
import { ASIDE } from './clueMarkers.ts';
import { ART_SCALE, CELL, DEPTH, spotOf } from './layout.ts';
import type { MapCamera } from './MapCamera.ts';
import { MarkerPool } from './MarkerPool.ts';

/** How far two heroes in one room stand from where one would. */
const ELBOW_ROOM = 16;
const STEP_ASIDE_TIME = 130;

/** The heroes on the map. */
export class Tokens {
  readonly #scene: StageScene;
  readonly #view: View;
  readonly #images: Phaser.GameObjects.Image[];
  readonly #copies: MarkerPool;
  /** The hero whom the camera and the torch stay with, which is never the computer's. */
  #led = 0;

  constructor(scene: StageScene, view: View) {
    const { x, y } = spotOf(view, heroOnTurn(view).at);
    this.#scene = scene;
    this.#view = view;
    this.#images = view.heroes.map(({ kind }) => scene.sprite(`token-${kind}`, x, y));
    this.#copies = new MarkerPool(scene, DEPTH.tokens);
  }

  get leader(): Phaser.GameObjects.Image {
    return this.#images[this.#led];
  }

  /** Gives the token of the hero who acts. */
  turnTo(player: number): Phaser.GameObjects.Image {
    if (!this.#view.heroes[player].computer) this.#led = player;
    return this.#images[player];
  }

  /** Stands each hero in its room, to one side where that has a clue. With `effects`, they step there. */
  place(effects: Effects | null): void {
    const view = this.#view;
    this.turnTo(view.player);
    const near = spotOf(view, view.heroes[this.#led].at, this.leader);
    const together = view.heroes.length > 1 && view.heroes.every(({ at }) => at === view.heroes[0].at);
    view.heroes.forEach((hero, index) => {
      const token = this.#images[index];
      const middle = spotOf(view, hero.at, near);
      const { x, y, scale } = cluesAt(view, hero.at).some(warns) ? ASIDE : { x: 0, y: 0, scale: 1.15 };
      const to = { x: middle.x + x + (together ? ELBOW_ROOM * (2 * index - 1) : 0), y: middle.y + y };
      const from = { x: token.x, y: token.y, size: token.scaleX };
      const pose = (share: number): void => {
        const at = between(from, to, easeOut(share));
        token.setPosition(at.x, at.y).setScale(from.size + (ART_SCALE * scale - from.size) * share);
      };
      token
        .setRotation(0)
        .setDepth(DEPTH.tokens + (index === view.player ? 0.1 : 0))
        .setVisible(!hero.out);
      const isInRoom = Math.hypot(from.x - middle.x, from.y - middle.y) < CELL / 2;
      if (effects && isInRoom && !this.#scene.display.prefersStillness()) effects.run(STEP_ASIDE_TIME, pose);
      else pose(1);
    });
  }

  /** A wrapped cave repeats across the window, so each token is drawn again on every other copy in sight. */
  drawCopies(camera: MapCamera): void {
    const { left, top, width, height } = camera.wholeSight();
    for (const { x, y, frame, scaleX, visible } of this.#images) {
      if (!visible) continue;
      for (const down of offsets(y, top, height, this.#view.rows)) {
        for (const right of offsets(x, left, width, this.#view.cols)) {
          if (right || down) this.#copies.put({ frame: frame.name }, x + right, y + down, scaleX / ART_SCALE);
        }
      }
    }
    this.#copies.finish();
  }
}

/** The shifts, by whole caves, that put a position within a cell of the stretch in sight. */
function offsets(position: number, first: number, length: number, period: number): number[] {
  const [least, most] = [first - 1, first + length + 1].map((edge) => (edge - position / CELL) / period);
  return Array.from(
    { length: Math.floor(most) - Math.ceil(least) + 1 },
    (_, n) => (Math.ceil(least) + n) * period * CELL,
  );
}
