import { withPrize } from '../rules/prizes.ts';
import { type Fighter, missingRelics, openBattle, potionHealing } from '../rules/round.ts';
import type { Foe, PrizeKind, Rules } from '../rules/scenario.ts';
import { bestLine, worthOf } from './battle.ts';

export interface Opponent {
  readonly room: number;
  readonly foe: Foe;
}

/** A fight that the hero wins. */
export interface Victory {
  readonly drinksFirst: boolean;
  /** Before the prize. */
  readonly health: number;
  /** With the prize. */
  readonly hero: Fighter;
  /** What the hero is better off by, in health. */
  readonly gain: number;
}

type Option = Opponent & Victory;

/** About what each point of a lasting prize saves in the fights to come, in health. */
const POINT_WORTH: Partial<Record<PrizeKind, number>> = { sword: 12, strength: 12, shield: 12, defense: 12, speed: 1 };

/** Different orders of fights keep meeting the same fight, so each is searched once. */
const victories = new WeakMap<Foe, Map<string, Victory | null>>();
const MOST_REMEMBERED = 1000;

/** How a whole fight goes, with the potions that are best drunk beforehand. Null if it cannot be won. */
export function victoryOver(hero: Fighter, foe: Foe, rules: Rules, anyWin = false): Victory | null {
  const known = victories.get(foe) ?? new Map<string, Victory | null>();
  victories.set(foe, known);
  const key = `${fighterKey(hero)} ${anyWin} ${rules.blows} ${rules.battleActions}`;
  if (!known.has(key)) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(key, searchVictory(hero, foe, rules, anyWin));
  }
  return known.get(key) ?? null;
}

/** The same for any two heroes who would fight alike. */
export function fighterKey({ strength, defense, speed, health, maxHealth, potions, arrows, items }: Fighter): string {
  return `${strength} ${defense} ${speed} ${health} ${maxHealth} ${potions} ${arrows} ${items.toSorted()}`;
}

function searchVictory(hero: Fighter, foe: Foe, rules: Rules, anyWin: boolean): Victory | null {
  let ready = hero;
  for (;;) {
    const healing = ready.potions > 0 ? potionHealing(ready) : 0;
    const wastesNothing = healing === potionHealing({ health: 0, maxHealth: ready.maxHealth });
    const line = wastesNothing ? null : bestLine(ready, openBattle(foe), rules, anyWin);
    if (line) {
      const { health, potions, arrows } = line;
      const survivor = { ...hero, health, potions, arrows };
      const after = foe.prize ? withPrize(survivor, foe.prize) : survivor;
      const lasting = foe.prize ? (POINT_WORTH[foe.prize.kind] ?? 0) * foe.prize.amount : 0;
      const gain = worthOf(after, after.maxHealth) - worthOf(hero, hero.maxHealth) + lasting;
      return { drinksFirst: ready !== hero, health, hero: after, gain };
    }
    if (healing === 0) return null;
    ready = { ...ready, health: ready.health + healing, potions: ready.potions - 1 };
  }
}

/** The fights that can be won now, the most gainful first. */
export function rankFights(hero: Fighter, opponents: readonly Opponent[], rules: Rules): Option[] {
  const options: Option[] = [];
  for (const { room, foe } of opponents) {
    const victory = foe.victory ? null : victoryOver(hero, foe, rules);
    if (victory) options.push({ room, foe, ...victory });
  }
  return options.sort((a, b) => b.gain - a.gain || a.room - b.room);
}

/**
 * The first fight of a sequence that ends in the final foe's defeat, or null if none is found. It tries each first
 * fight, followed by the most gainful each time. The rest of such a sequence is one too, so the hints never lose it.
 */
export function nextFight(hero: Fighter, opponents: readonly Opponent[], rules: Rules): Opponent | null {
  const last = opponents.find(({ foe }) => foe.victory);
  if (!last) return null;
  const holds = (relic: string): boolean => opponents.some(({ foe }) => foe.prize?.kind === relic);
  if (!missingRelics(hero, last.foe).every(holds)) return null;
  const prevails = (fighter: Fighter): boolean => victoryOver(fighter, last.foe, rules, true) !== null;
  if (prevails(hero)) return last;

  const afterGreedyOrder = (first: Option): Fighter => {
    let rest = opponents;
    for (let taken = first; ; ) {
      const { room, hero: fighter } = taken;
      rest = rest.filter((other) => other.room !== room);
      const wanted: string[] = missingRelics(fighter, last.foe);
      const next = rankFights(fighter, rest, rules).find(
        ({ gain, foe }) => gain > 0 || wanted.includes(foe.prize?.kind ?? ''),
      );
      if (!next) return fighter;
      taken = next;
    }
  };
  return rankFights(hero, opponents, rules).find((option) => prevails(afterGreedyOrder(option))) ?? null;
}
