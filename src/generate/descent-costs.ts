import { HEROES, type HeroKind } from '../content/bestiary.ts';
import { FITTINGS, RUN_RULES, STAGES, type Stage } from '../content/descent.ts';
import { leastDamage } from '../core/advise/battle.ts';
import { Recent } from '../core/advise/recent.ts';
import { edgesOf, type Power, type Tally } from '../core/rules/powers.ts';
import { type Fighter, openBattle } from '../core/rules/round.ts';
import type { Foe } from '../core/rules/scenario.ts';
import { foeUnder } from '../core/view/foes.ts';

/** Who meets a monster, and where. */
export interface Meeting {
  readonly hero: HeroKind;
  readonly stage: Stage;
  readonly omen: Power;
}

/** Each cast of a run weighs much the same monsters. */
const costs = new Recent<number>(1024);

/** As grown as is usual on that floor, and with nothing to spend. */
function usualHero({ hero: kind, stage: { grown } }: Meeting): Fighter {
  const hero = HEROES[kind];
  const figures = { ...hero, strength: hero.strength + grown.strength, defense: hero.defense + grown.defense };
  return { ...figures, maxHealth: hero.health, potions: 0, arrows: 0, focus: 0, items: [] };
}

/** What omens and traits usually count when a monster first bars the way. */
function usualTallies({ size, pits }: Stage): Partial<Record<Tally, number>> {
  return {
    uncharted: 0.6 * pits,
    'uncharted-around': 2,
    'charted-around': 1,
    beaten: 1,
    opened: size ** 2 / 4,
    focus: 10,
  };
}

/** The health that Hit and Guard would cost the usual hero, with the omen and the monster's trait. */
export function usualCost(plain: Foe, meeting: Meeting, isCornered = false): number {
  const tallies = usualTallies(meeting.stage);
  const edges = edgesOf([meeting.omen, ...(plain.trait ? [plain.trait] : [])], (tally) => tallies[tally] ?? 0);
  const foe = foeUnder(plain, edges, 0, isCornered);
  const figures = [foe.strength, foe.defense, foe.health, foe.speed, foe.pattern, edges['last-blow']];
  const key = [meeting.hero, STAGES.indexOf(meeting.stage), figures].join();
  return costs.recall(key, () => leastDamage(usualHero(meeting), openBattle(foe, edges), RUN_RULES) ?? Infinity);
}

/** The monster with the strength that brings its usual cost nearest to `cost`. */
export function fittedTo(cost: number, foe: Foe, meeting: Meeting): Foe {
  const miss = (fitted: Foe): number => Math.abs(usualCost(fitted, meeting) - cost);
  let weaker: Foe | undefined;
  for (const more of FITTINGS) {
    const fitted = { ...foe, strength: foe.strength + more };
    if (usualCost(fitted, meeting) >= cost) return weaker && miss(weaker) < miss(fitted) ? weaker : fitted;
    weaker = fitted;
  }
  return weaker as Foe;
}
