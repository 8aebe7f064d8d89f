import type { BattleActionType } from '../rules/actions.ts';
import { type Battle, type Fighter, missingRelics, playRound, potionHealing } from '../rules/round.ts';
import type { Foe, Rules } from '../rules/scenario.ts';

export interface Supplies {
  readonly health: number;
  readonly potions: number;
  readonly arrows: number;
}

/** A way to win a battle: its first action, its length, and what the hero has left. */
export interface Line extends Supplies {
  readonly action: BattleActionType;
  readonly rounds: number;
}

interface Position {
  readonly hero: Fighter;
  readonly battle: Battle;
  /** The first action of the line that led here. */
  readonly opening: BattleActionType | null;
}

/** In the order that breaks ties. */
const SEARCHED = ['hit', 'guard', 'potion', 'shoot'] as const;
/** About what an arrow saves against a dragon, in health. No fight is long enough to need more than a few. */
const ARROW = { worth: 4, needed: 7 };

/** The worth of health, potions and arrows together, in health. */
export function worthOf({ health, potions, arrows }: Supplies, maxHealth: number): number {
  return health + potions * potionHealing({ health: 0, maxHealth }) + Math.min(arrows, ARROW.needed) * ARROW.worth;
}

/**
 * The shortest of the best ways to win, or null. Against the final foe the best keeps the most health; against others,
 * the most worth. It plays real rounds, breadth first, and drops a position reached before with as much health.
 */
export function bestLine(hero: Fighter, battle: Battle, rules: Rules, anyWin = false): Line | null {
  const { foe } = battle;
  if (missingRelics(hero, foe).length > 0) return null;
  const actions = SEARCHED.filter((action) => rules.battleActions.includes(action));
  const steady = hero.arrows === 0 && foe.pattern.every((move) => move === 'strike');
  const healthiest = new Map<number, number>();

  let best: Line | null = null;
  let bestScore = -1;
  let positions: Position[] = [{ hero, battle, opening: null }];
  for (let rounds = 1; positions.length > 0 && !(anyWin && best); rounds++) {
    const reached: Position[] = [];
    for (const from of positions) {
      for (const action of actions) {
        if (action === 'shoot' && from.hero.arrows === 0) continue;
        if (action === 'potion' && (from.hero.potions === 0 || (steady && canDrinkLater(from, rules)))) continue;
        const round = playRound(from.hero, from.battle, action, rules.blows);
        if (!round.heroActs || (action === 'shoot' && round.deal === 0)) continue;
        const { health, potions, arrows } = round.hero;
        const opening = from.opening ?? action;

        if (round.battle.foeHealth > 0) {
          const key = keyOf(round, hero);
          if (health <= (healthiest.get(key) ?? 0) || ceilingOf(round.hero, foe) <= bestScore) continue;
          healthiest.set(key, health);
          reached.push({ hero: round.hero, battle: round.battle, opening });
        } else if ((health > 0 || foe.victory) && scoreOf(round.hero, foe) > bestScore) {
          best = { health, potions, arrows, action: opening, rounds };
          bestScore = scoreOf(round.hero, foe);
        }
      }
    }
    positions = reached.filter((position) => position.hero.health === healthiest.get(keyOf(position, hero)));
  }
  return best;
}

/** Against a foe that only strikes, a potion heals no less for being put off by one more hit. */
function canDrinkLater({ hero, battle }: Position, { blows }: Rules): boolean {
  const hit = playRound(hero, battle, 'hit', blows);
  return hit.battle.foeHealth > 0 && playRound(hit.hero, hit.battle, 'potion', blows).heroActs;
}

/** The fractions break ties, so that the hint of each later round keeps to the same ending. */
function scoreOf(left: Fighter, foe: Foe): number {
  return foe.victory ? left.health : worthOf(left, left.maxHealth) + left.potions / 16 + left.arrows / 4096;
}

/** No win from here scores more. */
function ceilingOf(left: Fighter, foe: Foe): number {
  return foe.victory
    ? worthOf({ health: left.health, potions: left.potions, arrows: 0 }, left.maxHealth)
    : scoreOf(left, foe);
}

/** One number for all that tells positions apart, besides the hero's health. */
function keyOf({ hero, battle }: Pick<Position, 'hero' | 'battle'>, first: Fighter): number {
  const beats = battle.foe.pattern.length;
  const foeState = (battle.foeHealth * beats + (battle.round % beats)) * 2 + Number(battle.stunned);
  return (foeState * (first.potions + 1) + hero.potions) * (first.arrows + 1) + hero.arrows;
}
