import charms from '../../../../assets/baked/charms.json';
import type { Stake } from '../../../core/rules/scenario.ts';
import { sentryWatch } from '../../../core/view/sentries.ts';
import type { View } from '../../../core/view/view.ts';
import { moved } from '../chart.ts';
import { CHARMS, figure, type Part, type Piece, placed, SPRITES } from './pieces.ts';

/** The corner that no pencil mark, pool's count or hint's letter uses. */
const EYE: Part = { frame: 'watched', layer: 'badges', motion: 'pop', x: -26, y: 31, alpha: 0.85 };
const LAST_EYE: Part = { ...EYE, frame: 'watched-last', motion: 'kindle', x: -22, y: 30, scale: 1.35, alpha: 1 };

/** A blue gem always holds what wit would win: so much Focus, or a prize. */
export function gemParts({ focus, prize }: Omit<Stake, 'charm'>, prizeLook: Pick<Part, 'alpha'>): Part[] {
  const layer = 'badges';
  const gem: Part = { frame: 'focus-offer', layer };
  if (!prize) return [gem, ...moved(figure('stark', `${focus}`, layer), { scale: focus < 10 ? 0.5 : 0.3 })];
  return [
    { ...gem, x: 3, y: -6, scale: 1.7 },
    { sheet: SPRITES, frame: `item-${prize.kind}`, layer, x: 3, y: -6, scale: 0.72, ...prizeLook },
  ];
}

/** What a sentry wears: its charm where others have a prize, and its gem. Both keep to the corners, clear of its face. */
export function stakeParts(stake: Stake, prizeLook: Pick<Part, 'alpha'> = {}): Part[] {
  const layer = 'badges';
  const { id } = stake.charm;
  const frame = `charm-${id}` in charms.frames ? `charm-${id}` : 'charm-unknown';
  const charm: Part[] = [
    { frame: 'charm-setting', layer, motion: 'slink' },
    { sheet: CHARMS, frame, layer, motion: 'slink', scale: 0.6 },
  ];
  const gemSpot = stake.prize ? { x: -35, y: -26, scale: 0.72 } : { x: -32, y: -30 };
  return [...moved(charm, { x: 32, y: -31, scale: 0.76 }), ...moved(gemParts(stake, prizeLook), gemSpot)];
}

/** An eye on each room that stands between the hero and outwitting the sentry. */
export function watchPieces(view: View): Piece[] {
  const rooms = sentryWatch(view);
  const parts: Part[] = rooms.length > 1 ? [EYE] : [{ frame: 'last-watch', layer: 'tints' }, LAST_EYE];
  return rooms.flatMap((room) => placed(view, room, parts));
}
