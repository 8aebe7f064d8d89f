import { EAST, hasExit, isRoom, SOUTH } from '../../../core/cave/grid.ts';
import { roomsOf } from '../../../core/view/floor.ts';
import { cellOnBoard } from '../../board.ts';
import type { Session } from '../session.ts';
import { labelOf, poolLetter } from './labels.ts';

/** Where walls meet, by the bits of those that run north, east, south and west. */
const CORNERS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';
const CELL_WIDTH = 5;
const ROCK = '█';
const LEGEND_WIDTH = 78;

/** The whole floor with its walls. The rooms that are `pointedAt` stand out. */
export function drawFloor(session: Session, pointedAt: readonly number[] = []): string[] {
  const { view } = session.match;
  const { dim } = session.terminal.colours;
  const at = (row: number, col: number): number => cellOnBoard(view, row, col);
  const isOpen = (row: number, col: number): boolean => isRoom(view, at(row, col));
  const isRock = (row: number, col: number): boolean => at(row, col) >= 0 && !isOpen(row, col);
  const wallWest = (row: number, col: number): boolean =>
    isRock(row, col - 1) && isRock(row, col)
      ? false
      : Math.max(at(row, col - 1), at(row, col)) >= 0 && !hasExit(view, at(row, col - 1), EAST);
  const wallNorth = (row: number, col: number): boolean =>
    isRock(row - 1, col) && isRock(row, col)
      ? false
      : Math.max(at(row - 1, col), at(row, col)) >= 0 && !hasExit(view, at(row - 1, col), SOUTH);
  const corner = (row: number, col: number): string => {
    const walls = [wallWest(row - 1, col), wallNorth(row, col), wallWest(row, col), wallNorth(row, col - 1)];
    const bits = walls.reduce((sum, isWall, dir) => sum | (Number(isWall) << dir), 0);
    return bits === 0 && isRock(row, col) ? dim(ROCK) : bits === 0 ? dim(CORNERS[0]) : CORNERS[bits];
  };
  const gap = (row: number, col: number, width: number): string =>
    isRock(row, col) ? dim(ROCK.repeat(width)) : ' '.repeat(width);

  const cols = Array.from({ length: view.cols }, (_, col) => col);
  const north = (row: number, col: number): string =>
    corner(row, col) + (wallNorth(row, col) ? '─'.repeat(CELL_WIDTH) : gap(row, col, CELL_WIDTH));
  const middle = (row: number, col: number): string =>
    (wallWest(row, col) ? '│' : gap(row, col, 1)) +
    (isOpen(row, col) ? drawRoom(session, at(row, col), pointedAt) : gap(row, col, CELL_WIDTH));

  const lines = [dim(`  ${cols.map((col) => `   ${col}  `).join('')}`.trimEnd())];
  for (let row = 0; row <= view.rows; row++) {
    lines.push(`  ${cols.map((col) => north(row, col)).join('')}${corner(row, view.cols)}`);
    if (row < view.rows) lines.push(`${dim(`${row}`)} ${cols.map((col) => middle(row, col)).join('')}│`);
  }
  return lines;
}

function drawRoom({ match, terminal: { colours } }: Session, room: number, pointedAt: readonly number[]): string {
  const { text, colour } = labelOf(match, room);
  const width = CELL_WIDTH - 1;
  const isPointedAt = pointedAt.includes(room);
  const centred = (text.length === 1 ? ` ${text}` : text).padEnd(width - 1).padEnd(width, isPointedAt ? '<' : ' ');
  const pool = poolLetter(match.view, room);
  // A crowded label takes the margin, unless a pool's letter stands there.
  const margin = centred.length > width && pool === ' ' ? '' : colours.blue(pool);
  const label = margin + colours[colour](centred.slice(0, margin ? width : CELL_WIDTH));
  return isPointedAt ? colours.inverse(label) : label;
}

/** Explains the signs that are on the map now. */
export function floorLegend({ match, terminal }: Session): string[] {
  const meanings = new Set(roomsOf(match.view).flatMap((room) => labelOf(match, room).meanings));
  const lines: string[] = [];
  for (const meaning of [...meanings].sort()) {
    const longer = `${lines.at(-1)}   ${meaning}`;
    if (lines.length > 0 && longer.length <= Math.min(LEGEND_WIDTH, terminal.width)) lines[lines.length - 1] = longer;
    else lines.push(meaning);
  }
  return lines.map(terminal.colours.dim);
}
