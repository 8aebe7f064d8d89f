import { isRoom } from '../../../core/cave/grid.ts';
import { WUMPUS } from '../../../core/rules/scenario.ts';
import { cluesAt, cluesCounting } from '../../../core/view/clues.ts';
import { isFoothold, isHidden, veiledClues } from '../../../core/view/floor.ts';
import { livingHazards, type View } from '../../../core/view/view.ts';
import { fightAt } from '../../../play/fights.ts';
import { moved } from '../chart.ts';
import type { Pointer, Pointers } from '../proofMarkers.ts';
import { isSideClue } from './clueParts.ts';
import { COST_BADGE_Y, canFightOut, costBadge, partnerOf } from './foeParts.ts';
import { type Part, type Piece, placed, SPRITES } from './pieces.ts';

export interface Pointing {
  /** What a hint or hindsight speaks of. */
  readonly proof: Pointers;
  readonly pointed: number | null;
  readonly cursor?: number | null;
  /** The room whose cost badge is lit. */
  readonly badge?: number | null;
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

/** What Focus would bring a monster's cost down to. On a sentry it would be mistaken for the Focus on offer. */
function focusParts(view: View, room: number): Part[] {
  const fight = fightAt(view, room);
  const cheaper = !fight?.foe.stake && fight?.withFocus;
  if (!cheaper) return [];
  const gem: Part = { frame: 'focus', layer: 'guides', x: -33 };
  return moved([...costBadge('pill-focus', cheaper.cost, 'guides'), gem], { y: -44, scale: 0.9 });
}

function pointedPieces(view: View, room: number, isOnBadge: boolean): Piece[] {
  const parts = focusParts(view, room);
  const cost = isOnBadge && canFightOut(view, room) ? fightAt(view, room)?.cost : null;
  if (typeof cost === 'number') {
    parts.push(...moved(costBadge('pill-ready', cost, 'guides'), { y: COST_BADGE_Y, scale: 1.15 }));
  }
  if (!isFoothold(view, room)) parts.push({ frame: 'hover', layer: 'tints' });
  const partner = partnerOf(view, room);
  const framed = partner === undefined ? [] : placed(view, partner, [{ frame: 'partner', layer: 'tints' }]);
  return [...placed(view, room, parts), ...framed];
}

export function guidePieces(view: View, { proof, pointed, cursor = null, badge }: Pointing): Piece[] {
  const pieces = [...proof].flatMap(([room, markers]) => placed(view, room, markers.flatMap(proofParts)));
  if (pointed !== null && isRoom(view, pointed)) {
    // A proof has the colours to itself.
    const isLettered = pieces.some(({ frame }) => frame.startsWith('scope-'));
    pieces.push(
      ...(isLettered ? [] : countedPieces(view, pointed)),
      ...pointedPieces(view, pointed, badge === pointed),
    );
  }
  if (cursor !== null) pieces.push(...placed(view, cursor, [{ frame: 'cursor', layer: 'guides' }]));
  return pieces;
}
