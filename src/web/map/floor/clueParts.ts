import marks from '../../../../assets/baked/floor/marks.json';
import { WUMPUS } from '../../../core/rules/scenario.ts';
import { type Clue, cluesAt } from '../../../core/view/clues.ts';
import { isCharted, isDimmed, isFoothold, thingAt } from '../../../core/view/floor.ts';
import { isVisited, type View } from '../../../core/view/view.ts';
import { moved } from '../chart.ts';
import { figure, type Part, type Sign } from './pieces.ts';
import { standsAside } from './stealthParts.ts';

const CORNERS = [
  { x: 25, y: -24, scale: 0.66 },
  { x: 26, y: 26, scale: 0.56 },
];
/** Beside a monster's face, for its counts and then its trait. Neither a prize nor a price comes there. */
export const FLANKS = [
  { x: -36, y: 4, scale: 0.46 },
  { x: 36, y: 6, scale: 0.46 },
];
const CORNERS_BY_A_FOE_ASIDE = [
  { x: 25, y: -31, scale: 0.52 },
  { x: -36, y: 28, scale: 0.42 },
];
/** Where a cornered monster wears its own clue, which has no more to tell. */
const WORN_CLUE = { x: -31, y: -31, scale: 0.38 };
const PAST_A_FOE = { x: -16, y: -13, scale: 0.8 };
/** Clear of a pit and its flag. */
const CORNERS_BY_A_PIT = [{ x: 31, y: -28, scale: 0.54 }];
const PLATE: Sign = { radius: 38 };
const MAKING_WAY = { x: -8, y: 8, scale: 0.86 };

/** The frame, or the draft's if a game file shows a kind of clue that no floor has. */
function plateOf(look: 'plate' | 'dimmed', kind: string): string {
  return `${look}-${kind}` in marks.frames ? `${look}-${kind}` : `${look}-draft`;
}

/** It goes in a corner, and leaves the middle to the room's own count of pits. */
export function isSideClue({ kind }: { readonly kind?: string }): boolean {
  return kind === 'pool' || kind === 'hunger' || kind === 'reek';
}

function clueParts(view: View, clue: Clue, isOnPale = isFoothold(view, clue.at)): Part[] {
  const { kind, count, hazard } = clue;
  const layer = isSideClue(clue) ? 'badges' : 'clues';
  const isFaint = isDimmed(view, clue) || (hazard === WUMPUS && count === 0);
  // Faint ink reads only on a pale floor.
  if (isFaint && isOnPale) {
    const parts: Part[] = [{ frame: plateOf('dimmed', kind), layer }, ...figure('faint', `${count}`, layer)];
    return parts.map((part) => ({ ...part, motion: 'settle', scale: 0.9 }));
  }
  // There is one Wumpus, so its clue needs no numeral.
  const sign: Part[] = hazard === WUMPUS && count ? [{ frame: 'fumes', layer }] : figure('digit', `${count}`, layer);
  const parts: Part[] = [{ frame: plateOf('plate', kind), layer, sign: PLATE }, ...sign];
  return parts.map((part) => ({ ...part, motion: 'pop', alpha: isFaint ? 0.5 : 1 }));
}

function inCorners(groups: readonly Part[][], corners: typeof CORNERS): Part[] {
  return groups.flatMap((parts, index) => moved(parts, corners[index % corners.length]));
}

/** A room's clues, and beside them whatever else it holds: that has the middle only where no clue needs it. */
export function cluesAndThing(view: View, room: number, thing: readonly Part[]): Part[] {
  // As in a cave, a room that shows a clue and no stench has none.
  const clues = cluesAt(view, room).filter(
    ({ hazard, count }, _, all) => hazard !== WUMPUS || count > 0 || (all.length === 1 && view.wumpus === 'alive'),
  );
  // Once their room has no more to tell, the stairs are what the player looks for.
  if (thingAt(view, room)?.kind === 'stairs' && isFoothold(view, room) && clues.every((clue) => isDimmed(view, clue))) {
    const spent = clues.map((clue) => clueParts(view, clue, false));
    return [...thing, ...inCorners(spent, CORNERS)];
  }
  const own = clues.filter((clue) => !isSideClue(clue)).map((clue) => clueParts(view, clue));
  const asides = [...clues.filter(isSideClue).map((clue) => clueParts(view, clue)), ...own.slice(1)];
  const isSilent = own.length === 0 && isVisited(view, room) && thing.length === 0;
  if (own.length > 0 && thing.length > 0) asides.unshift(thing.map((part) => ({ ...part, layer: 'badges' })));
  return [
    ...(own.length > 0 ? moved(own[0], asides.length > 0 ? MAKING_WAY : {}) : thing),
    ...(isSilent ? [{ frame: 'silent', layer: 'clues', y: 2 } as const] : []),
    ...inCorners(asides, isCharted(view, room) ? CORNERS_BY_A_PIT : CORNERS),
  ];
}

/** The clues in a living monster's room. Its own shows once the hero has sneaked past. */
export function cluesByFoe(view: View, room: number): Part[] {
  const clues = cluesAt(view, room);
  const own = clues.find((clue) => !isSideClue(clue));
  const asides = clues.filter((clue) => clue !== own).map((clue) => clueParts(view, clue));
  const parts = own ? clueParts(view, own) : [];
  if (standsAside(view, room)) return [...moved(parts, PAST_A_FOE), ...inCorners(asides, CORNERS_BY_A_FOE_ASIDE)];
  const worn = moved(parts, WORN_CLUE).map((part): Part => ({ ...part, layer: 'badges', alpha: 1 }));
  return [...worn, ...inCorners(asides, FLANKS)];
}
