import { rowCol } from '../../core/cave/grid.ts';
import { cluesAt, warns } from '../../core/view/clues.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import { standingOf } from '../../play/marks.ts';
import { tellClueAt } from '../../text/legend.ts';
import type { OpenGame } from './open-game.ts';

/** In cells: clues farther from the hero than this are left out, so that a huge cave costs no more than a small one. */
const REACH = 16;

/** Gives the keyboard's focus to the next clue that still has something to tell, nearest first, and then to none. */
export function inspectNextClue(game: OpenGame): void {
  const { match, session, inspected } = game;
  const { view } = match;
  const { notes } = session.preferences.value;
  const [row, col] = rowCol(view, heroOnTurn(view).at);
  const distances = new Map<number, number>();
  for (let down = -REACH; down <= REACH; down++) {
    for (let right = -REACH; right <= REACH; right++) {
      const [y, x] = [row + down, col + right];
      if (!view.wrap && (y < 0 || x < 0 || y >= view.rows || x >= view.cols)) continue;
      const room = ((y + REACH * view.rows) % view.rows) * view.cols + ((x + REACH * view.cols) % view.cols);
      if (!cluesAt(view, room).some((clue) => warns(clue) && standingOf(match, clue, notes) !== 'spent')) continue;
      distances.set(room, Math.min(distances.get(room) ?? Infinity, Math.hypot(down, right)));
    }
  }
  const rooms = [...distances].sort(([, a], [, b]) => a - b).map(([room]) => room);
  const next = rooms[rooms.indexOf(inspected.value as number) + 1] ?? null;
  inspected.value = next;
  game.director.say(next === null ? 'No other clue nearby has more to tell.' : tellClueAt(match, next, notes));
}
