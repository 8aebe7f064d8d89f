import charms from '../../../../assets/baked/charms.json';
import type { Stake } from '../../../core/rules/scenario.ts';
import { sentryWatch } from '../../../core/view/sentries.ts';
import type { View } from '../../../core/view/view.ts';
import { moved } from '../chart.ts';
import { CHARMS, figure, type Part, type Piece, placed } from './pieces.ts';

/** The corner that no pencil mark, pool's count or hint's letter uses. */
const EYE: Part = { frame: 'watched', layer: 'badges', motion: 'pop', x: -26, y: 31, alpha: 0.85 };
const LAST_EYE: Part = { ...EYE, frame: 'watched-last', motion: 'kindle', x: -22, y: 30, scale: 1.35, alpha: 1 };

/** What a sentry wears: its charm where others have a prize, and its Focus. Both keep to the rim, clear of its face. */
export function stakeParts({ charm, focus }: Stake): Part[] {
  const layer = 'badges';
  const frame = `charm-${charm.id}` in charms.frames ? `charm-${charm.id}` : 'charm-unknown';
  const offer: Part[] = [
    { frame: 'focus-offer', layer },
    ...moved(figure('stark', `${focus}`, layer), { scale: focus < 10 ? 0.5 : 0.3 }),
  ];
  const prize: Part[] = [
    { frame: 'charm-setting', layer, motion: 'slink' },
    { sheet: CHARMS, frame, layer, motion: 'slink', scale: 0.6 },
  ];
  return [...moved(prize, { x: 32, y: -31, scale: 0.82 }), ...moved(offer, { x: -34, y: 7 })];
}

/** An eye on each room that stands between the hero and the sentry's Focus. */
export function watchPieces(view: View): Piece[] {
  const rooms = sentryWatch(view);
  const parts: Part[] = rooms.length > 1 ? [EYE] : [{ frame: 'last-watch', layer: 'tints' }, LAST_EYE];
  return rooms.flatMap((room) => placed(view, room, parts));
}
