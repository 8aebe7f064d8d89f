import { DRAGONS, MONSTERS, PRIZES, WEAKEST_DRAGON } from '../content/bestiary.ts';
import { PRESETS } from '../content/presets.ts';
import { nextFight } from '../core/advise/fight-order.ts';
import { type Random, shuffle } from '../core/random.ts';
import { isKeyFoe } from '../core/reason/knowledge.ts';
import { withPrize } from '../core/rules/prizes.ts';
import { type Foe, type HeroSetup, RELICS, type Rules } from '../core/rules/scenario.ts';
import type { QuestSettings } from '../settings/settings.ts';

/** The foes of a quest. The other fields name foes as `Scenario.occupants` does, by index plus one. */
export interface Roster {
  readonly foes: readonly Foe[];
  readonly dragon: number;
  readonly guardians: readonly number[];
  /** The monsters that hold the preset's prizes, one each. */
  readonly keepers: readonly number[];
  /** Any monsters beyond the preset's are drawn from these. They hold only potions and arrows. */
  readonly rabble: readonly number[];
}

const MOST_DRAWS = 20;

export function drawRoster(settings: QuestSettings, random: Random): Roster {
  const preset = PRESETS[settings.difficulty];
  const kinds = MONSTERS.slice(0, preset.kinds);
  const hoard = shuffle(random, [...preset.hoard]).slice(0, Math.min(settings.monsters, preset.monsters));
  const chosen = shuffle(random, [...kinds]).slice(0, hoard.length + RELICS.length);
  const drawn = kinds.filter((kind) => chosen.includes(kind));
  const half = Math.min(drawn.length >> 1, hoard.length);
  const stronger = shuffle(random, drawn.slice(half));
  const others = [...drawn.slice(0, half), ...stronger.slice(RELICS.length)];

  const foes: Foe[] = [];
  const enlist = (foe: Foe, prize: Foe['prize']): number => foes.push({ ...foe, prize });
  const enlistRabble = (kind: Foe): number[] => {
    const [potion, arrows] = [enlist(kind, PRIZES.potion), enlist(kind, PRIZES.arrows)];
    return preset.hoard.map((prize) => (prize === 'arrows' ? arrows : potion));
  };
  return {
    foes,
    dragon: enlist(dragonOf(settings), null),
    guardians: RELICS.map((relic, index) => enlist(stronger[index], PRIZES[relic])),
    keepers: hoard.map((prize, index) => enlist(others[index], PRIZES[prize])),
    rabble: settings.monsters > hoard.length ? kinds.flatMap(enlistRabble) : [],
  };
}

/**
 * Draws until the hero, with the Wumpus's prize, can win by fighting key foes alone. A scout cannot explore all of a
 * huge cave, so there the win must not depend on finding potions.
 */
export function drawSelfSufficientRoster(
  settings: QuestSettings,
  random: Random,
  hero: Omit<HeroSetup, 'start'>,
  rules: Rules,
): Roster {
  const fighter = withPrize(
    { ...hero, maxHealth: hero.health, items: [], focus: 0, arrows: hero.arrows - 1 },
    PRIZES.trophy,
  );
  for (let draws = 1; ; draws++) {
    const roster = drawRoster(settings, random);
    const opponents = roster.foes.filter(isKeyFoe).map((foe, room) => ({ foe, room }));
    if (draws === MOST_DRAWS || nextFight(fighter, opponents, rules)) return roster;
  }
}

/** Fewer monsters give fewer prizes, so the dragon is weaker by the share that is missing. */
function dragonOf({ difficulty, monsters }: QuestSettings): Foe {
  const full = DRAGONS[difficulty];
  const share = Math.min(1, monsters / PRESETS[difficulty].monsters);
  const scaled = (figure: keyof typeof WEAKEST_DRAGON): number =>
    WEAKEST_DRAGON[figure] + Math.floor((full[figure] - WEAKEST_DRAGON[figure]) * share);
  return {
    ...full,
    strength: scaled('strength'),
    defense: scaled('defense'),
    health: scaled('health'),
    demands: RELICS,
    victory: 'slew-dragon',
  };
}
