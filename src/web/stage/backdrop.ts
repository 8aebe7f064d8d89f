import type { StageScene } from './StageScene.ts';
import { viewport } from './viewport.ts';

/** Makes the scene's units CSS pixels, and covers the window with a painting. `anchor` is the part kept when cropping. */
export function addBackdrop(scene: StageScene, picture: string, anchor = 0.5): void {
  const painting = scene.add.image(0, 0, picture).setOrigin(anchor, 0.5);
  scene.watch(
    () => viewport.value,
    ({ width, height, density }) => {
      scene.cameras.main.setZoom(density).centerOn(width / 2, height / 2);
      painting
        .setPosition(width * anchor, height / 2)
        .setScale(Math.max(width / painting.width, height / painting.height));
    },
  );
}
