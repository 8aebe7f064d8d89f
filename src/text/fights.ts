import { fullHealing } from '../core/advise/battle.ts';
import type { Hint, ReasonOf } from '../core/advise/hint.ts';
import type { Power } from '../core/rules/powers.ts';
import type { Fighter } from '../core/rules/round.ts';
import type { Foe } from '../core/rules/scenario.ts';
import { battleAt } from '../core/view/foes.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import { dragonOutcome, drinkingFirst, type Fight, isWin, type Price, priceWithoutShove } from '../play/fights.ts';
import { charmsNotForecast, charmsUnsettled } from '../play/uncounted.ts';
import { printable } from '../settings/quote.ts';
import { tellRooms, type Wording } from './reasons.ts';
import { ACTION_NAMES, count, listed, namesOfSpent, prizeFor, theFoe } from './words.ts';

/** `costs 12 health` */
export function tellCost({ cost, damage, isDeadly = true }: Fight & { readonly isDeadly?: boolean }): string {
  if (cost !== null) return cost === 0 ? 'costs no health' : `costs ${cost} health`;
  return damage === null
    ? 'cannot be beaten with Hit and Guard'
    : `would cost ${damage} health with Hit and Guard alone${isDeadly ? ', which would kill you' : ''}`;
}

/** `2 arrows and 3 Focus` */
export function tellSpent(way: Price): string {
  return namesOfSpent(way).join(' and ') || '0 Focus';
}

/** Follows a cost in health: ` (6 by Blood Price)`, or nothing. */
export function tellPaid({ cost, paid }: Price): string {
  return paid ? ` (${paid === cost ? 'all' : paid} by Blood Price)` : '';
}

/** `4 with 6 Focus`. The figure is all the health that it takes. */
export function tellWay(way: Price): string {
  const spent = way.focus > 0 || way.arrows || !way.paid ? [tellSpent(way)] : [];
  return `${way.cost} with ${[...spent, ...(way.paid ? ['Blood Price'] : [])].join(' and ')}`;
}

/** Follows the cost with Hit and Guard: `, or 4 with 6 Focus`, or nothing. */
export function tellCheaper(way: Price | null): string {
  return way ? `, or ${tellWay(way)}` : '';
}

/** Why a fight that a Hit would end by a shove is so cheap, and what saving the shove costs. Empty for any other. */
export function tellShove(view: View, room: number): string {
  if (battleAt(view, room).edges.shove === 0) return '';
  const way = priceWithoutShove(view, room);
  return `A Hit uses this floor’s one shove. ${way ? `Saving it costs ${tellWay(way)}.` : 'Nothing else wins.'}`;
}

export function tellHealing({ maxHealth }: Fighter): string {
  return `Heals ${fullHealing(maxHealth)}`;
}

export function tellFinish(health: number, verb = 'can win'): string {
  return `you ${verb} ${health > 0 ? `with ${health} health left` : 'at the cost of your life'}`;
}

export function tellPurpose(view: View, { foe, purpose }: ReasonOf<'fight' | 'drink'>): string {
  if (purpose === 'passage') return ', which blocks the way';
  return foe.prize ? ` for ${prizeFor(heroOnTurn(view), foe.prize)}` : '';
}

/** A sentence to follow the advice to fight, or nothing. */
export function tellOutlook(view: View, { foe, purpose, unsure }: ReasonOf<'fight' | 'drink'>): string {
  if (unsure) {
    return ` The hints are not sure that this leads to a win: there are too many monsters to try every order.`;
  }
  const isOnTheWay = purpose === 'victory' && !foe.victory && view.finalFoe && view.rules.blows !== 'traded';
  return isOnTheWay ? ` This leads to a sure win over ${theFoe(view.finalFoe)}.` : '';
}

export function tellOutmatched(view: View, reason: ReasonOf<'outmatched'>, wording: Wording): string {
  const { foe, missing, damage, first } = reason;
  const why =
    missing.length > 0
      ? `${theFoe(foe)} kills anyone who lacks the ${listed(missing)}`
      : tellShortfall(view, foe, damage);
  return `Run away: ${why}. ${tellErrand(view, first, wording)}`;
}

export function tellPostponed(view: View, reason: ReasonOf<'postpone'>, wording: Wording): string {
  const { foe, first, line, spoils } = reason;
  const hero = heroOnTurn(view);
  const spent = namesOfSpent({ arrows: hero.arrows - line.arrows, potions: hero.potions - line.potions });
  const price =
    line.health === hero.health && spent.length === 0
      ? 'cost no health, but it can wait'
      : `take you from ${hero.health} health to ${line.health}${spent.length > 0 ? ` and use ${spent.join(' and ')}` : ''}`;
  const loss = spoils ? ', and lose you a sure win' : '';
  const otherwise = spoils ? '' : ` To fight now anyway, open with ${ACTION_NAMES[line.actions[0]]}.`;
  return `Run away, which is free: beating ${theFoe(foe)} now would ${price}${loss}. ${tellErrand(view, first, wording)}${otherwise}`;
}

export function tellHopeless(view: View, reason: ReasonOf<'hopeless'>): string {
  const { cause, damage } = reason;
  const foe = view.battle?.foe ?? view.finalFoe;
  let why = 'there is no way to win in sight';
  if (foe && cause === 'battle') why = tellShortfall(view, foe, damage);
  if (foe && cause === 'fights') why = `no order of fights leaves you able to beat ${theFoe(foe)}`;
  // With no hazards nothing is left to chance, so a game that is not fair was lost before its first move.
  if (view.wumpus === 'none' && !view.fair) return `Resign: this match cannot be won, however it is played, as ${why}.`;
  const hasMoved = view.battle
    ? view.battle.round > 0
    : view.sightings.length > view.heroes.length || view.misses.length > 0;
  return `Resign${hasMoved ? ', or undo some moves' : ''}: ${why}.`;
}

function tellShortfall(view: View, foe: Foe, damage: number | null): string {
  if (damage === null) return `you cannot do ${theFoe(foe)} enough harm to beat it`;
  const { health, maxHealth, potions } = heroOnTurn(view);
  const cost = `beating ${theFoe(foe)} would cost at least ${damage} health`;
  const short = damage + 1 - health - potions * fullHealing(maxHealth);
  if (short <= 0) return `${cost}, and with ${health} left you cannot drink your potions in time`;
  return `${cost}, and with ${health} left${potions > 0 ? ` and ${count(potions, 'potion')}` : ''} you are ${short} short of surviving it`;
}

/** What to do after running away, and why. */
function tellErrand(view: View, { reason, target }: Hint, { coordinates = true }: Wording): string {
  switch (reason.kind) {
    case 'safe':
      return 'First search the rooms that are safe: that costs nothing, and may show a better fight.';
    case 'drink':
      return 'First drink a potion: outside battle that costs no round.';
    case 'fight': {
      const finish = tellFinish(reason.health);
      if (target === heroOnTurn(view).at) return `Then come back and start afresh: ${finish}.`;
      const where = coordinates && target !== null ? ` in ${tellRooms(view, [target])}` : '';
      return `First fight ${theFoe(reason.foe)}${where}${tellPurpose(view, reason)}: ${finish}.${tellOutlook(view, reason)}`;
    }
    case 'shot':
    case 'trophy':
      return 'First win the Wumpus’s prize, which makes every fight easier.';
    case 'hopeless':
      return 'No other way to win is in sight either.';
    default:
      return 'Try another way first, though none is proven safe.';
  }
}

/** Finishes "If you met it now:". */
export function tellDragonMargin(margin: number | null, isBrief = false): string {
  if (margin === null) return 'you could not hurt it';
  if (margin === 1) return 'just enough health';
  return isWin(margin)
    ? `${margin - 1} health ${isBrief ? 'to spare' : 'more than needed'}`
    : `${1 - margin} health short`;
}

/** The same on one short line. */
export function labelDragonMargin(margin: number | null): string {
  return margin === null ? 'no way to win' : tellDragonMargin(margin, true).replace(' health', '');
}

/** The forecast in the dragon's battle. It is the same figure as outside. */
export function tellFromHere(margin: number | null): string {
  if (margin === null) return `From here: ${tellDragonMargin(margin)}`;
  if (margin === 1) return 'From here: a win, with just enough health';
  return isWin(margin)
    ? `From here: a win, with ${margin - 1} health more than needed`
    : `From here: a win needs ${1 - margin} more health now`;
}

/** Why the forecast may move on reaching the lair, or as its rooms are opened. Empty if it will not. */
export function tellUncounted(view: View): string {
  const names = (charms: readonly Power[]): string => listed(charms.map(({ name }) => printable(name)));
  const [above, { more, less }] = [charmsNotForecast(view), charmsUnsettled(view)];
  return [
    above.length > 0 && `Not yet counted: ${names(above)}.`,
    more.length > 0 && `${names(more)} may add more as you chart.`,
    less.length > 0 && `${names(less)} will add less as you open rooms.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** How the forecast comes to be more than the hero's health. Empty where it counts no potion that is kept. */
export function tellKeptPotions(view: View): string {
  const kept = dragonOutcome(view)?.kept;
  if (!kept) return '';
  return `Counts ${count(kept, 'spare potion')} as ${kept * fullHealing(heroOnTurn(view).maxHealth)} health.`;
}

/** What must be drunk outside the dragon's battle for its forecast to hold. Empty where that is nothing. */
export function tellDrinkingFirst(view: View): string {
  const first = drinkingFirst(view);
  if (!first) return '';
  const deed = `${view.battle ? 'Run away and drink' : 'Drink'} ${count(first.drinks, 'potion')} first`;
  const loss = first.makesWin ? 'you cannot win' : `the forecast falls by ${first.gain}`;
  return `${deed}, or ${loss}: in battle a potion costs a round.`;
}

export function tellBestDragonMargin(margin: number): string {
  const rest = isWin(margin) ? '' : ', before new prizes';
  return `With every pit and brazier: ${tellDragonMargin(margin)}${rest}`;
}
