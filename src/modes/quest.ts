import { type Foe, RELICS, type Rules, type Scenario } from '../core/rules/scenario.ts';
import { DRAGONS, HEROES, MONSTERS } from './bestiary.ts';
import { scatter } from './caves/layout.ts';
import type { QuestSettings } from './settings/settings.ts';

const RULES: Rules = {
  blows: 'by-speed',
  battleActions: ['hit', 'guard', 'potion', 'shoot', 'run'],
  losesWithoutArrows: false,
  wumpusPrize: { kind: 'trophy', amount: 2 },
};

export function buildQuest(settings: QuestSettings, _onProgress: (share: number) => void): Scenario {
  const { cave, hazards, free } = scatter(settings, settings.monsters + 4);
  const foes: Foe[] = [
    { ...DRAGONS[settings.difficulty], demands: RELICS, victory: 'slew-dragon' },
    { ...MONSTERS[5], prize: { kind: 'sword', amount: 2 } },
    { ...MONSTERS[4], prize: { kind: 'shield', amount: 1 } },
    ...MONSTERS.slice(0, 4).map((foe): Foe => ({ ...foe, prize: { kind: 'potion', amount: 1, upTo: 4 } })),
  ];
  const occupants = new Uint8Array(hazards.length);
  for (const [index, room] of free.slice(1).entries()) occupants[room] = index < 3 ? index + 1 : 4 + (index % 4);
  const { extraArrows, ...hero } = HEROES[settings.hero];
  const heroes = [
    { ...hero, kind: settings.hero, start: free[0], arrows: settings.arrows + extraArrows, computer: false },
  ];
  return { cave, hazards, occupants, foes, heroes, rules: RULES, batSeed: settings.seed, fair: false };
}
