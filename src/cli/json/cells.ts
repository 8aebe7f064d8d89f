import { type Cave, EXITS } from '../../core/cave/grid.ts';

const HEX = Buffer.from('0123456789abcdef');

/** A string for each row, with a hex digit for each cell's exits. */
export function cellRows({ rows, cols, cells }: Cave): string[] {
  const digits = Buffer.from(cells.map((cell) => HEX[cell & EXITS]));
  return Array.from({ length: rows }, (_, row) => digits.toString('ascii', row * cols, (row + 1) * cols));
}
