import type { Direction } from '../cave/grid.ts';
import { follow, roomOf } from '../cave/passages.ts';
import { CLEARED, heroOnTurn } from '../view/view.ts';
import type { BattleActionType } from './actions.ts';
import type { Happening } from './events.ts';
import { prizeGain, withPrize } from './prizes.ts';
import {
  type Battle,
  isStalemate,
  missingRelics,
  nextMove,
  openBattle,
  playRound,
  potionHealing,
  type Round,
  strikesFirst,
} from './round.ts';
import type { Foe, Prize } from './scenario.ts';
import { endGame, knockOut, triumph } from './turns.ts';
import { changeHero, report, type World } from './world.ts';

export function meetFoe(world: World, foe: Foe, retreat: Direction | null): void {
  const { view, journal } = world;
  const hero = heroOnTurn(view);
  journal.add(view.met, hero.at, foe);
  journal.set(view, 'battle', openBattle(foe));
  journal.set(view, 'retreat', retreat);
  report(world, { type: 'met', at: hero.at, foe });
  if (retreat === null && isStalemate(hero, foe))
    endGame(world, { status: 'draw', outcome: 'stalemate', winner: null });
}

export function fight(world: World, battle: Battle, action: BattleActionType): void {
  const { view, journal } = world;
  const hero = heroOnTurn(view);
  const { foe } = battle;
  report(world, { type: 'chose', action, foe });
  if (action === 'run') {
    runAway(world);
    return;
  }
  const round = playRound(hero, battle, action, view.rules.blows);
  const missing = missingRelics(hero, foe);
  if (missing.length > 0) report(world, { type: 'doomed', foe, missing });
  else reportBlows(world, battle, round);
  changeHero(world, round.hero);
  journal.set(view, 'battle', round.battle);

  if (round.battle.foeHealth === 0) {
    journal.raise(view.known, hero.at, CLEARED);
    journal.push(world.clearedRooms, hero.at);
    journal.set(view, 'battle', null);
    report(world, { type: 'defeated', at: hero.at, foe });
    claimPrize(world, foe.prize);
    if (foe.victory) triumph(world, round.hero.health > 0 ? foe.victory : 'died-slaying');
  }
  if (round.hero.health === 0 && !view.ending) knockOut(world, 'killed');
}

function reportBlows(world: World, battle: Battle, round: Round): void {
  const { action } = round;
  const { foe } = battle;
  const hero = heroOnTurn(world.view);
  const heroFirst = strikesFirst(hero, foe, world.view.rules.blows);
  const blows: Happening[] = [];
  if (round.heroActs && action === 'potion') {
    blows.push({ type: 'drank', healed: round.heal, health: round.hero.health + (heroFirst ? round.take : 0) });
  }
  if (round.heroActs && (action === 'hit' || action === 'shoot')) {
    blows.push({ type: 'dealt', foe, damage: round.deal, health: round.battle.foeHealth, arrow: action === 'shoot' });
  }
  if (round.foeActs) {
    const health = round.hero.health - (heroFirst ? 0 : round.heal);
    const guarded = action === 'guard';
    blows.push({ type: 'foe-acted', foe, move: nextMove(battle), damage: round.take, health, guarded });
  }
  for (const blow of heroFirst ? blows : blows.reverse()) report(world, blow);
}

function runAway(world: World): void {
  const { view, journal } = world;
  if (view.retreat === null) {
    knockOut(world, 'fled');
    return;
  }
  const from = heroOnTurn(view).at;
  const steps: Direction[] = [];
  const to = roomOf(follow(view, from, view.retreat, steps));
  journal.set(view, 'battle', null);
  changeHero(world, { at: to });
  report(world, { type: 'fled', from, steps, to });
}

export function drinkAtLeisure(world: World): void {
  const hero = heroOnTurn(world.view);
  const healed = potionHealing(hero);
  changeHero(world, { health: hero.health + healed, potions: hero.potions - 1 });
  report(world, { type: 'drank', healed, health: hero.health });
}

export function claimPrize(world: World, prize: Prize | null): void {
  if (!prize) return;
  const hero = heroOnTurn(world.view);
  report(world, { type: 'gained', prize, amount: prizeGain(hero, prize) });
  changeHero(world, withPrize(hero, prize));
}
