import type { Reveal } from '../../../core/game.ts';
import { PIT, WUMPUS } from '../../../core/rules/scenario.ts';
import { cluesAt } from '../../../core/view/clues.ts';
import {
  isCharted,
  isChestSealed,
  isDimmed,
  isHidden,
  isJoined,
  isPassable,
  roomsOf,
  shownClues,
  thingAt,
} from '../../../core/view/floor.ts';
import { type FloorView, foeAt, heroOnTurn, isVisited, type View } from '../../../core/view/view.ts';
import { fightAt } from '../../../play/fights.ts';
import type { Match } from '../../../play/match.ts';
import { pencilMarkAt } from '../../../play/pencil.ts';
import { pictureKind } from '../../art.ts';
import { cluesAndThing, cluesByFoe } from './clueParts.ts';
import { foeParts } from './foeParts.ts';
import { HERO_CORNER, type Part, type Piece, placed, SPRITES } from './pieces.ts';
import { watchPieces } from './sentryParts.ts';
import { sneakedMarks } from './stealthParts.ts';
import { type Light, terrainPieces } from './terrain.ts';

const WUMPUS_ALIVE: Part = { sheet: SPRITES, frame: 'token-wumpus', layer: 'things', scale: 1.1, motion: 'pop' };
const WUMPUS_DEAD: Part = { sheet: SPRITES, frame: 'bones', layer: 'things', scale: 1.25, motion: 'settle' };
const PIT_HOLE: Part = { frame: 'pit', layer: 'things', motion: 'crumble' };
const FLAG: Part = { frame: 'flag', layer: 'clues', x: 24, y: -21, motion: 'plant' };
const SLIP: Part = { frame: 'badge-slip', layer: 'badges', x: -28, y: -28, scale: 0.86, motion: 'pop' };
const SHOWN_SAFE: Part = { sheet: SPRITES, frame: 'note-safe', layer: 'things', scale: 1.25, motion: 'pop' };

function lightOf(view: View, room: number): Light {
  if (isPassable(view, room)) return 'visited';
  return isJoined(view, room) && !isCharted(view, room) ? 'joined' : 'far';
}

function thingParts(view: View, floor: FloorView, room: number): Part[] {
  const isReached = isVisited(view, room);
  switch (thingAt(view, room)?.kind) {
    case 'stairs':
      return [{ frame: 'stairs', layer: 'ground', motion: 'pop' }];
    case 'brazier':
      return [{ frame: isReached ? 'brazier-lit' : 'brazier-cold', layer: 'things', motion: 'kindle', scale: 1.1 }];
    case 'chest': {
      const isOpen = floor.charm !== null || view.choice?.of === 'charm';
      const state = isOpen ? 'opened' : isChestSealed(view) ? 'sealed' : 'closed';
      return [{ frame: `chest-${state}`, layer: 'things', motion: 'pop', scale: 1.12 }];
    }
    default:
      if (!(view.known[room] & WUMPUS)) return [];
      return [view.wumpus === 'alive' ? WUMPUS_ALIVE : WUMPUS_DEAD];
  }
}

function roomParts(match: Match, floor: FloorView, room: number, reveal: Reveal | null): Part[] {
  const { view } = match;
  const thing = thingParts(view, floor, room);
  const fight = fightAt(view, room);
  // The clues come last, so that no badge covers a number.
  const parts = fight
    ? [...thing, ...foeParts(view, fight), ...cluesByFoe(view, room)]
    : cluesAndThing(view, room, thing);

  const hasSlipped = floor.slips.includes(room);
  if (isCharted(view, room)) {
    // A pool's count may be in the flag's corner.
    const flag = cluesAt(view, room).length > 0 ? { ...FLAG, x: -22 } : FLAG;
    return [...parts, PIT_HOLE, hasSlipped ? SLIP : flag];
  }
  if (!isVisited(view, room)) {
    if (floor.carved.includes(room)) parts.push({ frame: 'tablet', layer: 'ground' });
    else if (hasSlipped) parts.push(...(thing.length > 0 ? [] : [SHOWN_SAFE]), SLIP);
  }
  const secret = reveal && isHidden(view, room) ? reveal.hazards[room] : 0;
  if (secret) return [...parts, { ...(secret & PIT ? PIT_HOLE : WUMPUS_ALIVE), alpha: 0.8 }];
  const mark = pencilMarkAt(match, room);
  return mark && !reveal ? [...parts, { frame: `pencil-${mark}`, layer: 'things', motion: 'pop' }] : parts;
}

function heroPieces(view: View): Piece[] {
  const { kind, at } = heroOnTurn(view);
  const frame = `token-${pictureKind(kind, 'knight')}`;
  const x = foeAt(view, at) ? -36 : HERO_CORNER.x;
  return placed(view, at, [{ sheet: SPRITES, frame, layer: 'hero', motion: 'hop', x, y: HERO_CORNER.y, scale: 0.48 }]);
}

/** All that a floor shows. With a `reveal`, also the hazards that were never found. */
export function floorPieces(match: Match, floor: FloorView, reveal: Reveal | null = null): Piece[] {
  const { view } = match;
  const drained = shownClues(view).flatMap((clue) => (clue.kind === 'pool' && isDimmed(view, clue) ? clue.rooms : []));
  return [
    ...terrainPieces(view, floor.biome, (room) => lightOf(view, room), drained),
    ...roomsOf(view).flatMap((room) => placed(view, room, roomParts(match, floor, room, reveal))),
    ...watchPieces(view),
    ...sneakedMarks(view),
    ...heroPieces(view),
  ];
}

/** In CSS pixels. A window that is narrower or lower has rooms too small for every badge. */
const ROOMY_WINDOW = 500;

export function isCramped({ width, height }: { readonly width: number; readonly height: number }): boolean {
  return Math.min(width, height) < ROOMY_WINDOW;
}

export function withoutDetails(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ isDetail }) => !isDetail);
}
