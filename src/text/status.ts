import { PRESETS } from '../content/presets.ts';
import { missingRelics } from '../core/rules/round.ts';
import { areStairsWon } from '../core/view/floor.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';
import { biomeName } from './floors.ts';
import { count, listed, place, theFoe } from './words.ts';

/** Whether the no-guess guarantee holds, said before the first move. */
export function tellPromise({ mode, settings, view }: Match): string {
  if (view.floor)
    return `${biomeName(view.floor.biome)}: ${count(view.totals.pits, 'pit')} to chart, and no guess is ever needed.`;
  if (view.wumpus === 'none') {
    if (!view.fair) return 'This match cannot be won.';
    const par = mode.par?.(settings);
    return par === undefined ? 'This match can be won.' : `${tellLevel({ mode, settings })}. Par is ${par} health.`;
  }
  if (view.fair) {
    const promise =
      view.heroes.length > 1
        ? 'either hunter could win it alone, with no guess'
        : 'reasoning wins it, with no guess needed';
    return `This cave is fair: ${promise}.${tellDepthReached({ settings, view })}`;
  }
  return settings.fair
    ? 'No fair cave was found for these settings, so this one is wild: you may have to guess.'
    : 'This cave is wild: you may have to guess.';
}

/** How much thought the cave asks, in a few words. Null where that was not measured. */
export function tellDepth({ depth }: Pick<View, 'depth'>): string | null {
  if (!depth) return null;
  const { stalls, compared } = depth;
  if (stalls === 0) return 'no puzzles';
  if (compared === 0) return count(stalls, 'puzzle');
  return stalls === 1 ? '1 tough puzzle' : `${stalls} puzzles, ${compared} of them tough`;
}

function tellDepthReached({ settings, view }: Pick<Match, 'settings' | 'view'>): string {
  const { depth } = view;
  if (!depth || !settings.difficulty) return '';
  const usual = PRESETS[settings.difficulty].depth;
  const reached = ` Expect ${tellDepth(view)}.`;
  if (depth.stalls >= usual.stalls && depth.compared >= usual.compared) return reached;
  return `${reached} No deeper cave was found for these settings; ${settings.difficulty} aims for ${tellDepth({ depth: usual })}.`;
}

/** A sentence on where the landmarks lie, if there are any. */
export function tellLandmarks(view: View): string[] {
  const places = view.landmarks.map(({ room, holds }) => `the ${holds} at ${place(view, room)}`);
  return places.length > 0 ? [`Your map shows ${listed(places)}.`] : [];
}

/** What sets one game of a mode apart from another in a list of results. */
export function tellLevel({ mode, settings }: Pick<Match, 'mode' | 'settings'>): string {
  return mode.nameLevel(mode.level(settings));
}

export function tellObjective(view: View): string {
  const { finalFoe, floor } = view;
  if (floor && !view.run)
    return view.wumpus === 'alive'
      ? 'Chart every pit, and shoot the Wumpus'
      : 'Chart every pit, and visit every other room';
  if (floor?.doors.length)
    return areStairsWon(view) ? 'Take the stairs when you are ready' : 'Win the stairs from their guardian';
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

export function restartLabel({ hasSeed }: Match): string {
  return hasSeed ? 'Restart same seed' : 'Restart';
}
