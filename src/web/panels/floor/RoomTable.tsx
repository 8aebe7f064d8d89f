import type { JSX } from 'preact';
import { refusalOf } from '../../../core/view/options.ts';
import { nameRoom } from '../../../text/floor-rooms.ts';
import { tellStealth } from '../../../text/stealth.ts';
import { place } from '../../../text/words.ts';
import type { FloorControls } from '../../play/floor-controls.ts';
import type { OpenGame } from '../../play/open-game.ts';

/** The board for a screen reader that browses, as on a phone, where there are no keys to move a cursor. */
export function RoomTable({ game, floor }: { game: OpenGame; floor: FloorControls }): JSX.Element {
  const { match } = game.director.settled.value;
  const { rows, cols } = match.view;
  const cellOf = (room: number): JSX.Element => (
    <td key={room}>
      <button
        type="button"
        tabIndex={-1}
        aria-label={nameRoom(match, room)}
        onClick={() => floor.use(room, 'primary')}
      />
      {game.allows.turns && !refusalOf(match.view, { type: 'sneak', at: room }) && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Sneak through ${place(match.view, room)}. ${tellStealth(match.view, room).join(' ')}`}
          onClick={() => floor.sneak(room)}
        />
      )}
    </td>
  );
  return (
    <div class="unseen room-table">
      <table aria-label="Rooms">
        <tbody>
          {Array.from({ length: rows }, (_, row) => (
            <tr key={row}>{Array.from({ length: cols }, (_, col) => cellOf(row * cols + col))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
