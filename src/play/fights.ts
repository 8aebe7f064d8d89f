import { PRIZES } from '../content/bestiary.ts';
import { bestLine, leastDamage } from '../core/advise/battle.ts';
import type { Action } from '../core/rules/actions.ts';
import { prizeGain, withPrize } from '../core/rules/prizes.ts';
import { type Fighter, missingRelics, openBattle } from '../core/rules/round.ts';
import type { Foe, Prize, Rules } from '../core/rules/scenario.ts';
import { foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import type { Match } from './match.ts';
import { type Journey, travel } from './travel.ts';

/** The sums that a player could do about a foe, so none of this counts as a hint. */
export interface Fight {
  readonly foe: Foe;
  /** As much of its prize as the hero could take now, which may be an amount of 0. */
  readonly prize: Prize | null;
  /** The least health that beating it with Hit and Guard alone would cost. Null where that cannot win: a skull. */
  readonly cost: number | null;
  /** The same, even where it is more than the hero has. Null only where no amount of health would do. */
  readonly damage: number | null;
}

export interface FightInRoom extends Fight {
  readonly room: number;
}

/** Null where no living foe has been met. */
export function fightAt(view: View, room: number): FightInRoom | null {
  const foe = foeAt(view, room);
  return foe ? { room, ...fightWith(heroOnTurn(view), foe, view.rules) } : null;
}

/** Every living monster met, besides the dragon, in the order of meeting. */
export function fightsMet(view: View): FightInRoom[] {
  // A large cave has many copies of each monster.
  const fights = new Map<Foe, Fight>();
  return [...view.met].flatMap(([room, foe]) => {
    if (foe.victory || !foeAt(view, room)) return [];
    const fight = fights.get(foe) ?? fightWith(heroOnTurn(view), foe, view.rules);
    fights.set(foe, fight);
    return [{ room, ...fight }];
  });
}

/** The dragon, met or not, as if the hero had won the relics and what they add. Null where there is none to fight. */
export function dragonFight({ view, mode, hasMap }: Match): Fight | null {
  const { finalFoe } = view;
  if (!finalFoe || !hasMap || view.ending?.status === 'won') return null;
  const hero: Fighter = heroOnTurn(view);
  const seen = [...view.met.values()].map(({ prize }) => prize);
  const relics = missingRelics(hero, finalFoe).map(
    (kind) => seen.find((prize) => prize?.kind === kind) ?? (mode.scripted ? { kind, amount: 0 } : PRIZES[kind]),
  );
  return fightWith(relics.reduce(withPrize, hero), finalFoe, view.rules);
}

/** A bout's par is the very puzzle of finding the cheapest line, so it is not played for the player. */
export function allowsPlayOut({ mode, settings }: Match): boolean {
  return mode.par?.(settings) === undefined;
}

/** The cheapest way to finish the present battle with Hit and Guard alone. Null if none leaves the hero standing. */
export function playOut(match: Match): { readonly actions: readonly Action[]; readonly cost: number } | null {
  const { view } = match;
  if (!view.battle || view.ending || !allowsPlayOut(match)) return null;
  const hero = heroOnTurn(view);
  const line = bestLine(emptyHanded(hero), view.battle, view.rules);
  return line?.health ? { actions: line.actions.map((type) => ({ type })), cost: hero.health - line.health } : null;
}

/** Plays `playOut` as one gesture, which one undo takes back. */
export function fightOut(match: Match): Journey | null {
  const actions = playOut(match)?.actions;
  if (!actions) return null;
  const turns = actions.flatMap((action, index) => travel(match, [action], { laterLeg: index > 0 }).turns);
  return { turns, stopped: true, refusal: null };
}

function fightWith(hero: Fighter, foe: Foe, rules: Rules): Fight {
  const line = bestLine(emptyHanded(hero), openBattle(foe), rules);
  const cost = line && hero.health - line.health;
  const prize = foe.prize && { ...foe.prize, amount: prizeGain(hero, foe.prize) };
  return { foe, prize, cost, damage: cost ?? leastDamage(emptyHanded(hero), openBattle(foe), rules) };
}

function emptyHanded(hero: Fighter): Fighter {
  return { ...hero, potions: 0, arrows: 0 };
}
