import { cellAt, ROOM, rowCol } from '../../src/core/cave/grid.ts';
import type { GameEvent } from '../../src/core/rules/events.ts';
import type { Scenario } from '../../src/core/rules/scenario.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { buildScenario } from '../../src/modes/build.ts';
import { type GivenSettings, resolveSettings } from '../../src/modes/resolve.ts';
import { Match } from '../../src/play/match.ts';
import { readActions } from '../../src/save/actions.ts';
import type { Settings } from '../../src/settings/settings.ts';
import { drawScenario, type MapOptions } from './maps.ts';

const SCENARIOS = new Map<string, Scenario>();

export function legalSettings(given: GivenSettings): Settings {
  const { settings, problems } = resolveSettings({ seed: 'test', ...given });
  if (problems.length > 0) throw new Error(problems[0].message);
  return settings;
}

/** A match on a drawn map, played in the letters of a saved game. Places read `row,col`. */
export class Table extends Match {
  static drawn(drawing: string, options?: MapOptions): Table {
    return new Table(legalSettings({ mode: options?.foes ? 'quest' : 'hunt' }), drawScenario(drawing, options));
  }

  static generated(given: GivenSettings): Table {
    const settings = legalSettings(given);
    return new Table(settings, buildScenario(settings));
  }

  /** As `generated`, but the same settings are built only once. */
  static remembered(given: GivenSettings): Table {
    const settings = legalSettings(given);
    const key = JSON.stringify(settings);
    if (!SCENARIOS.has(key)) SCENARIOS.set(key, buildScenario(settings));
    return new Table(settings, SCENARIOS.get(key));
  }

  get hero() {
    return this.view.heroes[0];
  }

  get at(): string {
    return this.place(this.hero.at);
  }

  get clues() {
    return readingsOf(cluesAt(this.view, this.hero.at));
  }

  /** The cells that the players have seen. */
  get lit(): string[] {
    return [...this.view.cells.keys()].filter((cell) => this.view.cells[cell]).map((cell) => this.place(cell));
  }

  place(cell: number): string {
    return rowCol(this.view, cell).join(',');
  }

  cell(place: string): number {
    const [row, col] = place.split(',').map(Number);
    return cellAt(this.view, row, col);
  }

  /** The exits of a cell as far as they are known, in the order `nesw`. */
  exitsAt(place: string): string {
    const exits = this.view.cells[this.cell(place)] & ~ROOM;
    return [...'nesw'].filter((_, dir) => exits & (1 << dir)).join('');
  }

  /**
   * `n e s w` move, `E2` shoots two rooms east, and `h g p a r d q` are hit, guard, potion, shoot in battle, run away,
   * do nothing and resign. The rival gets no say: its actions are written out too.
   */
  do(letters: string): GameEvent[] {
    return readActions(letters.replaceAll(' ', '')).flatMap((action) => {
      const result = this.step(action);
      if ('refusal' in result) throw new Error(`${JSON.stringify(action)} was refused: ${result.refusal}`);
      return result.events;
    });
  }

  after(letters: string): this {
    this.do(letters);
    return this;
  }

  /** Why an action is refused. It throws if the attempt changes anything. */
  refusalOf(letter: string): string {
    const before = JSON.stringify([this.view, this.actions]);
    const result = this.step(readActions(letter)[0]);
    if (JSON.stringify([this.view, this.actions]) !== before) throw new Error(`${letter} changed the game`);
    return 'refusal' in result && result.refusal;
  }
}

export function typesOf(events: readonly GameEvent[]): string[] {
  return events.map(({ type }) => type);
}

/** The same map and actions under many seeds for the bats. */
export function withManyBatSeeds(count: number, drawing: string, options?: MapOptions): Table[] {
  const settings = legalSettings({ mode: 'hunt' });
  const scenario = drawScenario(drawing, options);
  return Array.from({ length: count }, (_, seed) => new Table(settings, { ...scenario, batSeed: String(seed) }));
}

/** A room's clues by kind, as the protocol gives them. */
export function readingsOf(clues) {
  return Object.fromEntries(clues.map(({ kind, count }) => [kind, kind === 'stench' ? count > 0 : count]));
}
