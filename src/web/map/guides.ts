import type { Direction } from '../../core/cave/grid.ts';
import { follow, roomOf } from '../../core/cave/passages.ts';
import { cluesAt, warns } from '../../core/view/clues.ts';
import { heroOnTurn, isVisited, type View } from '../../core/view/view.ts';
import { knownFlight } from '../play/aiming.ts';
import type { OpenGame } from '../play/open-game.ts';
import { between } from '../stage/effects.ts';
import type { Point } from '../state/display.ts';
import { pointsAlong, spotOf } from './layout.ts';
import type { MarkerPool } from './MarkerPool.ts';
import { Pointers, pointAtMove, type RingColour, tint } from './proofMarkers.ts';

const MOST_MOVES_DRAWN = 150;

/** What the hint or the lesson speaks of at present. */
export function guidePointers({ match: { view }, advice, lesson }: OpenGame): Pointers {
  const pointers = new Pointers();
  const taught = lesson?.step.value;
  if (taught) {
    const clues = (taught.lettered ?? []).map((at) => ({
      at,
      rooms: cluesAt(view, at)[0].rooms.filter((room) => !isVisited(view, room) && view.known[room] === 0),
    }));
    return pointers.letter(clues).ring([taught.room ?? null], taught.mark ? 'red' : 'gold');
  }
  const shown = advice.value;
  if (!shown) return pointers;
  const { hint, steps, stage } = shown;
  if (stage === 'look') return pointers.add(hint.clues, { frame: 'glow', scale: 2.4 }).ring(hint.clues, 'blue');
  return stage === 'move' ? pointAtMove(hint) : pointers.step(steps, stage);
}

/** Tints go under the map's marks, and the rest over them. `hero` is where the hero on turn is drawn. */
export function drawGuides(
  pools: { readonly floor: MarkerPool; readonly top: MarkerPool },
  game: OpenGame,
  pointers: Pointers,
  pointedAt: number | null,
  hero: Point,
): void {
  const { view } = game.match;
  const { at } = heroOnTurn(view);
  const path = (steps: readonly Direction[], colour: RingColour): Point => {
    const points = pointsAlong(view, { from: at, steps }, hero);
    for (let index = 2; index < points.length * 2 - 3; index++) {
      const { x, y } = between(points[index >> 1], points[(index >> 1) + 1], (index % 2) / 2);
      pools.floor.put({ frame: `dot-${colour}`, scale: 1.2 }, x, y);
    }
    return points[points.length - 1];
  };

  // A proof has the colours to itself.
  const clues = pointedAt === null || pointers.size > 0 ? [] : cluesAt(view, pointedAt).filter(warns);
  const counted = new Pointers().add([...new Set(clues.flatMap(({ rooms }) => rooms))], tint(0));
  for (const [room, markers] of [...pointers, ...counted.ring([game.inspected.peek()], 'blue')]) {
    const { x, y } = spotOf(view, room, hero);
    for (const marker of markers) pools[marker.badge ? 'top' : 'floor'].put(marker, x, y);
  }

  const aim = game.aim.peek();
  const flight = aim && knownFlight(view, aim);
  const advice = game.advice.peek();
  if (flight) {
    const { x, y } = path(flight.steps, flight.landed ? 'gold' : 'red');
    pools.top.put(flight.landed ? { frame: 'reticle', scale: 1.3 } : { frame: 'ring-red', scale: 1.2 }, x, y);
  } else if (advice?.stage === 'move') path(stepsOf(view, at, advice.hint.moves.slice(0, MOST_MOVES_DRAWN)), 'gold');
}

function stepsOf(view: View, from: number, moves: readonly Direction[]): Direction[] {
  const steps: Direction[] = [];
  let room = from;
  for (const dir of moves) room = roomOf(follow(view, room, dir, steps));
  return steps;
}
