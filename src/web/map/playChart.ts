import { isRoom } from '../../core/cave/grid.ts';
import type { Note } from '../../core/reason/proof.ts';
import { BATS, HAZARDS, PIT, WUMPUS } from '../../core/rules/scenario.ts';
import { cluesAt, warns } from '../../core/view/clues.ts';
import { foeAt, isVisited, type View } from '../../core/view/view.ts';
import type { Mark, Match } from '../../play/match.ts';
import { type NoteLevel, shownNote } from '../../play/notes.ts';
import { explainRoom } from '../../text/legend.ts';
import { HAZARD_NAMES } from '../../text/words.ts';
import { type CellPicture, type Chart, floorTile, foeMarkers, type Marker, mouthTile } from './chart.ts';

/** Where one, two or three clues sit: in the middle of an empty room, or round the rim of a token. */
const CLUE_PLACES = {
  open: [
    [[0, 0]],
    [
      [-13, -17],
      [4, 17],
    ],
    [
      [-24, -14],
      [18, -14],
      [-2, 21],
    ],
  ],
  rim: [
    [[29, 26]],
    [
      [29, 26],
      [-31, 26],
    ],
    [
      [33, 20],
      [-40, 20],
      [-4, 40],
    ],
  ],
};
const WORD_HEIGHT = 16;
const MARK_FRAMES: Record<Mark, string> = { deadly: 'mark-danger', doubtful: 'mark-maybe', safe: 'mark-safe' };

export function playChart(match: Match, level: NoteLevel): Chart {
  const { view } = match;
  const picture = (cell: number): CellPicture | null => {
    if (view.cells[cell] === 0) return null;
    if (!isRoom(view, cell)) return { tile: floorTile(view, cell), markers: [] };
    const visited = isVisited(view, cell);
    const markers = visited ? roomMarkers(view, cell) : unvisitedMarkers(view, cell, shownNote(match, cell, level));
    const mark = match.marks.get(cell);
    if (mark) markers.push({ frame: MARK_FRAMES[mark], x: -27, y: -25, badge: true });
    return { tile: visited ? floorTile(view, cell) : mouthTile(view, cell), markers };
  };
  return { grid: view, torchlit: true, picture, explain: (cell) => explainRoom(match, cell, level) };
}

function roomMarkers(view: View, room: number): Marker[] {
  const foe = foeAt(view, room);
  const roost = (view.known[room] & BATS) !== 0;
  const markers: Marker[] = foe ? foeMarkers(foe) : [];
  if (view.known[room] & WUMPUS) markers.push({ frame: 'bones' });
  if (roost) markers.push({ frame: 'token-bats', scale: 0.85 });
  const crowded = markers.length > 0 || view.heroes.some((hero) => hero.at === room);

  const clues = cluesAt(view, room).filter(warns);
  const scale = crowded ? 0.7 : [0.95, 0.8, 0.72][clues.length - 1];
  clues.forEach(({ kind, hazard, count }, index) => {
    const [x, y] = CLUE_PLACES[crowded ? 'rim' : 'open'][clues.length - 1][index];
    markers.push({ frame: `clue-${kind}`, x, y, scale, badge: crowded });
    if (hazard !== WUMPUS)
      markers.push({ frame: `count-${kind}-${count}`, x: x + 20 * scale, y: y + 15 * scale, badge: crowded });
  });
  return markers;
}

function unvisitedMarkers(view: View, room: number, note: Note | null): Marker[] {
  const trophy =
    view.wumpus === 'dead' && view.known[room] & WUMPUS ? [{ frame: 'item-trophy', x: 26, y: -20, scale: 0.65 }] : [];
  if (!note) return [{ frame: 'unknown' }, ...trophy];
  const { certain, maybe } = note;
  if (certain & PIT)
    return [{ frame: 'pit' }, { frame: 'note-danger', x: 31, y: -19, scale: 0.9 }, { frame: 'word-pit', y: 6 }];
  const words = HAZARDS.filter((hazard) => (certain | maybe) & hazard).map(
    (hazard) => HAZARD_NAMES[hazard].toLowerCase() + (certain & hazard ? '' : '-maybe'),
  );
  const sign = certain ? 'danger' : maybe ? 'maybe' : 'safe';
  const lift = Math.max(0, words.length - 1) * 10;
  return [
    { frame: `note-${sign}`, y: -3 - lift },
    ...(words.length > 0 ? words : ['safe']).map((word, line) => ({
      frame: `word-${word}`,
      y: 27 - lift + line * WORD_HEIGHT,
    })),
    ...trophy,
  ];
}
