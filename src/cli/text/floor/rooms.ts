import type { Grid } from '../../../core/cave/grid.ts';
import { quote } from '../../../settings/quote.ts';
import { cellOnBoard } from '../../board.ts';

/** The cells of `2,3`, `2 3` or `(2, 3) 4,0`, or what is wrong with the text. One beyond the edge spoils them all. */
export function readRooms(board: Grid, text: string): number[] | string {
  const numbers = text.split(/[\s,;()[\]]+/).filter(Boolean);
  if (numbers.length === 0 || numbers.length % 2 === 1 || !numbers.every((number) => /^\d+$/.test(number))) {
    return `${quote(text)} is not a room. Give its row, then its column, as in: 2,3`;
  }
  const pairs = numbers.flatMap((row, index) => (index % 2 ? [] : [[Number(row), Number(numbers[index + 1])]]));
  const rooms = pairs.map(([row, col]) => cellOnBoard(board, row, col));
  const off = pairs.find((_, index) => rooms[index] < 0);
  if (!off) return [...new Set(rooms)];
  return `${off.join(',')} is off the board, which runs from 0,0 to ${board.rows - 1},${board.cols - 1}.`;
}
