import type { StageScene } from '../stage/StageScene.ts';
import type { Sight } from '../state/display.ts';
import type { Chart } from './chart.ts';
import { FrozenChart } from './FrozenChart.ts';
import { FITTED_CELLS_ACROSS, LARGEST_FITTED_SIDE, NEAR_CELLS_ACROSS, UNLIT_BRIGHTNESS } from './layout.ts';
import { Overview } from './Overview.ts';
import { type Fade, TileWindow } from './TileWindow.ts';

export const MAP_PICTURES = ['tiles', 'sprites', 'bedrock'];

const REVEAL_TIME = 220;

/** Shows a chart: near by as a tilemap, and from far away as an overview. */
export class CaveMap {
  chart: Chart;
  isFar = false;
  readonly #scene: StageScene;
  readonly #near: TileWindow;
  readonly #far: Overview;
  #frozen: FrozenChart;
  #fade: Fade | null = null;

  constructor(scene: StageScene, chart: Chart) {
    this.chart = chart;
    this.#scene = scene;
    this.#frozen = new FrozenChart(chart);
    this.#near = new TileWindow(scene, chart.torchlit ? 1 : UNLIT_BRIGHTNESS);
    this.#far = new Overview(scene);
  }

  /** Shows the chart as it is now, fading in what is new if `gradually`. */
  refresh(gradually = false): void {
    const earlier = this.#frozen;
    this.#frozen = new FrozenChart(this.chart);
    if (!gradually) return;
    this.#fade = { earlier, share: 0 };
    const advance = (share: number): void => {
      if (this.#fade?.earlier === earlier) this.#fade = share < 1 ? { earlier, share } : null;
    };
    this.#scene.tweens.addCounter({
      duration: REVEAL_TIME,
      onUpdate: (tween) => advance(tween.getValue() ?? 1),
      onComplete: () => advance(1),
    });
  }

  /** Call on each frame. */
  cover(sight: Sight): void {
    const wasFar = this.isFar;
    const { rows, cols, wrap } = this.chart.grid;
    const isSmall = !wrap && Math.max(rows, cols) <= LARGEST_FITTED_SIDE;
    this.isFar = Math.max(sight.width, sight.height) > (isSmall ? FITTED_CELLS_ACROSS : NEAR_CELLS_ACROSS);
    if (this.isFar !== wasFar) (wasFar ? this.#far : this.#near).hide();
    if (this.isFar) this.#far.cover(sight, this.#frozen, this.#scene.scale.width / sight.width);
    else this.#near.cover(sight, this.chart.grid, this.#frozen, this.#fade);
  }
}
