import type { StageScene } from './StageScene.ts';

/**
 * Makes the scene's units CSS pixels, and covers the window with a painting from the top down to `bottom`, which may
 * read signals. `anchor` is the part of its width that is kept when cropping.
 */
export function addBackdrop(scene: StageScene, picture: string, anchor: number, bottom: () => number): void {
  const painting = scene.add.image(0, 0, picture).setOrigin(anchor, 0.5);
  scene.watch(
    () => ({ ...scene.display.viewport.value, depth: bottom() }),
    ({ width, height, density, depth }) => {
      scene.cameras.main.setZoom(density).centerOn(width / 2, height / 2);
      painting
        .setPosition(width * anchor, depth / 2)
        .setScale(Math.max(width / painting.width, depth / painting.height));
    },
  );
}
