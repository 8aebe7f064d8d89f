import { foeRooms, isSneakedPast } from '../../../core/view/floor.ts';
import { refusalOf } from '../../../core/view/options.ts';
import { watchedRooms } from '../../../core/view/sentries.ts';
import { isCornered, sneakPrice } from '../../../core/view/stealth.ts';
import { foeAt, type View } from '../../../core/view/view.ts';
import { moved } from '../chart.ts';
import { figure, type Part, type Piece, placed } from './pieces.ts';

/** Clear of the monster's prize, and of the clue above. */
const PILL = { x: -13, y: -46, scale: 0.78 };
/** Under another monster's cost. */
const LOW_PILL = { ...PILL, y: -38 };
/** In the corner opposite the sentry's eye, since a room may have both. */
const MARK: Part = { frame: 'net-mark', layer: 'badges', motion: 'pop', x: 28, y: 29 };

/** It lies under the monster, whose face must still be known. */
export const NET: Part = { frame: 'net', layer: 'walls', motion: 'cast', scale: 1.3 };

/** Its clue is being worked with, and so has the better part of the room. */
export function standsAside(view: View, room: number): boolean {
  return isSneakedPast(view, room) && !isCornered(view, room);
}

/** A small net on each room that is still to be settled before the monster is cornered. */
export function cornerMarks(view: View, room: number): Piece[] {
  return sneakPrice(view, room) === null ? [] : watchedRooms(view, room).flatMap((near) => placed(view, near, [MARK]));
}

export function sneakedMarks(view: View): Piece[] {
  return foeRooms(view).flatMap((room) => (isSneakedPast(view, room) ? cornerMarks(view, room) : []));
}

/** The price of sneaking past, where the hero could now and it would lead to more than a way through. */
export function sneakPill(view: View, room: number, isPoised: boolean): Part[] {
  if (refusalOf(view, { type: 'sneak', at: room }) || isCornered(view, room)) return [];
  const [layer, price] = ['guides', `${sneakPrice(view, room)}`] as const;
  const parts: Part[] = [
    { frame: isPoised ? 'pill-sneak-ready' : 'pill-sneak', layer, sign: { radius: 14, halfLength: 34, deed: 'sneak' } },
    ...moved(figure('stark', price, layer), { x: price.length < 2 ? 22 : 29, scale: 0.54 }),
  ];
  // After two digits it would stick out over the prize.
  if (price.length < 2) parts.push({ frame: 'focus', layer, x: 38, scale: 0.8 });
  return moved(parts, room >= view.cols && foeAt(view, room - view.cols) ? LOW_PILL : PILL);
}
