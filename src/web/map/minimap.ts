import { COL_STEP, DIRECTIONS, hasExit, isRoom, NOWHERE, ROW_STEP, rowCol } from '../../core/cave/grid.ts';
import { CLEARED, foeAt, heroOnTurn, isVisited } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { type NoteLevel, shownNote } from '../../play/notes.ts';
import type { Sight } from '../state/display.ts';
import { CELL, cellOnMap, spotOf } from './layout.ts';

/** A larger cave is shown in part, round the hero. */
const MOST_CELLS = 28;
const HERO_COLOURS = ['#fff3cf', '#50e0d8'];

/** Paints what is known, and gives a function from cells in sight to CSS pixels on the minimap. */
export function paintMinimap(canvas: HTMLCanvasElement, match: Match, level: NoteLevel): (sight: Sight) => Sight {
  const { view } = match;
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const [rows, cols] = [Math.min(MOST_CELLS, view.rows), Math.min(MOST_CELLS, view.cols)];
  const size = Math.min(width / (cols + 0.6), height / (rows + 0.6));
  const [heroRow, heroCol] = rowCol(view, heroOnTurn(view).at);
  const first = (hero: number, shown: number, all: number): number =>
    view.wrap && shown < all ? hero - (shown >> 1) : Math.max(0, Math.min(all - shown, hero - (shown >> 1)));
  const [top, left] = [first(heroRow, rows, view.rows), first(heroCol, cols, view.cols)];
  const [originX, originY] = [(width - cols * size) / 2 - left * size, (height - rows * size) / 2 - top * size];

  const [rock, passages, rooms, open, dangers] = Array.from({ length: 5 }, () => new Path2D());
  const tokens = view.heroes.map(() => new Path2D());
  for (let row = top; row < top + rows; row++) {
    for (let col = left; col < left + cols; col++) {
      const cell = cellOnMap(view, col, row);
      const [x, y] = [col + 0.5, row + 0.5];
      if (cell === NOWHERE || view.cells[cell] === 0) {
        rock.rect(x - 0.06, y - 0.06, 0.12, 0.12);
        continue;
      }
      for (const dir of DIRECTIONS) {
        if (!hasExit(view, cell, dir)) continue;
        passages.moveTo(x, y);
        passages.lineTo(x + COL_STEP[dir] / 2, y + ROW_STEP[dir] / 2);
      }
      if (!isRoom(view, cell)) continue;
      if (foeAt(view, cell)) dangers.rect(x - 0.33, y - 0.33, 0.66, 0.66);
      else if (shownNote(match, cell, level)?.certain) triangle(dangers, x, y);
      else disc(isVisited(view, cell) ? rooms : open, x, y, isVisited(view, cell) ? 0.28 : 0.17);
      view.heroes.forEach((hero, index) => {
        if (hero.at === cell && !hero.out) disc(tokens[index], x, y, 0.42);
      });
    }
  }

  // A landmark out of sight sits at the edge, on the side where it lies.
  const goals = new Path2D();
  for (const { room } of view.landmarks.filter((landmark) => !(view.known[landmark.room] & CLEARED))) {
    const { x, y } = spotOf(view, room, { x: (heroCol + 0.5) * CELL, y: (heroRow + 0.5) * CELL });
    const within = (at: number, first: number, length: number): number =>
      Math.max(first + 0.5, Math.min(first + length - 0.5, at / CELL));
    goals.rect(within(x, left, cols) - 0.45, within(y, top, rows) - 0.45, 0.9, 0.9);
  }

  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(size, 0, 0, size, originX, originY);
  Object.assign(context, { strokeStyle: '#a08b6c', lineWidth: 0.17, lineCap: 'round' });
  context.stroke(passages);
  const colours = ['#4a4258', '#cbb691', '#8a8494', '#ff7563', '#eab54e', ...HERO_COLOURS];
  [rock, rooms, open, dangers, goals, ...tokens].forEach((path, index) => {
    context.fillStyle = colours[index];
    context.fill(path);
  });

  // The camera may be over any copy of a wrapped cave.
  const nearest = (start: number, length: number, middle: number, all: number): number =>
    view.wrap ? start - Math.round((start + length / 2 - middle) / all) * all : start;
  return (sight) => ({
    left: originX + nearest(sight.left, sight.width, left + cols / 2, view.cols) * size,
    top: originY + nearest(sight.top, sight.height, top + rows / 2, view.rows) * size,
    width: sight.width * size,
    height: sight.height * size,
  });
}

function disc(path: Path2D, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

function triangle(path: Path2D, x: number, y: number): void {
  path.moveTo(x, y - 0.42);
  path.lineTo(x + 0.42, y + 0.36);
  path.lineTo(x - 0.42, y + 0.36);
  path.closePath();
}
