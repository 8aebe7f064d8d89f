import marks from '../../../../assets/baked/floor/marks.json';
import { cluesAt } from '../../../core/view/clues.ts';
import { foeRooms, isJoined, thingAt, veiledClues } from '../../../core/view/floor.ts';
import { foeAt, type View } from '../../../core/view/view.ts';
import { dragonMargin, type FightInRoom, fightAt, isFinale } from '../../../play/fights.ts';
import { pictureKind } from '../../art.ts';
import { moved } from '../chart.ts';
import { plateOf } from './clueParts.ts';
import { figure, type Part, type Sign, SPRITES } from './pieces.ts';
import { stakeParts } from './sentryParts.ts';

export const COST_BADGE_Y = 31;
const PILL: Sign = { radius: 15, halfLength: 19 };
const RIBBON: Sign = { radius: 15, halfLength: 36 };

export function canFightOut(view: View, room: number): boolean {
  const fight = isJoined(view, room) ? fightAt(view, room) : null;
  return fight !== null && fight.cost !== null && !isFinale(view, fight.foe);
}

export function costBadge(pill: string, cost: number, layer: Part['layer']): Part[] {
  const sign = { ...PILL, isCost: pill !== 'pill-focus' };
  return [{ frame: pill, layer, sign }, ...figure('cost', cost ? `−${cost}` : '0', layer)];
}

/** For a fight that would kill: the health that it would take, if any amount would do. */
function deadlyBadge(damage: number | null): Part[] {
  const layer = 'badges';
  const pill: Part = { frame: 'pill-deadly', layer, sign: PILL };
  if (damage === null) return [pill, { frame: 'skull', layer }];
  const digits = moved(figure('digit', `−${damage}`, layer), { x: 10, scale: damage < 100 ? 0.54 : 0.43 });
  return [pill, { frame: 'skull', layer, x: -22, scale: 0.66 }, ...digits];
}

/** For a fight that takes more than Hit and Guard, and can be won with what the hero holds. */
function dearBadge(damage: number | null): Part[] {
  const layer = 'badges';
  const digits = moved(figure('digit', damage === null ? '?' : `−${damage}`, layer), { scale: 0.6 });
  return [{ frame: 'pill-deadly', layer, sign: PILL }, ...digits];
}

/** The forecast's own figure: the health to spare, or the health lacking. */
function forecastBadge(margin: number | null): Part[] {
  if (margin === null) return deadlyBadge(null);
  const layer = 'badges';
  const health = `${Math.abs(margin - 1)}`;
  return [
    { frame: margin > 0 ? 'ribbon-spare' : 'ribbon-short', layer, sign: RIBBON },
    ...moved(figure('stark', health, layer), { x: -28, scale: health.length < 3 ? 0.6 : 0.44 }),
  ];
}

function badgeOf(view: View, { foe, cost, damage, isDeadly }: FightInRoom): Part[] {
  if (isFinale(view, foe)) return forecastBadge(dragonMargin(view));
  if (cost !== null) return costBadge('pill', cost, 'badges');
  return isDeadly ? deadlyBadge(damage) : dearBadge(damage);
}

export function foeParts(view: View, fight: FightInRoom): Part[] {
  const { room, foe } = fight;
  const { kind, prize, role, stake, trait, victory } = foe;
  const isOnStairs = thingAt(view, room) !== undefined;
  const motion = stake ? 'slink' : role === 'paired' ? 'flee' : 'fall';
  const body: Part[] = [{ sheet: SPRITES, frame: `token-${pictureKind(kind, 'orc')}`, layer: 'things', scale: 1.04 }];
  if (role === 'sentry' || role === 'paired') body.unshift({ frame: `ring-${role}`, layer: 'things', scale: 1.04 });

  const worn: Part[] = [];
  const wear = (frame: string, x: number, y: number): void =>
    void worn.push({ frame, layer: 'badges', x, y, scale: 0.88 });
  if (prize) worn.push({ sheet: SPRITES, frame: `item-${prize.kind}`, layer: 'badges', x: 28, y: -27, scale: 0.76 });
  if (stake) worn.push(...stakeParts(stake));
  else if (role === 'sentry') wear('badge-sentry', 28, -28);
  // A pit-fed monster's count stands for its trait.
  const shown = cluesAt(view, room);
  if (trait && !shown.some((clue) => clue.kind === 'hunger')) {
    const frame = `badge-${trait.id}` in marks.frames ? `badge-${trait.id}` : 'badge-trait';
    wear(frame, shown.length > 0 ? 0 : -29, shown.length > 0 ? -35 : -28);
  }
  for (const clue of veiledClues(view, room).slice(0, 1)) {
    const plate: Part[] = [{ frame: plateOf('plate', clue.kind), layer: 'badges' }, ...figure('digit', '?', 'badges')];
    worn.push(...moved(plate, { x: 32, y: 6, scale: 0.38 }));
  }
  const size = victory ? 1.2 : isOnStairs ? 0.86 : 1;
  return [
    ...moved(body, { y: -6, scale: size }).map((part): Part => ({ ...part, motion })),
    ...worn,
    ...moved(badgeOf(view, fight), { y: COST_BADGE_Y }),
  ];
}

/** The monster that would flee if this one fell. */
export function partnerOf(view: View, room: number): number | undefined {
  const pair = foeRooms(view).filter((at) => foeAt(view, at)?.role === 'paired');
  return pair.includes(room) ? pair.find((at) => at !== room) : undefined;
}
