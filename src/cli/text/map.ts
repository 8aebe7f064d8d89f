import { type Cave, cellAt, EAST, EXITS, hasExit, isRoom, NORTH, rowCol, SOUTH, WEST } from '../../core/cave/grid.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import { LABEL_WIDTH, legend, roomLabel } from './map-labels.ts';
import type { Session } from './session.ts';

/** A tunnel's shape, by its exit bits. */
const BENDS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
const CELL_WIDTH = LABEL_WIDTH + 1;
const MARGIN = 5;
const WHOLE_MAP = { rows: 16, cols: 16 };
/** Small enough for a whole turn to fit a screen of 24 lines. */
const SURROUNDINGS = { rows: 5, cols: 12 };

/** The cave as far as it is known, or all of it after the end, around `centre` where it does not fit. */
export function drawMap(session: Session, centre = heroOnTurn(session.match.view).at): string[] {
  const { view } = session.match;
  const size = fitted(session, WHOLE_MAP);
  const isPart = view.rows > size.rows || view.cols > size.cols;
  const notes = [...legend(session.match)];
  if (isPart) notes.push(`This is part of a ${view.rows}×${view.cols} cave. Type map ROW,COL to look elsewhere.`);
  return [...drawWindow(session, centre, size), '', session.terminal.colours.dim(notes.join('\n'))];
}

export function drawSurroundings(session: Session): string[] {
  return drawWindow(session, heroOnTurn(session.match.view).at, fitted(session, SURROUNDINGS));
}

function fitted({ terminal }: Session, { rows, cols }: typeof WHOLE_MAP): typeof WHOLE_MAP {
  return { rows, cols: Math.max(3, Math.min(cols, Math.floor((terminal.width - MARGIN) / CELL_WIDTH))) };
}

function drawWindow(session: Session, centre: number, size: typeof WHOLE_MAP): string[] {
  const { match, terminal } = session;
  const { dim } = terminal.colours;
  const cave: Cave = match.reveal()?.cave ?? match.view;
  const [centreRow, centreCol] = rowCol(cave, centre);
  const allRows = span(centreRow, size.rows, cave.rows, cave.wrap);
  const allCols = span(centreCol, size.cols, cave.cols, cave.wrap);
  const isLandmark = (cell: number): boolean => match.view.landmarks.some(({ room }) => room === cell);
  const isShown = (cell: number): boolean => cave.cells[cell] !== 0 || isLandmark(cell);
  const rows = trimmed(allRows, (row) => allCols.some((col) => isShown(cellAt(cave, row, col))));
  const cols = trimmed(allCols, (col) => rows.some((row) => isShown(cellAt(cave, row, col))));
  if (rows.length === 0) return ['Nothing is known of that part of the cave.'];

  const link = (cell: number, dir: typeof EAST | typeof WEST): string => (hasExit(cave, cell, dir) ? '─' : ' ');
  const draw = (cell: number): string =>
    isRoom(cave, cell) || isLandmark(cell)
      ? roomLabel(session, cell)
      : link(cell, WEST).repeat(2) + BENDS[cave.cells[cell] & EXITS] + link(cell, EAST).repeat(2);
  const across = (marks: string[]): string => ' '.repeat(MARGIN - 1) + marks.map((mark) => mark.padStart(4)).join('  ');
  const shafts = (cells: number[], dir: typeof NORTH | typeof SOUTH): string =>
    across(cells.map((cell) => (hasExit(cave, cell, dir) ? '│' : '')));

  const lines = [dim(across(cols.map(String)))];
  for (const row of rows) {
    const cells = cols.map((col) => cellAt(cave, row, col));
    if (row === rows[0]) lines.push(shafts(cells, NORTH));
    const drawn = cells.map((cell) => draw(cell) + link(cell, EAST)).join('');
    lines.push(`${dim(String(row).padStart(MARGIN - 2))} ${link(cells[0], WEST)}${drawn}`, shafts(cells, SOUTH));
  }
  return lines.map((line) => line.trimEnd()).filter((line, index) => line || (index > 1 && index < lines.length - 1));
}

/** The rows or columns of a window. It slides round a wrapped cave, and stops at the edge of another. */
function span(centre: number, size: number, total: number, wrap: boolean): number[] {
  const length = Math.min(size, total);
  const wanted = centre - (length >> 1);
  const first = wrap && length < total ? wanted + total : Math.max(0, Math.min(wanted, total - length));
  return Array.from({ length }, (_, offset) => (first + offset) % total);
}

function trimmed(lines: number[], isDrawn: (line: number) => boolean): number[] {
  return lines.slice(Math.max(0, lines.findIndex(isDrawn)), lines.findLastIndex(isDrawn) + 1);
}
