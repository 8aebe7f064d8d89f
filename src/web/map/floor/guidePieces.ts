import { isRoom } from '../../../core/cave/grid.ts';
import { WUMPUS } from '../../../core/rules/scenario.ts';
import { cluesAt, cluesCounting } from '../../../core/view/clues.ts';
import { foeRooms, isFoothold, isHidden, isSneakedPast, partnerOf, veiledClues } from '../../../core/view/floor.ts';
import { livingHazards, type View } from '../../../core/view/view.ts';
import { fightAt } from '../../../play/fights.ts';
import { moved } from '../chart.ts';
import type { Pointer, Pointers } from '../proofMarkers.ts';
import { isSideClue } from './clueParts.ts';
import { costBadge, costSpot } from './foeParts.ts';
import { type Part, type Piece, placed, SPRITES } from './pieces.ts';
import { cornerMarks, sneakPill } from './stealthParts.ts';

export interface Pointing {
  /** What a hint or hindsight speaks of. */
  readonly proof: Pointers;
  readonly pointed: number | null;
  readonly cursor?: number | null;
  /** The room whose cost badge the mouse is on. */
  readonly badge?: number | null;
  /** The monsters that a press on their cost would fight. */
  readonly ready?: readonly number[];
  /** The monster whose card is shown. */
  readonly studied?: number | null;
  /** The monster that one more press would sneak past. */
  readonly poised?: number | null;
  /** Only a fight or a sneak leads on, so each monster shows the price of both. */
  readonly isStalled?: boolean;
}

/** A lettered clue's room takes its letter's colour, unless the clue is only in its corner. */
function proofParts({ names, ...marker }: Pointer): Part[] {
  const part: Part = { ...marker, sheet: SPRITES, layer: marker.badge ? 'guides' : 'tints' };
  if (!names) return [part];
  return isSideClue(names)
    ? [{ ...part, x: 0, sign: { radius: 13 } }]
    : [{ frame: `halo-${names.index}`, layer: 'tints' }, part];
}

/** A room's first clue tints the rooms that it counts, and any other dots them. A pool answers from all of its rooms. */
function countedPieces(view: View, room: number): Piece[] {
  const pool = cluesCounting(view, room, livingHazards(view)).filter(({ kind }) => kind === 'pool');
  const own = [...veiledClues(view, room), ...cluesAt(view, room)]
    .filter(({ kind, hazard }) => kind !== 'pool' && hazard & livingHazards(view))
    .sort((a, b) => (a.hazard & WUMPUS) - (b.hazard & WUMPUS));
  return [...own, ...pool].flatMap(({ rooms }, index) =>
    rooms.flatMap((counted) =>
      placed(view, counted, [
        { frame: index ? 'counted-too' : 'counted', layer: 'tints', alpha: isHidden(view, counted) ? 1 : 0.45 },
      ]),
    ),
  );
}

/** Gold on a cost always means that a press fights. */
function readyPieces(view: View, room: number, isOnBadge: boolean): Piece[] {
  const cost = fightAt(view, room)?.cost;
  if (typeof cost !== 'number') return [];
  const badge = moved(costBadge('pill-ready', cost, 'guides'), { scale: isOnBadge ? 1.15 : 1 });
  return placed(view, room, moved(badge, costSpot(view, room)));
}

function pointedPieces(view: View, room: number): Piece[] {
  const parts: Part[] = isFoothold(view, room) ? [] : [{ frame: 'hover', layer: 'tints' }];
  const partner = partnerOf(view, room);
  const framed = partner === undefined ? [] : placed(view, partner, [{ frame: 'partner', layer: 'tints' }]);
  return [...placed(view, room, parts), ...framed];
}

export function guidePieces(view: View, pointing: Pointing): Piece[] {
  const { proof, pointed, cursor = null, studied = null, badge, ready = [], poised, isStalled } = pointing;
  const pieces = [
    ...ready.flatMap((room) => readyPieces(view, room, room === badge)),
    ...[...proof].flatMap(([room, markers]) => placed(view, room, markers.flatMap(proofParts))),
  ];
  if (pointed !== null && isRoom(view, pointed)) {
    // A proof has the colours to itself.
    const isLettered = pieces.some(({ frame }) => frame.startsWith('scope-'));
    pieces.push(...(isLettered ? [] : countedPieces(view, pointed)), ...pointedPieces(view, pointed));
  }
  if (studied !== null && !isSneakedPast(view, studied)) pieces.push(...cornerMarks(view, studied));
  const priced = foeRooms(view).filter((room) => room === pointed || (isStalled && proof.size === 0));
  pieces.push(...priced.flatMap((room) => placed(view, room, sneakPill(view, room, room === poised))));
  if (cursor !== null) pieces.push(...placed(view, cursor, [{ frame: 'cursor', layer: 'guides' }]));
  return pieces;
}
