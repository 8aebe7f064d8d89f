import { prizeGain, withPrize } from '../rules/prizes.ts';
import { type Fighter, missingRelics, openBattle, potionHealing, strikesFirst } from '../rules/round.ts';
import type { Foe, PrizeKind, Rules } from '../rules/scenario.ts';
import { fullHealing, type Supplies, type Toll, tollsOf, waysToWin, worthOf } from './battle.ts';

export interface Opponent {
  readonly room: number;
  readonly foe: Foe;
}

/** What a whole fight leaves the hero, before its prize. */
export interface Victory extends Supplies {
  readonly drinksFirst: boolean;
}

/** About what each point of a lasting prize saves in the fights to come, in health. */
const POINT_WORTH: Partial<Record<PrizeKind, number>> = { sword: 12, strength: 12, shield: 12, defense: 12, speed: 1 };
/** Tolls are worked out for at least this many arrows, so that heroes with any usual quiver share them. */
export const USUAL_QUIVER = 12;
const MOST_REMEMBERED = 20_000;

/** Different orders of fights keep meeting the same fight, so each is searched once. */
const searches = new Map<string, readonly unknown[]>();

function remembered<T>(hero: Fighter, foe: Foe, rules: Rules, rest: string, search: () => T[]): readonly T[] {
  const { strength, defense, health, pattern, victory } = foe;
  const fighters = [hero.strength, hero.defense, strikesFirst(hero, foe, rules.blows), strength, defense, health];
  const key = `${fighters} ${pattern} ${victory} ${rules.blows} ${rules.battleActions} ${rest}`;
  if (!searches.has(key)) {
    if (searches.size >= MOST_REMEMBERED) searches.clear();
    searches.set(key, search());
  }
  return searches.get(key) as readonly T[];
}

/** The tolls of a whole fight. Some may take more arrows than the hero has. */
export function tollsFor(hero: Fighter, foe: Foe, rules: Rules): readonly Toll[] {
  if (missingRelics(hero, foe).length > 0) return [];
  const arrows = Math.max(hero.arrows, USUAL_QUIVER);
  return remembered(hero, foe, rules, `${arrows}`, () => tollsOf({ ...hero, arrows }, openBattle(foe), rules));
}

/** Where blows are traded, the last foe can be slain by a hero who does not outlast its toll. */
export function mayDieSlaying(foe: Foe, rules: Rules): boolean {
  return foe.victory !== null && rules.blows === 'traded';
}

/**
 * Every way through a fight that no other way betters, counting potions drunk before and after it. A potion is never
 * worse for being kept until after a fight that the hero outlasts, nor for being drunk beforehand if none of it is
 * wasted. So the slow search with potions in battle is needed only where neither holds.
 */
export function* victoriesOver(
  hero: Fighter,
  foe: Foe,
  rules: Rules,
  tolls: readonly Toll[] = tollsFor(hero, foe, rules),
): Generator<Victory> {
  const affordable = tolls.filter(({ arrows }) => arrows <= hero.arrows);
  const healing = fullHealing(hero.maxHealth);
  const mayDie = mayDieSlaying(foe, rules);
  const least = affordable.at(-1)?.damage;
  if (least === undefined || (!mayDie && least >= hero.health + hero.potions * healing)) return;

  for (let ready = hero; ; ) {
    const { health, potions, arrows, maxHealth } = ready;
    const drinksFirst = ready !== hero;
    for (const toll of affordable) {
      if (toll.damage < health)
        yield { health: health - toll.damage, potions, arrows: arrows - toll.arrows, drinksFirst };
    }
    const wastesPrize = foe.prize?.kind === 'potion' && prizeGain(ready, foe.prize) < foe.prize.amount;
    const wantsPotion = potions > 0 && (affordable[0].damage >= health || wastesPrize);
    const healed = potionHealing(ready);
    if (mayDie || (wantsPotion && healed < healing)) {
      const search = (): Supplies[] =>
        waysToWin(ready, openBattle(foe), rules).map(({ actions, ...supplies }) => supplies);
      const ends = remembered(ready, foe, rules, `${health} ${maxHealth} ${potions} ${arrows}`, search);
      for (const end of ends) yield { ...end, drinksFirst };
    }
    if (!wantsPotion || healed === 0) return;
    ready = { ...ready, health: health + healed, potions: potions - 1 };
  }
}

/** By rule of thumb, the best way through a fight and what the hero gains by it, in health. Null if none wins. */
export function victoryOver(hero: Fighter, foe: Foe, rules: Rules): (Victory & { gain: number }) | null {
  const lasting = foe.prize ? (POINT_WORTH[foe.prize.kind] ?? 0) * foe.prize.amount : 0;
  let best: ReturnType<typeof victoryOver> = null;
  for (const victory of victoriesOver(hero, foe, rules)) {
    const survivor = { ...hero, ...victory };
    const after = foe.prize ? withPrize(survivor, foe.prize) : survivor;
    const gain = worthOf(after, after.maxHealth) - worthOf(hero, hero.maxHealth) + lasting;
    if (!best || gain > best.gain) best = { ...victory, gain };
  }
  return best;
}

/** The fights that can be won now, the most gainful first. It is the guide while no sure way to win is known. */
export function rankFights(
  hero: Fighter,
  opponents: readonly Opponent[],
  rules: Rules,
): (Opponent & { gain: number })[] {
  return opponents
    .flatMap(({ room, foe }) => {
      const victory = foe.victory ? null : victoryOver(hero, foe, rules);
      return victory ? [{ room, foe, gain: victory.gain }] : [];
    })
    .sort((a, b) => b.gain - a.gain || a.room - b.room);
}
