import { PIT, WUMPUS } from '../core/rules/scenario.ts';
import { type Clue, cluesAt, cluesCounting, warns } from '../core/view/clues.ts';
import { isCharted, isHidden, isJoined, isShownSafe, roomsOf, thingAt } from '../core/view/floor.ts';
import { sparingSentry } from '../core/view/sentries.ts';
import { foeAt, isVisited, type View } from '../core/view/view.ts';
import type { Match } from './match.ts';
import { type Journey, travel } from './travel.ts';

/** Why a chord enters nothing. */
export type IdleChord = 'no-clue' | 'pits-left' | 'wumpus-near' | 'watched' | 'nothing-left';

/** A room's own clues, and its pool's, which belongs to every room of the pool. */
export function cluesOver(view: View, room: number): Clue[] {
  const pools = cluesCounting(view, room, PIT).filter(({ kind, at }) => kind === 'pool' && at !== room);
  return [...cluesAt(view, room), ...pools];
}

/** How many of a clue's pits are not charted yet. */
export function unchartedIn(view: View, { rooms, count }: Clue): number {
  return count - rooms.filter((room) => isCharted(view, room)).length;
}

function pitCluesOver(view: View, room: number): Clue[] {
  return cluesOver(view, room).filter(({ hazard }) => hazard === PIT);
}

function isFreeOfWumpus(view: View, room: number): boolean {
  if (view.wumpus !== 'alive' || isShownSafe(view, room)) return true;
  if (!isHidden(view, room)) return false;
  const isFound = roomsOf(view).some((other) => view.known[other] & WUMPUS);
  return isFound || cluesCounting(view, room, WUMPUS).some((clue) => !warns(clue));
}

/** The empty rooms within reach that the room's fully charted clues count. */
function freeOfPits(view: View, room: number): number[] {
  const counted = pitCluesOver(view, room).flatMap((clue) => (unchartedIn(view, clue) === 0 ? clue.rooms : []));
  const isEmpty = (other: number): boolean => !isCharted(view, other) && !foeAt(view, other) && !thingAt(view, other);
  return [...new Set(counted)].filter((other) => !isVisited(view, other) && isEmpty(other) && isJoined(view, other));
}

/** The rooms that a chord here would enter first. It rests only on what is shown, so it can never slip. */
export function chordRooms(view: View, room: number): readonly number[] {
  return sparingSentry(
    view,
    freeOfPits(view, room).filter((other) => isFreeOfWumpus(view, other)),
  );
}

function whyIdle(view: View, room: number): IdleChord {
  const clues = pitCluesOver(view, room);
  if (clues.length === 0) return 'no-clue';
  if (freeOfPits(view, room).length > 0) return view.wumpus === 'alive' ? 'wumpus-near' : 'watched';
  return clues.some((clue) => unchartedIn(view, clue) > 0) ? 'pits-left' : 'nothing-left';
}

/** Enters the other rooms of a clue whose pits are all charted, as one gesture. Each may bring the next within reach. */
export function chord(match: Match, room: number): Journey | IdleChord {
  const { view } = match;
  const turns: Journey['turns'][number][] = [];
  for (let [at] = chordRooms(view, room); at !== undefined; [at] = chordRooms(view, room)) {
    const leg = travel(match, [{ type: 'enter', at }], { laterLeg: turns.length > 0 });
    if (leg.refusal) return { turns, stopped: true, refusal: leg.refusal };
    turns.push(...leg.turns);
  }
  return turns.length > 0 ? { turns, stopped: true, refusal: null } : whyIdle(view, room);
}
