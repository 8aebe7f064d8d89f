import { neighbour } from '../../core/cave/grid.ts';
import { type Flight, flight, LONGEST_SHOT } from '../../core/cave/passages.ts';
import { exitsOf, refusalOf } from '../../core/view/options.ts';
import { heroOnTurn, isVisited, type View } from '../../core/view/view.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { count, DIRECTION_NAMES, place } from '../../text/words.ts';
import type { Aim, OpenGame } from './open-game.ts';
import { attempt } from './turns.ts';

export function beginAim(game: OpenGame): void {
  if (heroOnTurn(game.match.view).arrows === 0) {
    game.refuse(REFUSALS['no-arrows']);
    return;
  }
  game.marking.value = false;
  game.aim.value = { dir: null, distance: 1 };
}

export function adjustAim(game: OpenGame, changes: Partial<Aim>): void {
  if (!game.aim.value) return;
  const { dir, distance } = { ...game.aim.value, ...changes };
  const refusal = dir !== null && refusalOf(game.match.view, { type: 'shoot', dir, distance: 1 });
  if (refusal) game.refuse(REFUSALS[refusal]);
  else game.aim.value = { dir, distance: Math.max(1, Math.min(LONGEST_SHOT, distance)) };
}

export function fire(game: OpenGame): void {
  const { dir, distance } = game.aim.value ?? { dir: null, distance: 1 };
  if (dir === null) game.refuse('Choose a direction first.');
  else attempt(game, [{ type: 'shoot', dir, distance }]);
}

export function knownFlight(view: View, { dir, distance }: Aim): Flight | null {
  return dir === null ? null : flight(view, heroOnTurn(view).at, dir, distance);
}

/** A click aims at a room by the shortest known flight, and a second click on it fires. */
export function aimAt(game: OpenGame, cell: number): void {
  const { view } = game.match;
  const current = game.aim.value && knownFlight(view, game.aim.value);
  if (current?.landed && current.room === cell) {
    fire(game);
    return;
  }
  const { at } = heroOnTurn(view);
  for (let distance = 1; distance <= LONGEST_SHOT; distance++) {
    for (const { dir } of exitsOf(view, at)) {
      const { landed, room } = flight(view, at, dir, distance);
      if (landed && (room === cell || neighbour(view, at, dir) === cell)) {
        adjustAim(game, { dir, distance });
        return;
      }
    }
  }
  game.refuse('No known flight comes down there.');
}

export function tellAim(view: View, aim: Aim): string {
  const last = view.rules.losesWithoutArrows && heroOnTurn(view).arrows === 1;
  return tellFlight(view, aim) + (last ? ' This is your last arrow: a miss loses.' : '');
}

function tellFlight(view: View, aim: Aim): string {
  const known = knownFlight(view, aim);
  if (aim.dir === null || !known) return 'Choose a direction, or pick a room on the map.';
  const shot = `${count(aim.distance, 'room')} ${DIRECTION_NAMES[aim.dir]}`;
  if (known.landed) return `${shot}: the arrow comes down in room ${place(view, known.room)}.`;
  if (isVisited(view, known.room)) return `${shot}: the arrow breaks on the wall of room ${place(view, known.room)}.`;
  return `${shot}: the way is unknown past room ${place(view, known.room)}.`;
}
