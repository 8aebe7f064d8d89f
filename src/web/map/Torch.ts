import Phaser from 'phaser';
import type { StageScene } from '../stage/StageScene.ts';
import type { Point } from '../state/display.ts';
import { CELL, DEPTH, NEAR_CELLS_ACROSS } from './layout.ts';

const REACH = 640;
const LIGHT = [
  [0, '#fff6dc'],
  [0.13, '#ffd898'],
  [0.27, '#e0b494'],
  [0.48, '#b4b4cc'],
  [1, '#909cc4'],
] as const;
/** The light is never farther from the camera than this, and its picture reaches from there past the window's far side. */
const LEASH = NEAR_CELLS_ACROSS * CELL * 0.75 + REACH;
const SPAN = 2 * (LEASH + NEAR_CELLS_ACROSS * CELL * 0.75);
const PIXELS = 512;
const BREATH = { depth: 0.03, duration: 1800 };

function paintLight(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const middle = PIXELS / 2;
  const gradient = context.createRadialGradient(middle, middle, 0, middle, middle, (REACH * PIXELS) / SPAN);
  for (const [stop, colour] of LIGHT) gradient.addColorStop(stop, colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, PIXELS, PIXELS);
  return canvas;
}

/** Warm means near, and cold means remembered: one picture, multiplied over the cave. */
export class Torch {
  readonly #scene: StageScene;
  readonly #shade: Phaser.GameObjects.Image;
  readonly #glow: Phaser.GameObjects.Image;

  constructor(scene: StageScene) {
    this.#scene = scene;
    if (!scene.textures.exists('torch')) scene.textures.addImage('torch', paintLight() as unknown as HTMLImageElement);
    this.#shade = scene.add
      .image(0, 0, 'torch')
      .setScale(SPAN / PIXELS)
      .setBlendMode(Phaser.BlendModes.MULTIPLY)
      .setDepth(DEPTH.torch);
    this.#glow = scene
      .sprite('glow')
      .setScale(2.8)
      .setAlpha(0.3)
      .setBlendMode(Phaser.BlendModes.ADD)
      .setDepth(DEPTH.torch);
  }

  place(at: Point, camera: Point, shading: boolean): void {
    this.#shade.setVisible(shading);
    const leashed = (value: number, anchor: number): number =>
      Math.max(anchor - LEASH, Math.min(anchor + LEASH, value));
    this.#shade.setPosition(leashed(at.x, camera.x), leashed(at.y, camera.y));
    this.#glow.setPosition(at.x, at.y);
  }

  /** Once, so that the loop can sleep soon after the last input. */
  breathe(): void {
    if (this.#scene.tweens.isTweening(this.#shade)) return;
    const scale = (SPAN / PIXELS) * (1 + BREATH.depth);
    this.#scene.tweens.add({
      targets: this.#shade,
      scale,
      duration: BREATH.duration / 2,
      yoyo: true,
      ease: 'Sine.inOut',
    });
  }
}
