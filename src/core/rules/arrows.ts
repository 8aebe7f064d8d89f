import { flight } from '../cave/passages.ts';
import { heroOnTurn } from '../view/view.ts';
import type { AimedShot } from './actions.ts';
import { WUMPUS } from './scenario.ts';
import { knockOut, triumph } from './turns.ts';
import { witness } from './witness.ts';
import { changeHero, report, type World } from './world.ts';

export function shoot(world: World, { dir, distance }: AimedShot): void {
  const { scenario, view, journal } = world;
  const { at: from, arrows: quiver } = heroOnTurn(view);
  const arrows = quiver - 1;
  const real = flight(scenario.cave, from, dir, distance);
  const seen = flight(view, from, dir, distance);
  const hit = real.landed && (scenario.hazards[real.room] & WUMPUS) !== 0 && view.wumpus === 'alive';
  changeHero(world, { arrows });
  report(world, { type: 'shot', from, steps: seen.steps, to: seen.room, distance, hit, arrows });

  if (hit) {
    journal.set(view, 'wumpus', 'dead');
    if (seen.landed) witness(world, seen.room, WUMPUS);
    if (!view.rules.wumpusPrize) triumph(world, 'slew-wumpus');
    return;
  }
  if (seen.landed && view.wumpus === 'alive') journal.push(view.misses, seen.room);
  if (arrows === 0 && view.rules.losesWithoutArrows) knockOut(world, 'no-arrows');
}
