import { missingRelics } from '../core/rules/round.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';
import { theFoe } from './words.ts';

/** Whether the no-guess guarantee holds, said before the first move. */
export function tellPromise({ mode, settings, view }: Match): string {
  if (view.wumpus === 'none') {
    if (!view.fair) return 'This match cannot be won.';
    const par = mode.par?.(settings);
    return par === undefined ? 'This match can be won.' : `${tellLevel({ mode, settings })}. Par is ${par} health.`;
  }
  if (view.fair && view.heroes.length > 1) return 'This cave is fair: either hunter could win it alone, with no guess.';
  if (view.fair) return 'This cave is fair: reasoning wins it, with no guess needed.';
  return settings.fair
    ? 'No fair cave was found for these settings, so this one is wild: you may have to guess.'
    : 'This cave is wild: you may have to guess.';
}

/** What sets one game of a mode apart from another in a list of results. */
export function tellLevel({ mode, settings }: Pick<Match, 'mode' | 'settings'>): string {
  return mode.nameLevel(mode.level(settings));
}

export function tellObjective(view: View): string {
  const { finalFoe } = view;
  if (!finalFoe) return view.heroes.length > 1 ? 'Be the first to shoot the Wumpus' : 'Find the Wumpus and shoot it';
  if (finalFoe.demands.length === 0) return `Defeat ${theFoe(finalFoe)}`;
  const missing = missingRelics(heroOnTurn(view), finalFoe);
  let dragonMet = false;
  for (const foe of view.met.values()) {
    const relic = missing.find((wanted) => wanted === foe.prize?.kind);
    if (relic) return `Win the ${relic} from ${theFoe(foe)}`;
    dragonMet ||= foe.victory !== null;
  }
  if (missing.length > 0) return `Find the ${missing.join(' and the ')}`;
  return dragonMet ? 'Slay the dragon' : 'Find the dragon and slay it';
}
