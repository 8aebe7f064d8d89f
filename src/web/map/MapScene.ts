import { type Scenery, sight } from '../play/scenery.ts';
import { canvasRenderer } from '../stage/renderer.ts';
import { StageScene } from '../stage/StageScene.ts';
import { viewport } from '../stage/viewport.ts';
import { freeArea } from '../state/screen.ts';
import { CaveMap, MAP_PICTURES } from './CaveMap.ts';
import type { Chart } from './chart.ts';
import { CELL } from './layout.ts';
import { MapCamera } from './MapCamera.ts';
import { listenToPointer, type MapClicks } from './pointer.ts';

/** Below this many device pixels to a map unit, plain smoothing makes the art sparkle. */
const SHARP_SCALE = 0.75;

/** A scene that can show a cave under a camera that the player moves. */
export abstract class MapScene extends StageScene {
  protected shown: { readonly map: CaveMap; readonly camera: MapCamera } | null = null;

  /** The last frame was drawn roughly, so another must follow. */
  #sketched = false;

  pictures(): readonly string[] {
    return MAP_PICTURES;
  }

  override isBusy(): boolean {
    return super.isBusy() || this.#sketched || Boolean(this.shown?.camera.isGliding);
  }

  override update(_time: number, elapsed: number): void {
    if (!this.shown) return;
    const { map, camera } = this.shown;
    map.cover(camera.update(elapsed));
    const [before, now] = [sight.peek(), camera.sightOf(freeArea.peek())];
    const moved = now.left !== before.left || now.top !== before.top || now.width !== before.width;
    if (moved) sight.value = now;

    // A 2D canvas shrinks art smoothly only at twice the cost, so it waits for the camera to rest.
    const canvas = canvasRenderer(this.game)?.gameContext;
    const shrunk = camera.scale * viewport.peek().density < SHARP_SCALE;
    if (canvas) canvas.imageSmoothingQuality = shrunk && !moved ? 'medium' : 'low';
    this.#sketched = Boolean(canvas) && shrunk && moved;
  }

  protected showMap(chart: Chart, clicks?: MapClicks): { map: CaveMap; camera: MapCamera; controls: Scenery } {
    const map = new CaveMap(this, chart);
    const camera = new MapCamera(this, chart.grid);
    this.shown = { map, camera };
    this.events.once('shutdown', () => {
      this.shown = null;
      this.#sketched = false;
    });
    listenToPointer(this, camera, map, clicks);
    this.watch(
      () => [viewport.value, freeArea.value],
      () => {},
    );
    const controls: Scenery = {
      scroll: (right, down) => camera.scroll(right * CELL, down * CELL),
      zoomBy: (factor) => camera.zoomBy(factor),
    };
    return { map, camera, controls };
  }
}
