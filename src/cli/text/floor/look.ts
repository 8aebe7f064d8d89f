import { isRoom } from '../../../core/cave/grid.ts';
import { veiledClues } from '../../../core/view/floor.ts';
import { cluesOver } from '../../../play/chord.ts';
import { tellRoomInFull } from '../../../text/floor-rooms.ts';
import type { Session } from '../session.ts';
import { drawFloor } from './map.ts';

/** What is known of each room, under a map that points at the rooms which their clues count. */
export function lookAt(session: Session, rooms: readonly number[]): string {
  const { match } = session;
  const { view } = match;
  const clues = rooms
    .filter((room) => isRoom(view, room))
    .flatMap((room) => [...cluesOver(view, room), ...veiledClues(view, room)]);
  const counted = clues.flatMap((clue) => clue.rooms);
  const map = counted.length > 0 ? ['', ...drawFloor(session, counted)] : [];
  return [...map, ...rooms.map((room) => tellRoomInFull(match, room))].join('\n');
}
