import type { Direction } from '../../core/cave/grid.ts';
import { destination, follow, roomOf } from '../../core/cave/passages.ts';
import { heroOnTurn, type View } from '../../core/view/view.ts';
import { knownFlight } from '../play/aiming.ts';
import type { OpenGame } from '../play/open-game.ts';
import { between } from '../stage/effects.ts';
import type { Point } from '../state/display.ts';
import { pointsAlong, spotOf } from './layout.ts';
import type { MarkerPool } from './MarkerPool.ts';
import { type RingColour, ringMarkers, ringsOf } from './rings.ts';

const MOST_MOVES_DRAWN = 150;

/** Rings and dotted paths for the aim, the hint and the lesson. `hero` is where the hero on turn is drawn. */
export function drawGuides(pool: MarkerPool, game: OpenGame, hero: Point): void {
  const { view } = game.match;
  const { at } = heroOnTurn(view);
  const ring = (room: number, colour: RingColour): void => {
    const { x, y } = spotOf(view, room, hero);
    for (const marker of ringMarkers(view, room, colour)) pool.put(marker, x, y);
  };
  const path = (steps: readonly Direction[], colour: RingColour): Point => {
    const points = pointsAlong(view, { from: at, steps }, hero);
    for (let index = 2; index < points.length * 2 - 3; index++) {
      const { x, y } = between(points[index >> 1], points[(index >> 1) + 1], (index % 2) / 2);
      pool.put({ frame: `dot-${colour}`, scale: 0.85 }, x, y);
    }
    return points[points.length - 1];
  };

  const aim = game.aim.peek();
  const flight = aim && knownFlight(view, aim);
  if (flight) {
    const { x, y } = path(flight.steps, flight.landed ? 'gold' : 'red');
    pool.put(flight.landed ? { frame: 'reticle', scale: 1.3 } : { frame: 'ring-red', scale: 0.8 }, x, y);
  }
  const advice = game.advice.peek();
  if (advice && !aim) {
    if (advice.told) path(stepsOf(view, at, advice.hint.moves.slice(0, MOST_MOVES_DRAWN)), 'gold');
    for (const [room, colour] of ringsOf(advice.hint, advice.told)) ring(room, colour);
  }
  const taught = game.lessonStep.value?.action;
  if (taught && 'dir' in taught && !aim) ring(destination(view, at, taught.dir), 'gold');
  pool.finish();
}

function stepsOf(view: View, from: number, moves: readonly Direction[]): Direction[] {
  const steps: Direction[] = [];
  let room = from;
  for (const dir of moves) room = roomOf(follow(view, room, dir, steps));
  return steps;
}
