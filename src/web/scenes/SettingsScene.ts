import { computed } from '@preact/signals';
import { modeOf } from '../../modes/modes.ts';
import { bareChart } from '../map/chart.ts';
import { MapScene } from '../map/MapScene.ts';
import type { Scenery } from '../play/scenery.ts';
import { viewport } from '../stage/viewport.ts';
import { freeArea } from '../state/display.ts';
import { draft, resolvedDraft } from '../state/draft.ts';

/** Draws the shape of the maze that the form describes. */
export class SettingsScene extends MapScene {
  constructor() {
    super('settings');
  }

  protected build(): Scenery {
    const maze = computed(
      () =>
        modeOf(resolvedDraft.value.settings).preview?.(resolvedDraft.value.settings, Boolean(draft.value.seed?.trim()))
          .cave ?? { rows: 0, cols: 0, wrap: false, cells: new Uint8Array() },
    );
    const { map, camera, controls } = this.showMap(bareChart(maze.peek()));
    const recentre = (): void => camera.frameCave({ x: 0, y: 0 });
    this.watch(
      () => [maze.value, freeArea.value, viewport.value] as const,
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
