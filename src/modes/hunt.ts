import type { HeroSetup, Rules, Scenario } from '../core/rules/scenario.ts';
import { figures } from './bestiary.ts';
import { scatter } from './caves/layout.ts';
import type { HuntSettings } from './settings/settings.ts';

const RULES: Rules = { blows: 'by-speed', battleActions: [], losesWithoutArrows: true, wumpusPrize: null };

function hunters({ players, rival, arrows }: HuntSettings, starts: readonly number[]): HeroSetup[] {
  const hunter = (kind: string, name: string, player: number): HeroSetup => ({
    ...figures(name, [7, 3, 20, 2]),
    kind,
    start: starts[player],
    potions: 0,
    arrows,
    computer: kind === 'rival',
  });
  if (players === 1) return [hunter('knight', 'Knight', 0)];
  if (rival) return [hunter('knight', 'Knight', 0), hunter('rival', 'Rival', 1)];
  return [hunter('knight', 'Player 1', 0), hunter('second', 'Player 2', 1)];
}

export function buildHunt(settings: HuntSettings, _onProgress: (share: number) => void): Scenario {
  const { cave, hazards, free } = scatter(settings, settings.players);
  const occupants = new Uint8Array(hazards.length);
  return {
    cave,
    hazards,
    occupants,
    foes: [],
    heroes: hunters(settings, free),
    rules: RULES,
    batSeed: settings.seed,
    fair: false,
  };
}
