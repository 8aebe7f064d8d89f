import { buildSlayer } from '../../src/modes/builders/slayer.ts';
import { Match } from '../../src/play/match.ts';
import { drawScenario, foe } from '../support/maps.ts';
import { legalSettings, Table } from '../support/table.ts';

const CAVE = `
  @-o-B-o
  |   | |
  o-P o-+
  |   |
  +-o-o-W`;

export function hunt(options = {}): Table {
  return Table.drawn(CAVE, options);
}

export function race(second: '2' | 'R'): Match {
  const scenario = drawScenario(`
    @-o-o-o-o
    |       |
    P-${second}-o-o-W`);
  const heroes = scenario.heroes.map((hero, index) => ({ ...hero, name: ['Ada', 'Bo'][index] }));
  return new Match(legalSettings({ mode: 'hunt', players: 2, rival: second === 'R' }), { ...scenario, heroes });
}

export function quest(): Table {
  const foes = {
    m: foe({ health: 12, pattern: ['heavy', 'strike'], prize: { kind: 'sword', amount: 3 } }),
    d: foe({ name: 'Dragon', health: 9, demands: ['sword'], victory: 'slew-dragon' }),
  };
  return Table.drawn('@-o-o-m-d-o-W', { foes });
}

/** The sword is at 0,1, the shield at 1,1 and the dragon at 2,0. */
export function slayer(health = 5): Match {
  const settings = legalSettings({ mode: 'slayer', health });
  const occupants = new Uint8Array(16);
  [occupants[1], occupants[5], occupants[8]] = [1, 2, 3];
  return new Match(settings, { ...buildSlayer(settings), occupants });
}
