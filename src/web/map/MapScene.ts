import { StageScene } from '../stage/StageScene.ts';
import type { Scenery } from '../state/display.ts';
import { CaveMap, MAP_PICTURES } from './CaveMap.ts';
import type { Chart } from './chart.ts';
import { CELL } from './layout.ts';
import { MapCamera } from './MapCamera.ts';
import { listenToPointer, type MapClicks } from './pointer.ts';

/** A scene that can show a cave under a camera that the player moves, or a floor. */
export abstract class MapScene extends StageScene {
  protected shown: { readonly map: CaveMap; readonly camera: MapCamera } | null = null;

  /** Null until a floor has been fetched with its art, and for as long as that fails. */
  protected floors: typeof import('./floor/floors.ts') | null = null;

  /** Of the floor that is to be drawn, if it is not a cave. */
  protected abstract biome(): string | undefined;

  override async prepare(): Promise<void> {
    const biome = this.biome();
    if (biome === undefined) return super.prepare();
    this.floors = null;
    const floors = await import('./floor/floors.ts');
    await floors.loadFloor(this.textures, biome, Boolean(this.session.game.peek()?.match.view.run));
    this.floors = floors;
  }

  pictures(): readonly string[] {
    return MAP_PICTURES;
  }

  override isBusy(): boolean {
    return super.isBusy() || Boolean(this.shown?.camera.isGliding);
  }

  override update(_time: number, elapsed: number): void {
    if (!this.shown) return;
    const { map, camera } = this.shown;
    map.cover(camera.update(elapsed));
    this.display.sight.value = camera.sightOf(this.display.freeArea.peek());
  }

  protected showMap(chart: Chart, clicks?: MapClicks): { map: CaveMap; camera: MapCamera; controls: Scenery } {
    const map = new CaveMap(this, chart);
    const camera = new MapCamera(this, chart.grid);
    this.shown = { map, camera };
    this.events.once('shutdown', () => {
      this.shown = null;
    });
    listenToPointer(this, camera, map, clicks);
    this.watch(
      () => [this.display.viewport.value, this.display.freeArea.value],
      () => {},
    );
    const controls: Scenery = {
      scroll: (right, down) => camera.scroll(right * CELL, down * CELL),
      zoomBy: (factor) => camera.zoomBy(factor),
    };
    return { map, camera, controls };
  }
}
