import { missingRelics, nextMove, type Round } from '../core/rules/round.ts';
import { BATS, HAZARDS } from '../core/rules/scenario.ts';
import type { Note } from '../core/solver/hint.ts';
import { foeAt, heroOnTurn, isVisited, livingHazards, type View } from '../core/view/view.ts';
import { BOUTS } from '../modes/bouts.ts';
import type { Match } from '../modes/match.ts';
import { printable } from '../modes/quote.ts';
import type { Settings } from '../modes/settings/settings.ts';
import { capitalised, HAZARD_NAMES, listed, MOVE_NAMES, prizeName, theFoe } from './words.ts';

export type NoteLevel = 'off' | 'plain' | 'full';

/** Whether the no-guess guarantee holds, said before the first move. */
export function tellPromise({ settings, view }: Match): string {
  if (settings.mode === 'duel' || settings.mode === 'slayer') {
    if (!view.fair) return 'This match cannot be won.';
    const bout = settings.mode === 'duel' && settings.bout;
    return typeof bout === 'number' ? `Bout ${bout}. Par is ${BOUTS[bout - 1].par} health.` : 'This match can be won.';
  }
  if (view.fair && view.heroes.length > 1) return 'This cave is fair: either hunter could win it alone, with no guess.';
  if (view.fair) return 'This cave is fair: reasoning wins it, with no guess needed.';
  return settings.fair
    ? 'No fair cave was found for these settings, so this one is wild: you may have to guess.'
    : 'This cave is wild: you may have to guess.';
}

/** What sets one game of a mode apart from another in a list of results. */
export function levelOf(settings: Settings): string {
  if (settings.mode === 'slayer') return `${settings.rows}×${settings.cols}`;
  if (settings.mode !== 'duel') return capitalised(settings.difficulty);
  return typeof settings.bout === 'number' ? `Bout ${settings.bout}` : capitalised(settings.bout ?? 'own match');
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

export function noteWords({ certain, maybe }: Note): string[] {
  const words = HAZARDS.filter((hazard) => (certain | maybe) & hazard).map(
    (hazard) => HAZARD_NAMES[hazard] + (certain & hazard ? '' : '?'),
  );
  return words.length > 0 ? words : ['Safe'];
}

/** The note on an unvisited room, or null where none is shown. With notes off, what was seen first-hand still shows. */
export function shownNote({ view, advisor }: Match, room: number, level: NoteLevel): Note | null {
  if (view.wumpus === 'none' || isVisited(view, room)) return null;
  if (level !== 'off') return advisor.note(room, level);
  const certain = view.known[room] & livingHazards(view);
  return certain ? { certain, maybe: 0 } : null;
}

/** What the player knows of a room that an exit leads to, in a few words. */
export function tellRoomNote(match: Match, room: number, level: NoteLevel): string {
  const { view } = match;
  const foe = foeAt(view, room);
  if (foe) return `${printable(foe.name)}${foe.prize ? ` with ${prizeName(foe.prize)}` : ''}`;
  if (isVisited(view, room)) return view.known[room] & BATS ? 'visited, Bats' : 'visited';
  const note = shownNote(match, room, level);
  return note ? noteWords(note).join(' ') : 'unvisited';
}

/** Follows a room's note. Empty where the player has not marked it. */
export function tellMark({ marks }: Match, room: number): string {
  return marks.has(room) ? `, marked ${marks.get(room)}` : '';
}

export function tellForecast({ action, deal, take, heal, hero, battle }: Round): string {
  const figures = action === 'potion' ? `heal ${heal}, take ${take}` : `deal ${deal}, take ${take}`;
  const results = [battle.foeHealth === 0 && 'wins', hero.health === 0 && 'fatal'].filter(Boolean);
  return results.length > 0 ? `${figures} (${results.join(', ')})` : figures;
}

/** The foe's next move, or the warning that it will kill the hero outright. */
export function tellThreat(view: View): string {
  if (!view.battle) return '';
  const { foe } = view.battle;
  const missing = missingRelics(heroOnTurn(view), foe);
  if (missing.length > 0) return `Without the ${listed(missing)}, anything but running away is fatal.`;
  const [name, move] = [capitalised(theFoe(foe)), nextMove(view.battle)];
  return move === 'stunned' ? `${name} is stunned.` : `${name}’s next move: ${MOVE_NAMES[move].toLowerCase()}.`;
}
