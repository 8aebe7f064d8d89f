import { DIRECTIONS } from '../../core/cave/grid.ts';
import type { Reveal } from '../../core/game.ts';
import { BATS, PIT, WUMPUS } from '../../core/rules/scenario.ts';
import { cluesAt, warns } from '../../core/view/clues.ts';
import { CLEARED, foeAt, type View } from '../../core/view/view.ts';
import { explainRevealed } from '../../text/legend.ts';
import { type CellPicture, type Chart, floorTile, foeMarkers, type Marker } from './chart.ts';
import { ASIDE, clueMarkers } from './clueMarkers.ts';
import { floorOffset, halfwayOut } from './layout.ts';
import type { Pointers } from './proofMarkers.ts';

const ROUTE_COLOURS = ['gold', 'blue'];
const DOTS_TO_EDGE = [0, 1 / 3, 2 / 3];

/** The whole cave, with the clues that were found, the route that each hero took, and the rooms that hindsight speaks of. */
export function revealChart(view: View, reveal: Reveal, pointers?: Pointers): Chart {
  const { cave, hazards, occupants, foes } = reveal;
  const picture = (cell: number): CellPicture => {
    const pointing = pointers?.get(cell) ?? [];
    const clues = cluesAt(view, cell).filter(warns);
    const markers = [...pointing.filter(({ badge }) => !badge), ...routeMarkers(view.trodden[cell], cave.cells[cell])];
    const shared = hazards[cell] & (PIT | WUMPUS);
    if (hazards[cell] & PIT) markers.push({ frame: 'pit' });
    if (hazards[cell] & WUMPUS)
      markers.push(view.wumpus === 'alive' ? { frame: 'token-wumpus', scale: 1.2 } : { frame: 'bones', scale: 1.3 });
    if (hazards[cell] & BATS)
      markers.push(shared ? { frame: 'token-bats', x: 26, y: -26, scale: 0.6 } : { frame: 'token-bats' });
    if (occupants[cell])
      markers.push(...(view.known[cell] & CLEARED ? [{ frame: 'bones' }] : foeMarkers(foes[occupants[cell] - 1])));
    if (!hazards[cell] && !foeAt(view, cell)) markers.push(...clueMarkers(clues, () => 'live'));
    view.heroes.forEach((hero, index) => {
      if (hero.start === cell) markers.push({ frame: 'word-start', y: 30, scale: 1.6, badge: true });
      if (hero.at === cell)
        markers.push({
          ...ASIDE,
          frame: `token-${hero.kind}`,
          x: index === 0 ? ASIDE.x : -ASIDE.x,
          scale: 0.8,
          badge: true,
        });
    });
    markers.push(...pointing.filter(({ badge }) => badge));
    return { tile: floorTile(cave, cell), markers };
  };
  // A wrapped cave is shown once, or each hero would appear many times.
  return { grid: { ...cave, wrap: false }, picture, explain: (cell) => explainRevealed(view, reveal, cell) };
}

function routeMarkers(trodden: number, cellByte: number): Marker[] {
  const markers: Marker[] = [];
  if (trodden === 0) return markers;
  const floor = floorOffset(cellByte);
  ROUTE_COLOURS.forEach((colour, player) => {
    for (const dir of DIRECTIONS.filter((exit) => trodden & (1 << (exit + 4 * player)))) {
      const edge = halfwayOut({ x: 0, y: 0 }, dir);
      for (const step of DOTS_TO_EDGE) {
        const share = step + 1 / 6;
        const [x, y] = [floor.x + (edge.x - floor.x) * share, floor.y + (edge.y - floor.y) * share];
        markers.push({ frame: `dot-${colour}`, x: x + 7 * player, y: y + 7 * player, scale: 1.25 });
      }
    }
  });
  return markers;
}
