import { prizeGain } from '../rules/prizes.ts';
import { type Battle, type Fighter, missingRelics, potionHealing } from '../rules/round.ts';
import type { Prize, PrizeKind, Rules } from '../rules/scenario.ts';
import type { View } from '../view/view.ts';
import { fullHealing, type Line, waysToWin } from './battle.ts';
import { allOutLine } from './needs.ts';
import { Recent } from './recent.ts';

/** About what each is worth by the end of a run, in health. */
const ARROW_WORTH = 6;
const LASTING: Partial<Record<PrizeKind, number>> = { sword: 45, strength: 45, shield: 30, defense: 30, speed: 4 };

/** A hint weighs each of a floor's fights, and the first round's hint weighs them all again. */
const searches = new Recent<readonly Line[]>(16);

/** A way through a whole fight. */
export interface Bout extends Line {
  /** The potions to drink beforehand. */
  readonly drinks: number;
  /** What it uses up, in health. */
  readonly price: number;
}

/** In health: the price at which bots win most. A skill that costs the foe its move is best kept for the hardest foes. */
export function focusWorth({ run }: View): number {
  return run?.skill.pins ? 1.4 : 0.8;
}

function stock(view: View, { health, potions, arrows, focus }: Omit<Line, 'actions'>, maxHealth: number): number {
  return health + potions * fullHealing(maxHealth) + arrows * ARROW_WORTH + focus * focusWorth(view);
}

/** In health. */
export function prizeWorth(hero: Fighter, prize: Prize | null): number {
  if (!prize) return 0;
  // More health also makes each potion heal more.
  const each = { potion: fullHealing(hero.maxHealth), arrows: ARROW_WORTH, health: 2, ...LASTING };
  return prizeGain(hero, prize) * (each[prize.kind as keyof typeof each] ?? 0);
}

function recentWays(hero: Fighter, battle: Battle, rules: Rules): readonly Line[] {
  const { strength, defense, speed, health, maxHealth, potions, arrows, focus, items } = hero;
  const key = JSON.stringify([
    strength,
    defense,
    speed,
    health,
    maxHealth,
    potions,
    arrows,
    focus,
    items,
    battle,
    rules,
  ]);
  return searches.recall(key, () => waysToWin(hero, battle, rules));
}

/** The best way to finish a battle: all out against the final foe, and otherwise the thriftiest. Null if none wins. */
export function lineInRun(view: View, hero: Fighter, battle: Battle): Line | null {
  const { rules } = view;
  if (missingRelics(hero, battle.foe).length > 0) return null;
  if (battle.foe.victory) return allOutLine(hero, battle);
  // A potion in battle costs a round, and its search is slow, so it is tried only where nothing else wins.
  const dry = recentWays({ ...hero, potions: 0 }, battle, rules).map((line) => ({ ...line, potions: hero.potions }));
  const lines = dry.length > 0 || hero.potions === 0 ? dry : [...recentWays(hero, battle, rules)];
  const order = (a: Line, b: Line): number =>
    stock(view, b, hero.maxHealth) - stock(view, a, hero.maxHealth) ||
    a.actions.length - b.actions.length ||
    b.health - a.health;
  return lines.sort(order)[0] ?? null;
}

/** The best way through a battle that has not begun, so that potions can be drunk first. Null if none wins. */
export function boutWith(view: View, hero: Fighter, battle: Battle): Bout | null {
  let best: Bout | null = null;
  for (let ready = hero, drinks = 0; ; drinks++) {
    const healed = ready.potions > 0 ? potionHealing(ready) : 0;
    const isWhole = healed === fullHealing(hero.maxHealth);
    // A potion that is not wasted is never worse for being drunk now.
    const line = isWhole ? null : lineInRun(view, ready, battle);
    const price = line && stock(view, hero, hero.maxHealth) - stock(view, line, hero.maxHealth);
    if (line && price !== null && (!best || price < best.price)) best = { ...line, drinks, price };
    if (healed === 0 || (line && line.health > hero.maxHealth / 4)) return best;
    ready = { ...ready, health: ready.health + healed, potions: ready.potions - 1 };
  }
}
