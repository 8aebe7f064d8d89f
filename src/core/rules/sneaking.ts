import { cluesAt } from '../view/clues.ts';
import { corneredRooms, isCornered, sneakPrice } from '../view/stealth.ts';
import { type FloorView, foeAt, heroOnTurn } from '../view/view.ts';
import { driveOffPartner, outwit } from './runs.ts';
import type { Foe } from './scenario.ts';
import { showClues } from './witness.ts';
import { changeHero, report, type World } from './world.ts';

export function sneak(world: World, at: number): void {
  const { view, journal } = world;
  const [foe, focus] = [foeAt(view, at) as Foe, sneakPrice(view, at) as number];
  changeHero(world, { focus: heroOnTurn(view).focus - focus });
  journal.push((view.floor as FloorView).sneaked, at);
  if (showClues(world, at)) journal.push(view.sightings, at);
  report(world, { type: 'sneaked', at, foe, focus, clues: cluesAt(view, at) });
  if (foe.parts) driveOffPartner(world, foe);
}

/** Gives whether a monster yielded its ransom. */
export function takeRansom(world: World): boolean {
  const { view } = world;
  const at = view.floor?.sneaked.find((room) => foeAt(view, room)?.ransom && isCornered(view, room));
  if (at !== undefined) outwit(world, at, { focus: 0, prize: foeAt(view, at)?.ransom });
  return at !== undefined;
}

/** `before` are the rooms of the monsters that were cornered before the action. */
export function reportCornered(world: World, before: readonly number[]): void {
  for (const at of corneredRooms(world.view)) {
    if (!before.includes(at)) report(world, { type: 'cornered', at, foe: foeAt(world.view, at) as Foe });
  }
}
