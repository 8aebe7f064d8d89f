import type { BattleActionType } from './actions.ts';
import { Character } from './character.ts';
import type { Figures, Foe, FoeMove, Relic, Rules } from './scenario.ts';

/** All about a hero that matters in battle. */
export interface Fighter extends Figures {
  readonly maxHealth: number;
  readonly potions: number;
  readonly arrows: number;
  readonly items: readonly Relic[];
}

export interface Battle {
  readonly foe: Foe;
  readonly foeHealth: number;
  /** Rounds fought so far, which is also the foe's place in its pattern. */
  readonly round: number;
  readonly stunned: boolean;
}

export type NextMove = FoeMove | 'stunned';

/** One round, worked out. It is both the forecast and the result, so the two cannot differ. */
export interface Round {
  readonly action: BattleActionType;
  readonly deal: number;
  readonly take: number;
  readonly heal: number;
  readonly heroActs: boolean;
  readonly foeActs: boolean;
  readonly hero: Fighter;
  readonly battle: Battle;
}

export function openBattle(foe: Foe): Battle {
  return { foe, foeHealth: foe.health, round: 0, stunned: false };
}

export function nextMove({ foe, round, stunned }: Battle): NextMove {
  return stunned ? 'stunned' : foe.pattern[round % foe.pattern.length];
}

export function strikesFirst(hero: Figures, foe: Figures, blows: Rules['blows']): boolean {
  return blows === 'traded' || hero.speed > foe.speed;
}

export function missingRelics(hero: Fighter, foe: Foe): Relic[] {
  return foe.demands.filter((relic) => !hero.items.includes(relic));
}

export function potionHealing({ health, maxHealth }: Pick<Fighter, 'health' | 'maxHealth'>): number {
  return Math.min(maxHealth - health, Math.ceil(maxHealth / 2));
}

export function blowStrength(foe: Figures, move: NextMove): number {
  if (move === 'heavy') return 2 * foe.strength;
  return move === 'strike' ? foe.strength : 0;
}

export function playRound(fighter: Fighter, battle: Battle, action: BattleActionType, blows: Rules['blows']): Round {
  if (action === 'run' || (battle.foe.demands.length > 0 && missingRelics(fighter, battle.foe).length > 0)) {
    const take = action === 'run' ? 0 : fighter.health;
    const hero = { ...fighter, health: fighter.health - take };
    return { action, deal: 0, take, heal: 0, heroActs: false, foeActs: false, hero, battle };
  }
  const { name, strength, defense, speed } = battle.foe;
  const hero = new Character(fighter);
  const foe = new Character(name, strength, defense, battle.foeHealth, speed);
  const move = nextMove(battle);
  const foeBlow = blowStrength(battle.foe, move);
  const heroStance = action === 'guard' ? 'guarding' : 'open';
  const heroFirst = strikesFirst(fighter, battle.foe, blows);
  let deal = 0;
  let heal = 0;

  let take = heroFirst ? 0 : hero.takeDamage(foeBlow, heroStance);
  const heroActs = hero.isAlive();
  if (heroActs) {
    if (action === 'hit') deal = foe.takeDamage(hero.getStrength(), move === 'brace' ? 'braced' : 'open');
    if (action === 'shoot') deal = foe.takeDamage(hero.getStrength(), 'pierced');
    if (action === 'potion') heal = potionHealing({ health: hero.getHealth(), maxHealth: fighter.maxHealth });
    hero.heal(heal);
  }
  const foeActs = !heroFirst || foe.isAlive() || blows === 'traded';
  if (heroFirst && foeActs) take = hero.takeDamage(foeBlow, heroStance);

  return {
    action,
    deal,
    take,
    heal,
    heroActs,
    foeActs,
    // Written out, because the battle search plays millions of rounds and a spread is several times slower.
    hero: {
      name: fighter.name,
      strength: fighter.strength,
      defense: fighter.defense,
      speed: fighter.speed,
      maxHealth: fighter.maxHealth,
      items: fighter.items,
      health: hero.getHealth(),
      potions: fighter.potions - Number(heroActs && action === 'potion'),
      arrows: fighter.arrows - Number(heroActs && action === 'shoot'),
    },
    battle: {
      foe: battle.foe,
      foeHealth: foe.getHealth(),
      round: battle.round + 1,
      stunned: action === 'guard' && move === 'heavy',
    },
  };
}

/** Neither can ever hurt the other. */
export function isStalemate(hero: Fighter, foe: Foe): boolean {
  const heroHurts = hero.strength > (hero.arrows > 0 ? 0 : foe.defense);
  return !heroHurts && foe.pattern.every((move) => blowStrength(foe, move) <= hero.defense);
}
