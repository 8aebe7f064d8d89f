import { type Ending, heroOnTurn, type Outcome } from '../view/view.ts';
import { changeHero, report, type World } from './world.ts';

export function endGame(world: World, ending: Ending): void {
  world.journal.set(world.view, 'ending', ending);
  report(world, { type: 'ended', ...ending });
}

/** The hero on turn has reached the goal, which is a loss if that hero is the computer. */
export function triumph(world: World, outcome: Outcome): void {
  const { view } = world;
  if (heroOnTurn(view).computer) endGame(world, { status: 'lost', outcome: 'outraced', winner: null });
  else endGame(world, { status: 'won', outcome, winner: view.player });
}

/** The hero on turn is out, and the game goes on while a human is left in it. */
export function knockOut(world: World, outcome: Outcome): void {
  changeHero(world, { out: outcome });
  if (world.view.heroes.some((hero) => !hero.out && !hero.computer)) report(world, { type: 'out', outcome });
  else endGame(world, { status: 'lost', outcome, winner: null });
}

export function passTurn(world: World): void {
  const { view, journal } = world;
  const next = (view.player + 1) % view.heroes.length;
  if (view.ending || next === view.player || view.heroes[next].out) return;
  journal.set(view, 'player', next);
  report(world, { type: 'turn' });
}
