import { computed } from '@preact/signals';
import type { Cave } from '../../core/cave/grid.ts';
import { bareChart } from '../map/chart.ts';
import { MapScene } from '../map/MapScene.ts';
import type { Session } from '../play/session.ts';
import type { Scenery } from '../state/display.ts';

const NO_CAVE: Cave = { rows: 0, cols: 0, wrap: false, cells: new Uint8Array() };

/** Draws the shape of the maze or the floor that the form describes. */
export class SettingsScene extends MapScene {
  constructor(session: Session) {
    super(session, 'settings');
  }

  protected biome(): string | undefined {
    return this.session.form.preview.value?.biome;
  }

  override subject(): unknown {
    return this.biome();
  }

  protected build(): Scenery {
    const maze = computed(() => this.session.form.preview.value?.cave ?? NO_CAVE);
    const biome = this.biome();
    if (biome !== undefined) {
      this.floors?.previewFloor(this, maze, biome);
      return {};
    }
    const { map, camera, controls } = this.showMap(bareChart(maze.peek()));
    const recentre = (): void => camera.frameCave({ x: 0, y: 0 });
    this.watch(
      () => [maze.value, this.display.freeArea.value, this.display.viewport.value] as const,
      ([cave]) => {
        map.chart = bareChart(cave);
        camera.grid = cave;
        map.refresh();
        recentre();
      },
    );
    return { ...controls, recentre };
  }
}
