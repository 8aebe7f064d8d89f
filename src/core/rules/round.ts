import type { BattleActionType } from './actions.ts';
import { Character } from './character.ts';
import { type Edges, NO_EDGES, type Skill } from './powers.ts';
import type { Figures, Foe, FoeMove, Relic, Rules } from './scenario.ts';

/** All about a hero that matters in battle. */
export interface Fighter extends Figures {
  readonly maxHealth: number;
  readonly potions: number;
  readonly arrows: number;
  readonly focus: number;
  readonly items: readonly Relic[];
}

export interface Battle {
  readonly foe: Foe;
  readonly foeHealth: number;
  /** Rounds fought so far, which is also the foe's place in its pattern. */
  readonly round: number;
  readonly stunned: boolean;
  /** Kept only where the first Hit is special. */
  readonly hasHit: boolean;
  readonly edges: Edges;
  readonly skill: Skill | null;
}

export type NextMove = FoeMove | 'stunned';

/** One round, worked out. It is both the forecast and the result, so the two cannot differ. */
export interface Round {
  readonly action: BattleActionType;
  readonly deal: number;
  /** All the health lost, with any that the skill cost. */
  readonly take: number;
  readonly heal: number;
  /** The part of `take` that paid for the skill. */
  readonly paid: number;
  readonly heroFirst: boolean;
  readonly heroActs: boolean;
  readonly foeActs: boolean;
  /** The part of `take` that the foe dealt as it died, or null if it had no last blow. */
  readonly lastBlow: number | null;
  readonly shoved: boolean;
  readonly hero: Fighter;
  readonly battle: Battle;
}

export function openBattle(foe: Foe, edges: Edges = NO_EDGES, skill: Skill | null = null): Battle {
  return { foe, foeHealth: foe.health, round: 0, stunned: false, hasHit: false, edges, skill };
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
  return Math.max(0, Math.min(maxHealth - health, Math.ceil(maxHealth / 2)));
}

function blowStrength(foe: Figures, move: NextMove): number {
  if (move === 'heavy') return 2 * foe.strength;
  return move === 'strike' ? foe.strength : 0;
}

/** The health that the skill would cost beside its Focus, or null where it cannot be paid for. */
export function skillPrice({ focus, health }: Fighter, { skill, edges }: Battle): number | null {
  if (!skill) return null;
  if (focus >= skill.cost) return 0;
  const price = (skill.cost - focus) * edges['blood-price'];
  return price > 0 && price < health ? price : null;
}

export function playRound(fighter: Fighter, battle: Battle, action: BattleActionType, blows: Rules['blows']): Round {
  if (action === 'run' || (battle.foe.demands.length > 0 && missingRelics(fighter, battle.foe).length > 0)) {
    const take = action === 'run' ? 0 : fighter.health;
    const hero = { ...fighter, health: fighter.health - take };
    const idle = { heroFirst: true, heroActs: false, foeActs: false, lastBlow: null, shoved: false };
    return { action, deal: 0, take, heal: 0, paid: 0, ...idle, hero, battle };
  }
  // Each is read once, because fighters and battles come in many shapes, which makes every read slow.
  const { name, strength, speed, maxHealth } = fighter;
  const { foe: enemy, foeHealth, hasHit, edges } = battle;
  const skill = action === 'skill' ? battle.skill : null;
  const paid = skill ? (skillPrice(fighter, battle) ?? 0) : 0;
  let focus = skill ? Math.max(0, fighter.focus - skill.cost) : fighter.focus;
  const defense = fighter.defense + calmDefense(edges.calm, focus);
  const hero = new Character(name, strength, defense, fighter.health - paid, speed);
  const foe = new Character(enemy.name, enemy.strength, enemy.defense, foeHealth, enemy.speed);
  const move = nextMove(battle);
  const foeBlow = blowStrength(enemy, move);
  const hits = action === 'hit' || skill !== null;
  const guards = action === 'guard' || skill?.guards === true;
  const pins = skill?.pins === true;
  const heroStance = guards ? 'guarding' : 'open';
  const heroFirst = pins || strikesFirst(fighter, enemy, blows);
  let force = 0;
  let heal = 0;

  let take = heroFirst ? 0 : hero.takeDamage(foeBlow, heroStance);
  const heroActs = hero.isAlive();
  const shoved = heroActs && action === 'hit' && edges.shove > 0;
  if (heroActs) {
    if (hits) {
      force = foe.damageFrom(strength * (skill?.might ?? 1), move === 'brace' ? 'braced' : 'open');
      force += (hasHit ? 0 : edges['first-hit']) + (move === 'stunned' ? edges.riposte : 0);
    }
    if (guards) force += edges['guard-damage'];
    if (action === 'shoot') force = strength + edges.arrow;
    if (action === 'potion') heal = potionHealing({ health: hero.getHealth(), maxHealth });
    hero.heal(heal);
  }
  const deal = foe.takeDamage(shoved ? foeHealth : force, 'pierced');
  const kills = !foe.isAlive();
  const foeActs = !pins && (!heroFirst || !kills || blows === 'traded');
  if (heroFirst && foeActs) take = hero.takeDamage(foeBlow, heroStance);

  const strikesBack = kills && edges['last-blow'] > 0 && !shoved && !skill && action !== 'shoot';
  const lastBlow = strikesBack ? hero.takeDamage(enemy.strength, heroStance) : null;
  if (kills && !shoved && force === deal) focus += edges['exact-focus'];
  if (kills && skill) {
    heal = Math.max(0, Math.min(edges['skill-heal'], maxHealth - hero.getHealth()));
    hero.heal(heal);
  }

  return {
    action,
    deal,
    take: paid + take + (lastBlow ?? 0),
    heal,
    paid,
    heroFirst,
    heroActs,
    foeActs,
    lastBlow,
    shoved,
    // Written out, because the battle search plays millions of rounds and a spread is several times slower.
    hero: {
      name,
      strength,
      defense: fighter.defense,
      speed,
      maxHealth,
      items: fighter.items,
      health: hero.getHealth(),
      potions: fighter.potions - Number(heroActs && action === 'potion'),
      arrows: fighter.arrows - Number(heroActs && action === 'shoot' && !(kills && edges['arrow-back'] > 0)),
      focus,
    },
    battle: {
      foe: enemy,
      foeHealth: foe.getHealth(),
      round: battle.round + 1,
      stunned: guards && move === 'heavy' && edges.steady === 0,
      hasHit: hasHit || (hits && edges['first-hit'] > 0),
      edges,
      skill: battle.skill,
    },
  };
}

/** Neither can ever hurt the other. */
export function isStalemate(hero: Fighter, foe: Foe): boolean {
  const heroHurts = hero.strength > (hero.arrows > 0 ? 0 : foe.defense);
  return !heroHurts && foe.pattern.every((move) => blowStrength(foe, move) <= hero.defense);
}

/** What holding `focus` adds to defense, for a hero whose charm asks for `calm` of it. */
export function calmDefense(calm: number, focus: number): number {
  return Number(calm > 0 && focus >= calm);
}
