import { computed, signal } from '@preact/signals';
import { isGate } from '../../../core/advise/floor-hints.ts';
import { isRoom } from '../../../core/cave/grid.ts';
import type { GameEvent } from '../../../core/rules/events.ts';
import { areStairsWon, foeRooms } from '../../../core/view/floor.ts';
import { type FloorView, foeAt, heroOnTurn, type View } from '../../../core/view/view.ts';
import { canFightOut } from '../../../play/fights.ts';
import { standstillOf } from '../../../play/standstill.ts';
import type { FloorControls } from '../../play/floor-controls.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Effects } from '../../stage/effects.ts';
import { battlePictures } from '../../stage/Fighters.ts';
import { loadPictures } from '../../stage/pictures.ts';
import type { StageScene } from '../../stage/StageScene.ts';
import type { Scenery } from '../../state/display.ts';
import { guidePointers } from '../guides.ts';
import { pointInHindsight } from '../proofMarkers.ts';
import { FloorBoard } from './FloorBoard.ts';
import { FloorCamera } from './FloorCamera.ts';
import { animateOnFloor, isCascading } from './floorAnimations.ts';
import { isCramped } from './floorPieces.ts';
import { listenOnFloor } from './floorPointer.ts';
import { guidePieces } from './guidePieces.ts';
import { PieceSprites } from './PieceSprites.ts';
import { loadFloor } from './sheets.ts';
import { targetAt } from './targets.ts';

/** Fetches what the next screen may need. Should that fail, the stage tries again when it does, and says so. */
function fetchAhead({ textures }: StageScene, view: View, floor: FloorView, studied: number | null): void {
  const foe = studied === null ? null : foeAt(view, studied);
  const battle = foe ? battlePictures(heroOnTurn(view), foe, floor.biome) : [];
  const below = view.run && areStairsWon(view) ? floor.doors.map(({ biome }) => loadFloor(textures, biome)) : [];
  Promise.all([loadPictures(textures, battle), ...below]).catch(() => {});
}

/** Draws the floor that a game is on, and gives its presses to the controls. */
export function playFloor(scene: StageScene, game: OpenGame, floor: FloorView, controls: FloorControls): Scenery {
  const { match, director } = game;
  const { view } = match;
  const grid = { rows: view.rows, cols: view.cols, wrap: false };
  const camera = new FloorCamera(scene, grid, floor.biome);
  const board = new FloorBoard(scene, match, floor);
  const guides = new PieceSprites(scene);
  const effects = new Effects(scene);
  const badge = signal<number | null>(null);
  const isHighContrast = computed(() => scene.session.preferences.value.highContrast);
  const isSmall = computed(() => isCramped(scene.display.viewport.value));
  const isStalled = computed(() => game.allows.turns && isGate(standstillOf(director.settled.value.match)));
  /** Once the game has moved on to another floor or screen, this one keeps its last picture. */
  const isPresent = (): boolean => view.floor === floor && !view.battle;

  scene.watch(
    () => [director.settled.value, isHighContrast.value, isSmall.value],
    () => {
      if (!scene.isBusy()) effects.finish();
      if (!isPresent()) return;
      board.refresh();
    },
  );
  scene.watch(
    () => [controls.studied.value, director.settled.value] as const,
    ([studied]) => isPresent() && fetchAhead(scene, view, floor, studied),
  );
  scene.watch(
    () => {
      const hindsight = director.settled.value && game.hindsight.value;
      const proof = hindsight ? pointInHindsight(hindsight, game.hindsightStep.value) : guidePointers(game);
      const { pointed, cursor, studied, poised } = controls;
      return {
        proof,
        pointed: pointed.value,
        cursor: cursor.value,
        badge: badge.value,
        ready: foeRooms(view).filter((room) => controls.fightsAtOnce(room)),
        studied: studied.value,
        poised: poised.value,
        isStalled: isStalled.value,
      };
    },
    (pointing) => guides.show(isPresent() && !view.ending ? guidePieces(view, pointing) : []),
  );

  listenOnFloor(scene, camera, {
    targetAt: (point, touch) => targetAt(view, [...board.pieces, ...guides.pieces], point, touch),
    onHover(target) {
      if (!isPresent()) return;
      controls.hover(target && isRoom(view, target.cell) ? target.cell : null);
      badge.value = target?.part === 'cost' ? target.cell : null;
    },
    onPress({ cell, part }, how, touch) {
      if (!isPresent() || !isRoom(view, cell)) return;
      const isOnCost = how === 'primary' && part === 'cost' && canFightOut(view, cell);
      if (isOnCost) controls.pressCost(cell, { touch });
      else if (how === 'primary' && part === 'sneak' && controls.tool.value === 'enter') controls.pressSneak(cell);
      else if (part === 'label' || part === 'sneak') controls.pointAt(cell);
      else controls.press(cell, how, { touch, isOnClue: part === 'clue' });
    },
  });

  const perform = (event: GameEvent, pace: number): number => {
    if (view.floor !== floor) {
      guides.show([]);
      return event.type === 'descended' ? board.leave(pace) : 0;
    }
    // The director settles only after the ending, which must be played over the last move.
    if (event.type === 'ended' && isPresent()) {
      board.refresh();
      guides.show([]);
    }
    if (isCascading(view, event)) board.refresh();
    return animateOnFloor({ view, camera, effects, pace }, event);
  };
  return { perform };
}
