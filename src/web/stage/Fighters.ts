import type Phaser from 'phaser';
import { speciesOf } from '../../content/species.ts';
import type { Foe } from '../../core/rules/scenario.ts';
import type { Hero } from '../../core/view/view.ts';
import { artUrl, pictureKind } from '../art.ts';
import type { Area, Point } from '../state/display.ts';
import { addBackdrop } from './backdrop.ts';
import type { StageScene } from './StageScene.ts';

/** The side of a figure's picture. */
const FIGURE = 800;
const SMALLEST_FIGURE = 60;
const BOULDERS_WIDTH = 2048;
const BOULDERS_HEIGHT = 220;
/** How far down a backdrop the fighters stand. */
const BACKDROP_FLOOR = 0.8;
const INK = 0x0d0a12;

function heroPictures({ kind, items }: Hero): string[] {
  const body = `figures/${pictureKind(kind, 'knight')}`;
  return [
    body,
    `${body}-${items.includes('sword') ? 'sword' : 'weapon'}`,
    ...(items.includes('shield') ? [`${body}-shield`] : []),
  ];
}

const foePicture = ({ kind }: Foe): string => `figures/${pictureKind(kind, 'orc')}`;

function backdropOf({ kind }: Foe, biome = 'cave'): string {
  if (speciesOf(kind) === 'dragon') return 'backdrop-lair';
  return artUrl(`backdrop-${biome}.webp`) ? `backdrop-${biome}` : 'backdrop-cave';
}

export function battlePictures(hero: Hero, foe: Foe, biome?: string): string[] {
  return ['sprites', 'boulders', backdropOf(foe, biome), foePicture(foe), ...heroPictures(hero)];
}

/** A figure that animations push about, measured from where the layout stands it. */
export class Figure {
  readonly #layers: Phaser.GameObjects.Image[];
  #foot: Point = { x: 0, y: 0 };
  /** Its height, in CSS pixels. */
  size = 0;

  constructor(scene: StageScene, pictures: readonly string[]) {
    this.#layers = pictures.map((picture) => scene.add.image(0, 0, picture).setOrigin(0.5, 1));
  }

  get chest(): Point {
    return { x: this.#foot.x, y: this.#foot.y - this.size * 0.48 };
  }

  stand(foot: Point, size: number): void {
    this.#foot = foot;
    this.size = size;
    this.pose();
  }

  /** `right` and `down` are shares of its size. With no arguments, it stands at rest. */
  pose({ right = 0, down = 0, lean = 0, swell = 0, alpha = 1, tint = 0xffffff } = {}): void {
    for (const layer of this.#layers) {
      layer.setPosition(this.#foot.x + right * this.size, this.#foot.y + down * this.size);
      layer
        .setScale((this.size / FIGURE) * (1 + swell))
        .setRotation(lean)
        .setAlpha(alpha)
        .setTint(tint);
    }
  }
}

/** Sets the stage for a battle: the backdrop, and the two fighters as busts behind boulders. */
export function addFighters(
  scene: StageScene,
  heroState: Hero,
  foeState: Foe,
  biome?: string,
): { hero: Figure; foe: Figure } {
  const { freeArea, viewport } = scene.display;
  addBackdrop(
    scene,
    backdropOf(foeState, biome),
    0.5,
    () => (freeArea.value.y + freeArea.value.height) / BACKDROP_FLOOR,
  );
  const foe = new Figure(scene, [foePicture(foeState)]);
  const hero = new Figure(scene, heroPictures(heroState));
  const boulders: Phaser.GameObjects.Image[] = [];
  const ground = scene.add.rectangle(0, 0, 1, 1, INK).setOrigin(0);
  const dragon = speciesOf(foeState.kind) === 'dragon';

  const layOut = ([{ width, height }, area]: readonly [{ width: number; height: number }, Area]): void => {
    const size = Math.max(SMALLEST_FIGURE, Math.min(area.height * 1.02, area.width * 0.62));
    const floor = area.y + area.height;
    const apart = Math.min(area.width * 0.26, size * 0.85);
    const middle = area.x + area.width / 2;
    hero.stand({ x: middle - apart, y: floor }, size);
    foe.stand({ x: middle + apart + (dragon ? size * 0.16 : 0), y: floor }, size * (dragon ? 0.98 : 0.96));
    const scale = size / FIGURE;
    const top = floor - BOULDERS_HEIGHT * scale * 0.5;
    const stride = (BOULDERS_WIDTH - 2) * scale;
    while (boulders.length * stride < width) boulders.push(scene.add.image(0, 0, 'boulders').setOrigin(0));
    for (const [index, row] of boulders.entries()) row.setPosition(index * stride, top).setScale(scale);
    ground.setPosition(0, top + BOULDERS_HEIGHT * scale - 2).setDisplaySize(width, height);
  };
  scene.watch(() => [viewport.value, freeArea.value] as const, layOut);
  return { hero, foe };
}
