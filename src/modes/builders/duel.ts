import { HERO_KINDS, HEROES, type HeroKind, monster } from '../../content/bestiary.ts';
import { BOUTS, CLASSIC, type Pairing } from '../../content/bouts.ts';
import { ROOM } from '../../core/cave/grid.ts';
import { Game } from '../../core/game.ts';
import { TACTICS } from '../../core/rules/actions.ts';
import type { Scenario } from '../../core/rules/scenario.ts';
import { readFighter } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

export function pairingOf({ bout, hero = '', foe = '', potions = 0 }: Settings): Pairing {
  if (typeof bout === 'number') return BOUTS[bout - 1];
  if (bout === 'classic') return { ...CLASSIC, hero: { ...CLASSIC.hero, potions } };
  const { name, strength, defense, health, speed } = readFighter(hero) ?? HEROES[hero as HeroKind];
  const foeFigures = readFighter(foe) ?? CLASSIC.foe;
  // A fighter named after a hero or a monster gets its picture.
  const kind = HERO_KINDS.find((known) => known === name.toLowerCase()) ?? 'knight';
  return {
    hero: { name, strength, defense, health, speed, kind, potions, arrows: 0 },
    foe: { ...CLASSIC.foe, ...foeFigures, kind: monster(foeFigures.name.toLowerCase()).kind },
  };
}

export function buildDuel(settings: Settings): Scenario {
  const { hero, foe } = pairingOf(settings);
  const scenario: Scenario = {
    cave: { rows: 1, cols: 1, wrap: false, cells: Uint8Array.of(ROOM) },
    hazards: new Uint8Array(1),
    occupants: Uint8Array.of(1),
    foes: [{ ...foe, victory: 'won-duel' }],
    heroes: [{ ...hero, start: 0, computer: false }],
    rules: {
      blows: 'by-speed',
      battleActions: TACTICS,
      losesWithoutArrows: false,
      wumpusPrize: null,
    },
    batSeed: settings.seed,
    fair: false,
  };
  return { ...scenario, fair: new Game(scenario).advisor.bestFinish() !== null };
}
