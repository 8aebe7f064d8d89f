import marks from '../../../../assets/baked/floor/marks.json';
import type { Power } from '../../../core/rules/powers.ts';
import { prizeGain } from '../../../core/rules/prizes.ts';
import type { Prize } from '../../../core/rules/scenario.ts';
import { cluesAt } from '../../../core/view/clues.ts';
import { isJoined, thingAt } from '../../../core/view/floor.ts';
import { isCornered } from '../../../core/view/stealth.ts';
import { heroOnTurn, type View } from '../../../core/view/view.ts';
import { dragonMargin, type FightInRoom, isFinale, isWin } from '../../../play/fights.ts';
import { pictureKind } from '../../art.ts';
import { moved } from '../chart.ts';
import { FLANKS, isSideClue } from './clueParts.ts';
import { figure, type Part, type Sign, SPRITES } from './pieces.ts';
import { gemParts, stakeParts } from './sentryParts.ts';
import { NET, standsAside } from './stealthParts.ts';

const PILL: Sign = { radius: 15, halfLength: 19 };
/** Where a monster shrinks to, beside its clue. */
const ASIDE = { x: 28, y: 6, scale: 0.58 };
/** The opacity of a prize that the hero has no room for, and of the cost of a fight that cannot be started yet. */
const DIMMED = { prize: 0.4, badge: 0.8 };
const PRIZE = {
  usual: { x: 33, y: -27, scale: 0.64 },
  aside: { x: 29, y: -28, scale: 0.6 },
  underClue: { x: -15, y: 37, scale: 0.5 },
};
const RIBBON: Sign = { radius: 15, halfLength: 36 };

/** The cost keeps below the monster's chin, and so follows one that stands aside. */
export function costSpot(view: View, room: number): { x: number; y: number; scale: number } {
  return standsAside(view, room) ? { x: 22, y: 35, scale: 0.72 } : { x: 0, y: 34, scale: 0.88 };
}

export function costBadge(pill: string, cost: number, layer: Part['layer']): Part[] {
  const sign: Sign = { ...PILL, deed: 'cost' };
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
  const ribbon: Part[] = [
    { frame: isWin(margin) ? 'ribbon-spare' : 'ribbon-short', layer, sign: RIBBON },
    ...moved(figure('stark', health, layer), { x: -28, scale: health.length < 3 ? 0.6 : 0.44 }),
  ];
  // It keeps within the walls of its room.
  return moved(ribbon, { scale: 0.95 });
}

function badgeOf(view: View, { room, foe, cost, damage, isDeadly }: FightInRoom): Part[] {
  if (isFinale(view, foe)) return forecastBadge(dragonMargin(view));
  if (cost !== null) return costBadge(isCornered(view, room) ? 'pill-cornered' : 'pill', cost, 'badges');
  return isDeadly ? deadlyBadge(damage) : dearBadge(damage);
}

function bodyParts(view: View, { room, foe: { kind, role, stake, victory } }: FightInRoom): Part[] {
  const motion = stake ? 'slink' : role === 'paired' ? 'flee' : 'fall';
  const part = { layer: 'things', scale: 1.04, motion } as const;
  const body: Part[] = [{ ...part, sheet: SPRITES, frame: `token-${pictureKind(kind, 'orc')}` }];
  if (role === 'sentry' || role === 'paired') body.unshift({ ...part, frame: `ring-${role}` });
  if (standsAside(view, room)) return moved(body, ASIDE);
  if (!isCornered(view, room)) return moved(body, { y: -5, scale: victory ? 1.2 : thingAt(view, room) ? 0.86 : 1 });
  const cowering = moved(body, { y: -3, scale: 0.8 }).map((part) => ({ ...part, turn: -0.3 }));
  return [...cowering, { ...NET, y: -2 }];
}

function traitFrame({ id }: Power): string {
  return `badge-${id}` in marks.frames ? `badge-${id}` : 'badge-trait';
}

function spentLook(view: View, prize: Prize): Pick<Part, 'alpha'> {
  return prize.upTo !== undefined && prizeGain(heroOnTurn(view), prize) === 0 ? { alpha: DIMMED.prize } : {};
}

function wornParts(view: View, { room, foe: { prize, ransom, role, stake, trait } }: FightInRoom): Part[] {
  const layer = 'badges';
  const isAside = standsAside(view, room);
  const corners = cluesAt(view, room).filter(isSideClue);
  const worn: Part[] = [];
  if (prize) {
    const spot = !isAside ? PRIZE.usual : corners.length > 0 ? PRIZE.underClue : PRIZE.aside;
    if (isAside && ransom) worn.push(...moved(gemParts({ focus: 0, prize: ransom }, spentLook(view, ransom)), spot));
    else worn.push({ sheet: SPRITES, frame: `item-${prize.kind}`, layer, ...spot, ...spentLook(view, prize) });
  }
  if (stake) worn.push(...stakeParts(stake, stake.prize ? spentLook(view, stake.prize) : {}));
  else if (role === 'sentry') worn.push({ frame: 'badge-sentry', layer, x: 28, y: -28, scale: 0.88 });
  // A pit-fed monster's count stands for its trait.
  if (trait && !corners.some(({ kind }) => kind === 'hunger')) {
    const spot = isAside ? { x: -35, y: 34 } : FLANKS[Math.min(1, corners.length)];
    worn.push({ frame: traitFrame(trait), layer, ...spot, scale: 0.72, isDetail: !isJoined(view, room) });
  }
  return worn;
}

export function foeParts(view: View, fight: FightInRoom): Part[] {
  const badge = moved(badgeOf(view, fight), costSpot(view, fight.room));
  // The dragon's badge is its forecast, which counts from the start.
  const isFar = !isJoined(view, fight.room) && !isFinale(view, fight.foe);
  const shown = isFar ? badge.map((part) => ({ ...part, alpha: DIMMED.badge })) : badge;
  return [...bodyParts(view, fight), ...wornParts(view, fight), ...shown];
}
