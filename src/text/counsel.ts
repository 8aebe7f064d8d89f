import type { Counsel } from '../core/advise/counsel.ts';
import type { Hint } from '../core/advise/hint.ts';
import type { Bout } from '../core/advise/run-fights.ts';
import { isChestSealed } from '../core/view/floor.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import { printable } from '../settings/quote.ts';
import { biomeName } from './floors.ts';
import { pointAt, type Wording } from './reasons.ts';
import { witReward } from './sentries.ts';
import { listed, namesOfSpent, prizeFor, prizeName, theFoe } from './words.ts';

type CounselOf<About> = Counsel & { readonly about: About };

const WEIGH_FIGHTS = 'There is no more to work out for now. Weigh each monster’s prize against its cost.';
const WEIGH_SENTRY =
  'Before you think on, weigh the sentry: is its charm worth more than its cost and what outwitting it gives?';

const NUDGES: Record<Counsel['about'], string> = {
  fight: WEIGH_FIGHTS,
  drink: WEIGH_FIGHTS,
  flight: 'Is this the time for this fight? Running away is free.',
  sneak: 'There is no more to work out for now. Would sneaking past a monster be worth its Focus?',
  crown: 'Only the dragon is left. Could you beat it wearing another crown?',
  thing: 'Something within reach costs nothing to visit.',
  trade: 'You are hurt, and the stairs are won. What could your Focus buy?',
  stairs: 'Is anything left on this floor worth its price?',
  charm: 'Think of the floors still to come, and of the dragon: which charm would work most often?',
  door: 'Compare the guardians, and which prizes are paired so that you can win only one.',
  defeat: 'Is there any way left to win?',
};

export function nudgeCounsel(_view: View, counsel: Counsel): string {
  return 'why' in counsel && counsel.why === 'charm' ? WEIGH_SENTRY : NUDGES[counsel.about];
}

export function tellCounsel(view: View, { target }: Hint, counsel: Counsel, wording: Wording): string {
  const where = target === null ? '' : pointAt(view, [target], 'the ringed room', wording);
  switch (counsel.about) {
    case 'fight':
      return `Fight ${theFoe(counsel.foe)} in ${where}${tellWhy(view, counsel)}. ${tellBout(view, counsel.bout)}${tellInstead(counsel)}`;
    case 'drink':
      return `Drink a potion now, when it costs you no round. Then fight ${theFoe(counsel.foe)} in ${where}${tellWhy(view, counsel)}.`;
    case 'flight':
      return `Run away, which is free: ${tellFlight(view, counsel)}`;
    case 'sneak':
      return `Sneak past ${theFoe(counsel.foe)} in ${where} for ${counsel.focus} Focus: ${tellWhySneak(view, counsel)}.${tellInstead(counsel)}`;
    case 'crown':
      return `Take the ${printable(counsel.crown.boon.name)} for its points: you can still beat the dragon, with ${counsel.margin - 1} health to spare.`;
    case 'thing':
      if (counsel.kind === 'brazier')
        return `Light the brazier in ${where}: it takes ${view.run?.brazier} from the dragon’s strength.`;
      return isChestSealed(view)
        ? `Enter ${where}: the chest is sealed, but its room is safe.`
        : `Open the chest in ${where}: it offers a charm.`;
    case 'trade':
      return `Trade one Focus for ${counsel.health} health: that is more than your skill would save with it.`;
    case 'stairs':
      if (counsel.spared.length === 0) return 'Take the stairs: nothing more on this floor is worth its price.';
      return `Take the stairs: ${listed(counsel.spared.map(theFoe))} would cost more than you would win.`;
    case 'charm':
      return tellCharm(counsel);
    case 'door':
      return tellDoor(view, counsel);
    case 'defeat':
      return 'No monster within reach can be beaten as you are, and no step of up to three clues is left. You may resign.';
  }
}

function tellWhy(view: View, { foe, why }: CounselOf<'fight' | 'drink'>): string {
  const prize = foe.prize ? prizeFor(heroOnTurn(view), foe.prize) : null;
  if (why === 'victory') return ', with all that you have';
  if (why === 'charm' && foe.stake)
    return `: by a rough reckoning its ${printable(foe.stake.charm.name)} is worth more than the fight and what outwitting it gives, ${witReward(foe.stake, heroOnTurn(view))}`;
  if (why === 'stairs') return ` for the stairs${prize ? ` and ${prize}` : ''}`;
  return why === 'prize' && prize ? `: ${prize} is worth the price` : ': it is the best price for a clue and a way on';
}

function tellWhySneak(view: View, { foe, saving }: CounselOf<'sneak'>): string {
  if (saving === null) return 'you can win no fight within reach, and this opens a way on';
  if (foe.ransom)
    return `once cornered it yields ${prizeFor(heroOnTurn(view), foe.ransom)} with no fight, which by a rough reckoning is ${saving} health better than fighting for its prize`;
  return `its clue lets you think on, and cornering it would save about ${saving} health on the best way to fight it now`;
}

function tellSpending(view: View, bout: Bout): string {
  const hero = heroOnTurn(view);
  const [focus, arrows, potions] = [hero.focus - bout.focus, hero.arrows - bout.arrows, hero.potions - bout.potions];
  const parts = namesOfSpent({ arrows, focus, potions });
  return `${bout.health} health left${parts.length > 0 ? `, spending ${listed(parts)}` : ''}`;
}

function tellBout(view: View, bout: Bout): string {
  return `You can win with ${tellSpending(view, bout)}.`;
}

function tellInstead({ instead }: CounselOf<'fight' | 'drink' | 'sneak'>): string {
  return instead?.prize ? ` You give up ${prizeName(instead.prize)} from ${theFoe(instead)}, its pair.` : '';
}

function tellFlight(view: View, { foe, bout }: CounselOf<'flight'>): string {
  if (!bout) return `you cannot beat ${theFoe(foe)} as you are.`;
  const price = `You would win with ${tellSpending(view, bout)}`;
  if (foe.role === 'sentry')
    return `the floor can be solved round a sentry${foe.stake ? `, which gives ${witReward(foe.stake, heroOnTurn(view))}` : ''}. ${price}.`;
  return `this fight can wait. ${price}, but there is a better move on the floor first.`;
}

function tellCharm({ charm, worth }: CounselOf<'charm'>): string {
  const [best, next] = worth.toSorted((a, b) => b - a);
  const against = next === undefined ? '' : `, against ${next} for the next best`;
  return `Take the ${printable(charm.name)}: by a rough reckoning it saves ${best} health over the rest of the run${against}.`;
}

function tellDoor(view: View, { door, tolls }: CounselOf<'door'>): string {
  const index = view.floor?.doors.indexOf(door) ?? 0;
  const [toll, others] = [tolls[index], tolls.filter((other, place) => place !== index && other !== null) as number[]];
  const take = `Take the door to the ${biomeName(door.biome)}`;
  if (toll === null || others.length === 0) return `${take}: its guardian is the easier to hurt.`;
  const costs = `its guardian, ${theFoe(door.guardian)}, would cost ${toll} health now, against ${Math.min(...others)}`;
  if (toll < Math.min(...others)) return `${take}: ${costs}.`;
  if (door.either.length === 0) return `${take}: ${costs}, and its prizes are no worse.`;
  return `${take}: ${costs}, but you lose no more by its pair, ${door.either.map(prizeName).join(' or ')}.`;
}

/** After a loss or a slip: what could have been done instead. */
export function tellMissedCounsel(counsel: Counsel, where: string): string {
  switch (counsel.about) {
    case 'fight':
    case 'drink':
      return `You could have beaten ${theFoe(counsel.foe)} in ${where}.`;
    case 'flight':
      return `${counsel.bout ? 'You' : 'By then that fight could not be won, but you'} could have run away from ${theFoe(counsel.foe)} at no cost.`;
    case 'sneak':
      return `You could have sneaked past ${theFoe(counsel.foe)} in ${where}.`;
    case 'crown':
      return `You could have beaten the dragon, even wearing the ${printable(counsel.crown.boon.name)}.`;
    case 'thing':
      return `The ${counsel.kind} in ${where} was safe to visit.`;
    case 'trade':
    case 'stairs':
      return 'You could have taken the stairs.';
    case 'charm':
    case 'door':
      return `You had a ${counsel.about} to choose.`;
    case 'defeat':
      return 'By then no monster within reach could be beaten.';
  }
}
