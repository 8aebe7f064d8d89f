import { signal } from '@preact/signals';
import type { FloorView } from '../../../core/view/view.ts';
import type { OpenGame } from '../../play/open-game.ts';
import type { StageScene } from '../../stage/StageScene.ts';
import { Pointers, pointInHindsight } from '../proofMarkers.ts';
import { inHighContrast } from './contrast.ts';
import { FloorCamera } from './FloorCamera.ts';
import { floorPieces } from './floorPieces.ts';
import { listenOnFloor } from './floorPointer.ts';
import { guidePieces } from './guidePieces.ts';
import { PieceSprites } from './PieceSprites.ts';
import { targetAt } from './targets.ts';

/** Draws the floor that a game ended on, with its secrets and what could have been known. */
export function reviewFloor(
  scene: StageScene,
  { match, hindsight, hindsightStep }: OpenGame,
  floor: FloorView,
): FloorCamera {
  const { view } = match;
  const camera = new FloorCamera(scene, view, floor.biome);
  const pieces = floorPieces(match, floor, match.reveal());
  const board = new PieceSprites(scene);
  scene.watch(
    () => scene.session.preferences.value.highContrast,
    (isHigh) => board.show(isHigh ? inHighContrast(pieces) : pieces),
  );
  const guides = new PieceSprites(scene);
  const pointed = signal<number | null>(null);
  const point = (target: { readonly cell: number } | null): void => {
    pointed.value = target?.cell ?? null;
  };
  listenOnFloor(scene, camera, {
    targetAt: (spot, touch) => targetAt(view, pieces, spot, touch),
    onHover: point,
    onPress: point,
  });
  scene.watch(
    () => {
      const proof = hindsight.value ? pointInHindsight(hindsight.value, hindsightStep.value) : new Pointers();
      return { proof, pointed: pointed.value };
    },
    (pointing) => view.ending && guides.show(guidePieces(view, pointing)),
  );
  return camera;
}
