import type { BattleActionType } from '../rules/actions.ts';
import { type Battle, type Fighter, missingRelics, playRound, potionHealing, skillPrice } from '../rules/round.ts';
import type { Rules } from '../rules/scenario.ts';

export interface Supplies {
  readonly health: number;
  readonly potions: number;
  readonly arrows: number;
}

/** A way to win a battle, and what it leaves the hero. */
export interface Line extends Supplies {
  readonly focus: number;
  readonly actions: readonly BattleActionType[];
}

interface Position {
  readonly hero: Fighter;
  readonly battle: Battle;
  /** How it was reached. */
  readonly last: { readonly from: Position; readonly action: BattleActionType } | null;
}

/** In the order that breaks ties. */
export const SEARCHED = ['hit', 'guard', 'potion', 'shoot', 'skill'] as const;
/** About what an arrow saves against a dragon, in health. No fight is long enough to need more than a few. */
const ARROW = { worth: 4, needed: 7 };
/** More health than any battle can take. */
export const TIRELESS = 2 ** 30;

export function fullHealing(maxHealth: number): number {
  return potionHealing({ health: 0, maxHealth });
}

/** The worth of health, potions and arrows together, in health. */
export function worthOf({ health, potions, arrows }: Supplies, maxHealth: number): number {
  return health + potions * fullHealing(maxHealth) + Math.min(arrows, ARROW.needed) * ARROW.worth;
}

/**
 * For each count of potions, arrows and Focus left, the win that keeps the most health. It plays real rounds. A foe never
 * heals, so the search finishes with each level of its health in turn, and takes time in proportion to the fight.
 */
export function waysToWin(hero: Fighter, battle: Battle, rules: Rules): Line[] {
  const { foe } = battle;
  if (missingRelics(hero, foe).length > 0) return [];
  const actions = SEARCHED.filter((action) => rules.battleActions.includes(action));
  const steady = hero.arrows === 0 && foe.pattern.every((move) => move === 'strike');
  const levels = new Array<Map<number, Position> | undefined>(battle.foeHealth + 1);
  levels[battle.foeHealth] = new Map([[keyOf({ hero, battle }, hero), { hero, battle, last: null }]]);

  for (let foeHealth = battle.foeHealth; foeHealth > 0; foeHealth--) {
    // A position that improves is put back at the end of its level, so this loop comes to it again.
    for (const from of levels[foeHealth]?.values() ?? []) {
      for (let index = 0; index < actions.length; index++) {
        const action = actions[index];
        if (action === 'shoot' && from.hero.arrows === 0) continue;
        if (action === 'skill' && skillPrice(from.hero, from.battle) === null) continue;
        if (action === 'potion' && (from.hero.potions === 0 || (steady && canDrinkLater(from, rules)))) continue;
        const round = playRound(from.hero, from.battle, action, rules.blows);
        const left = round.battle.foeHealth;
        if (!round.heroActs || (round.hero.health === 0 && !(left === 0 && foe.victory))) continue;
        levels[left] ??= new Map();
        const level = levels[left];
        const key = keyOf(round, hero);
        const known = level.get(key);
        if (!improves(round, known)) continue;
        if (known) level.delete(key);
        level.set(key, { hero: round.hero, battle: round.battle, last: { from, action } });
      }
    }
    levels[foeHealth] = undefined;
  }
  return [...(levels[0]?.values() ?? [])].map(lineTo);
}

/** Against the final foe the win that keeps the most health; against others, the most worth. Null if none wins. */
export function bestLine(hero: Fighter, battle: Battle, rules: Rules): Line | null {
  const scoreOf = (line: Line): number => (battle.foe.victory ? line.health : worthOf(line, hero.maxHealth));
  const lines = waysToWin(hero, battle, rules);
  const shorter = (a: Line, b: Line): number => (battle.foe.victory ? a.actions.length - b.actions.length : 0);
  return (
    lines.sort((a, b) => scoreOf(b) - scoreOf(a) || shorter(a, b) || thriftier(a, b) || b.focus - a.focus)[0] ?? null
  );
}

/** Breaks ties by what is left, so that the hint of each later round keeps to the same ending. */
export function thriftier(one: Supplies, other: Supplies): number {
  return other.potions - one.potions || other.arrows - one.arrows || other.health - one.health;
}

/** The least damage that a win takes with so many arrows and no potion, were the hero to outlast it. */
export interface Toll {
  readonly arrows: number;
  readonly damage: number;
}

/** By rising arrows and falling damage. Empty if the foe cannot be hurt. */
export function tollsOf(hero: Fighter, battle: Battle, rules: Rules): Toll[] {
  const tireless = { ...hero, health: TIRELESS, maxHealth: TIRELESS, potions: 0 };
  const tolls: Toll[] = [];
  for (const { health, arrows } of waysToWin(tireless, battle, rules).sort(thriftier)) {
    const damage = TIRELESS - health;
    if (damage < (tolls.at(-1)?.damage ?? Infinity)) tolls.push({ arrows: hero.arrows - arrows, damage });
  }
  return tolls;
}

/** With all the hero's arrows. Null if the foe cannot be hurt. */
export function leastDamage(hero: Fighter, battle: Battle, rules: Rules): number | null {
  return tollsOf(hero, battle, rules).at(-1)?.damage ?? null;
}

function improves({ hero, battle }: Omit<Position, 'last'>, known: Position | undefined): boolean {
  return !known || (hero.health - known.hero.health || known.battle.round - battle.round) > 0;
}

function lineTo(end: Position): Line {
  const actions: BattleActionType[] = [];
  for (let { last } = end; last; { last } = last.from) actions.push(last.action);
  const { health, potions, arrows, focus } = end.hero;
  return { health, potions, arrows, focus, actions: actions.reverse() };
}

/** Against a foe that only strikes, a potion heals no less for being put off by one more hit. */
function canDrinkLater({ hero, battle }: Position, { blows }: Rules): boolean {
  const hit = playRound(hero, battle, 'hit', blows);
  return hit.battle.foeHealth > 0 && playRound(hit.hero, hit.battle, 'potion', blows).heroActs;
}

/** One number for all that tells positions apart, besides the fighters' health. */
function keyOf({ hero, battle }: Omit<Position, 'last'>, first: Fighter): number {
  const { foeHealth, round, foe, stunned, hasHit } = battle;
  const stance = foeHealth > 0 ? (round % foe.pattern.length) * 4 + 2 * Number(stunned) + Number(hasHit) : 0;
  const stances = 4 * foe.pattern.length;
  return ((hero.focus * stances + stance) * (first.potions + 1) + hero.potions) * (first.arrows + 1) + hero.arrows;
}
