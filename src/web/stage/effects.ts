import Phaser from 'phaser';
import type { Point } from '../state/display.ts';
import type { StageScene } from './StageScene.ts';

export type SparkColour = 'gold' | 'red' | 'blue' | 'green' | 'violet' | 'grey';

const EFFECT_DEPTH = 20;

/** Short-lived sprites and tweens of one scene, which `finish` ends at once when the player skips. */
export class Effects {
  readonly #scene: StageScene;
  readonly #sprites = new Set<Phaser.GameObjects.Image>();
  readonly #tweens = new Map<Phaser.Tweens.Tween, (share: number) => void>();

  constructor(scene: StageScene) {
    this.#scene = scene;
  }

  sprite(frame: string, { x, y }: Point, scale: number, sheet = 'sprites'): Phaser.GameObjects.Image {
    const sprite = this.#scene.add.image(x, y, sheet, frame).setScale(scale).setDepth(EFFECT_DEPTH);
    this.#sprites.add(sprite);
    return sprite;
  }

  /** Calls `draw` on each frame with the share of the time gone, from 0 to 1. */
  run(duration: number, draw: (share: number) => void, delay = 0): void {
    const tween = this.#scene.tweens.addCounter({
      duration,
      delay,
      onUpdate: () => draw(tween.getValue() ?? 1),
      onComplete: () => {
        draw(1);
        this.#tweens.delete(tween);
      },
    });
    this.#tweens.set(tween, draw);
    this.#scene.wake();
  }

  /** Sparks that fly `reach` from a point, sink and fade. */
  burst(from: Point, colour: SparkColour, reach: number, { count = 14, duration = 520, delay = 0 } = {}): void {
    const sparks = Array.from({ length: count }, (_, index) => ({
      sprite: this.sprite(`spark-${colour}`, from, 0).setBlendMode(Phaser.BlendModes.ADD),
      angle: ((index + Math.random()) / count) * 2 * Math.PI,
      speed: reach * (0.45 + 0.55 * Math.random()),
    }));
    const draw = (share: number): void => {
      for (const { sprite, angle, speed } of sparks) {
        const distance = speed * easeOut(share);
        sprite.setPosition(
          from.x + Math.cos(angle) * distance,
          from.y + Math.sin(angle) * distance + 0.25 * reach * share ** 2,
        );
        sprite.setScale((reach / 110) * (1 - share));
      }
    };
    this.run(duration, draw, delay);
  }

  /** A prize that swells out of a point and floats up in its glow. */
  showPrize(kind: string, from: Point, scale: number, duration: number): void {
    const glow = this.sprite('glow', from, 0).setBlendMode(Phaser.BlendModes.ADD);
    const item = this.sprite(`item-${kind}`, from, 0);
    this.run(duration, (share) => {
      const size = scale * easeOutBack(Math.min(1, share * 3));
      const y = from.y - 70 * scale * easeOut(share);
      const alpha = Math.min(1, (1 - share) * 6);
      item.setY(y).setScale(size).setAlpha(alpha);
      glow
        .setY(y)
        .setScale(size * 2.4)
        .setAlpha(alpha);
    });
    this.burst(from, 'gold', 130 * scale, { count: 18, duration });
  }

  /** Jumps every effect to its end, and removes its sprites. */
  finish(): void {
    for (const [tween, draw] of this.#tweens) {
      tween.stop();
      draw(1);
    }
    for (const sprite of this.#sprites) sprite.destroy();
    this.#tweens.clear();
    this.#sprites.clear();
  }
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

export function easeOutBack(share: number): number {
  return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
}

/** Rises from 0 to 1 and falls back. */
export function thereAndBack(share: number): number {
  return Math.sin(Math.PI * share);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
