import type { Direction } from '../cave/grid.ts';
import { follow, roomOf } from '../cave/passages.ts';
import { cluesAt } from '../view/clues.ts';
import { battleAt } from '../view/foes.ts';
import { CLEARED, foeAt, heroOnTurn } from '../view/view.ts';
import type { BattleActionType } from './actions.ts';
import { prizeGain, withPrize } from './prizes.ts';
import {
  type Battle,
  isStalemate,
  missingRelics,
  type NextMove,
  nextMove,
  playRound,
  potionHealing,
  type Round,
} from './round.ts';
import { clearLair, credit, rewardKill, takeCharm } from './runs.ts';
import type { Prize } from './scenario.ts';
import { endGame, knockOut, triumph } from './turns.ts';
import { changeHero, report, type World } from './world.ts';

export function meetFoe(world: World, retreat: Direction | null): void {
  const { view, journal } = world;
  const hero = heroOnTurn(view);
  const battle = battleAt(view, hero.at);
  const { foe } = battle;
  journal.set(view, 'battle', battle);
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
    if (view.floor) clearLair(world, view.floor, hero.at, round.shoved);
    if (round.hero.health > 0 || !view.floor) claimPrize(world, foe.prize);
    if (round.hero.health > 0 && foe.stake) takeCharm(world, foe.stake.charm);
    if (foe.victory) triumph(world, round.hero.health > 0 ? foe.victory : 'died-slaying');
    else if (view.floor && round.hero.health > 0) {
      rewardKill(world);
      report(world, { type: 'sensed', at: hero.at, firstVisit: true, clues: cluesAt(view, hero.at) });
    }
  }
  if (round.hero.health === 0 && !view.ending) knockOut(world, 'killed');
}

function reportBlows(world: World, battle: Battle, round: Round): void {
  const { action, heroFirst, paid, lastBlow } = round;
  const { foe } = battle;
  const hero = heroOnTurn(world.view);
  const skill = action === 'skill' ? battle.skill : null;
  const spent = Math.min(hero.focus, skill?.cost ?? 0);
  const guarded = action === 'guard' || skill?.guards === true;
  let health = hero.health - paid;
  const heroActs = (): void => {
    if (!round.heroActs) return;
    if (action === 'potion') {
      health += round.heal;
      report(world, { type: 'drank', healed: round.heal, health });
    } else if (action === 'guard' ? round.deal > 0 : action !== 'wait') {
      const blow = { foe, damage: round.deal, health: round.battle.foeHealth, arrow: action === 'shoot' };
      report(world, { type: 'dealt', ...blow, ...(round.shoved && { shoved: true }) });
    }
  };
  const foeStrikes = (move: NextMove, damage: number, more = {}): void => {
    health -= damage;
    report(world, { type: 'foe-acted', foe, move, damage, health, guarded, ...more });
  };

  if (skill) report(world, { type: 'spent', focus: spent, health: paid });
  if (heroFirst) heroActs();
  if (round.foeActs) foeStrikes(nextMove(battle), round.take - paid - (lastBlow ?? 0));
  if (!heroFirst) heroActs();
  if (lastBlow !== null) foeStrikes('strike', lastBlow, { dying: true });
  if (skill) credit(world, 'skill-heal', 'health', round.heal);
  if (action === 'shoot' && round.heroActs) credit(world, 'arrow-back', 'arrows', 1 + round.hero.arrows - hero.arrows);
  credit(world, 'exact-focus', 'focus', round.hero.focus + spent - hero.focus);
}

function runAway(world: World): void {
  const { view, journal } = world;
  if (view.retreat === null) {
    knockOut(world, 'fled');
    return;
  }
  const from = heroOnTurn(view).at;
  const steps: Direction[] = [];
  const next = roomOf(follow(view, from, view.retreat, steps));
  // Nobody can stay in the room of a monster that was only sneaked past.
  const to = view.floor && foeAt(view, next) ? view.floor.start : next;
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
