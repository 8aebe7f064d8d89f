import { type Cave, COL_STEP, DIRECTIONS, hasExit, isRoom, ROW_STEP } from '../../core/cave/grid.ts';
import { BATS, type Foe, type Landmark, PIT, WUMPUS } from '../../core/rules/scenario.ts';
import { cluesAt, warns } from '../../core/view/clues.ts';
import { foeAt, isVisited } from '../../core/view/view.ts';
import { type Fight, fightAt } from '../../play/fights.ts';
import { standingOf } from '../../play/marks.ts';
import type { Match } from '../../play/match.ts';
import { type NoteLevel, shownNote } from '../../play/notes.ts';
import { explainRoom } from '../../text/legend.ts';
import {
  type CellPicture,
  type Chart,
  floorTile,
  foeMarkers,
  glyphs,
  type Marker,
  mouthTile,
  moved,
  NO_TILE,
  openGridTile,
} from './chart.ts';
import { ASIDE, clueMarkers } from './clueMarkers.ts';

export function playChart(match: Match, level: NoteLevel): Chart {
  const { view } = match;
  // A large cave has many copies of each monster.
  const fights = new Map<Foe, Fight | null>();
  const fightIn = (room: number): Fight | null => {
    const foe = foeAt(view, room);
    if (foe && !fights.has(foe)) fights.set(foe, fightAt(view, room));
    return foe ? (fights.get(foe) ?? null) : null;
  };
  const picture = (cell: number): CellPicture | null => {
    const landmark = view.landmarks.find(({ room }) => room === cell);
    if (view.cells[cell] === 0) return unseenPicture(match, cell, landmark);
    if (!isRoom(view, cell)) return { tile: floorTile(view, cell), markers: [] };
    if (isVisited(view, cell))
      return { tile: floorTile(view, cell), markers: visitedMarkers(match, cell, level, fightIn(cell)) };
    if (match.mode.scripted) return unseenPicture(match, cell, landmark);
    return {
      tile: mouthTile(view, cell),
      markers: [
        ...waysIn(view, cell),
        ...(landmark
          ? [...landmarkMarkers(landmark), ...markBadge(match, cell)]
          : unvisitedMarkers(match, cell, level)),
      ],
    };
  };
  return { grid: view, torchlit: true, picture, explain: (cell) => explainRoom(match, cell, level) };
}

/** Which clues count a room depends on these, and from far away the tiles alone do not show them well. */
function waysIn(cave: Cave, room: number): Marker[] {
  return DIRECTIONS.filter((dir) => hasExit(cave, room, dir)).map((dir) => ({
    frame: COL_STEP[dir] ? 'way-across' : 'way-down',
    x: COL_STEP[dir] * 42,
    y: ROW_STEP[dir] * 42,
  }));
}

function unseenPicture({ mode, view }: Match, cell: number, landmark?: Landmark): CellPicture | null {
  if (landmark) return { tile: NO_TILE, markers: landmarkMarkers(landmark) };
  // Dragon Slayer's dungeon is known to be an open grid, so its rooms wait in the dark.
  if (!mode.scripted) return null;
  return { tile: openGridTile(view, cell), markers: [{ frame: 'note-maybe', scale: 0.7, alpha: 0.6 }], unlit: true };
}

function landmarkMarkers({ holds }: Landmark): Marker[] {
  return [
    { frame: 'glow', scale: 1.9 },
    holds === 'dragon' ? { frame: 'token-dragon', scale: 1.15 } : { frame: `item-${holds}`, scale: 1.3 },
  ];
}

/** The least health that beating a foe now would cost, or a skull. */
function costMarkers({ cost }: Fight): Marker[] {
  if (cost === null) return [{ frame: 'skull', y: 30, scale: 1.15 }];
  const figure = moved(glyphs(cost > 0 ? `−${cost}` : '0'), { scale: 1.75 });
  return moved([{ frame: 'cost', scale: 1.15 }, ...figure], { y: 33 });
}

/** For a room known to be safe, where a mark that says so would only crowd it. */
function markBadge({ marks }: Match, room: number): Marker[] {
  const mark = marks.get(room);
  return mark && mark !== 'safe' ? [{ frame: `mark-${mark}`, x: -27, y: -25, scale: 0.8, badge: true }] : [];
}

function visitedMarkers(match: Match, room: number, level: NoteLevel, fight: Fight | null): Marker[] {
  const { view } = match;
  const foe = fight?.foe;
  const clues = cluesAt(view, room).filter(warns);
  const things: Marker[] = foe ? foeMarkers(foe) : [];
  // A prize that the hero could not carry is dimmed.
  if (fight?.prize?.amount === 0 && foe?.prize?.amount) things[1] = { ...things[1], alpha: 0.35 };
  if (view.known[room] & WUMPUS) things.push({ frame: 'bones' });
  if (view.known[room] & BATS) things.push({ frame: 'token-bats', scale: 0.85 });
  return [
    ...moved(
      clueMarkers(clues, (clue) => standingOf(match, clue, level)),
      foe ? { x: 22, y: -18, scale: 0.8 } : {},
    ),
    ...(clues.length > 0 ? moved(things, foe ? { x: -18, y: 2, scale: 0.78 } : ASIDE) : things),
    ...(fight && !match.mode.scripted ? costMarkers(fight) : []),
    ...markBadge(match, room),
  ];
}

function unvisitedMarkers(match: Match, room: number, level: NoteLevel): Marker[] {
  const { view } = match;
  const note = shownNote(match, room, level);
  const mark = match.marks.get(room);
  const trophy =
    view.wumpus === 'dead' && view.known[room] & WUMPUS ? [{ frame: 'item-trophy', x: 26, y: -20, scale: 0.65 }] : [];
  const flag = mark && { frame: `mark-${mark}`, x: 6, scale: 1.6 };
  if (!note?.certain) {
    const sign = note ? (note.maybe ? 'note-maybe' : 'note-safe') : 'unknown';
    return [flag ?? { frame: sign, scale: note?.maybe ? 1.1 : 1.3 }, ...trophy];
  }
  const hazard = note.certain & PIT ? 'pit' : note.certain & WUMPUS ? 'token-wumpus' : 'token-bats';
  return [{ frame: hazard }, ...moved([flag ?? { frame: 'note-danger' }], { x: 27, y: -24, scale: 0.8 })];
}
