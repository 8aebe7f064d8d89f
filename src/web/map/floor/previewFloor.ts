import type { ReadonlySignal } from '@preact/signals';
import type { Cave } from '../../../core/cave/grid.ts';
import type { StageScene } from '../../stage/StageScene.ts';
import { FloorCamera } from './FloorCamera.ts';
import { PieceSprites } from './PieceSprites.ts';
import { terrainPieces } from './terrain.ts';

/** Draws a floor's shape alone. */
export function previewFloor(scene: StageScene, shape: ReadonlySignal<Cave>, biome: string): void {
  const camera = new FloorCamera(scene, shape.peek(), biome);
  const sprites = new PieceSprites(scene);
  scene.watch(
    () => shape.value,
    (cave) => {
      // The form may have turned to a cave, of any size, a moment before the scene does.
      if (scene.subject() !== biome) return;
      camera.fit(cave);
      sprites.show(terrainPieces(cave, biome, () => 'visited'));
    },
  );
}
