import { TIRELESS } from '../core/advise/battle.ts';
import { NOWHERE } from '../core/cave/grid.ts';
import { flight } from '../core/cave/passages.ts';
import { type Action, type AimedShot, isBattleAction, isRoomAction } from '../core/rules/actions.ts';
import { type Battle, type Fighter, missingRelics, playRound, type Round } from '../core/rules/round.ts';
import { type Hazard, PIT, type Prize, type Rules, type Stake, WUMPUS } from '../core/rules/scenario.ts';
import { foeRooms, hasChestToOpen, pitsLeft } from '../core/view/floor.ts';
import { stairsToll } from '../core/view/omens.ts';
import { forecast, refusalOf } from '../core/view/options.ts';
import { sentryRoom, sentryWatch } from '../core/view/sentries.ts';
import { foeAt, heroOnTurn, isVisited, type View } from '../core/view/view.ts';
import { type NoteLevel, shownNote } from '../play/notes.ts';
import { type CrownOffer, crownOffers, standingOf } from './crowns.ts';
import { dragonMargin, isWin } from './fights.ts';
import type { Match } from './match.ts';
import { pencilMarkAt } from './pencil.ts';
import { roomAfter } from './travel.ts';

/** Why a client asks before it plays an action. */
export type Peril =
  /** With no `hazard`, the room is deadly only by the player's own mark. */
  | { readonly kind: 'deadly-room'; readonly room: number; readonly hazard: Hazard | null }
  | { readonly kind: 'fatal-round'; readonly round: Round }
  | { readonly kind: 'outmatched'; readonly margin: number | null }
  /** Taking a crown with which even the best forecast is short. */
  | { readonly kind: 'rash-crown'; readonly offer: CrownOffer }
  | {
      readonly kind: 'things-left';
      readonly pits: number;
      readonly prizes: readonly Prize[];
      readonly chest: boolean;
      readonly stake: Stake | null;
    }
  | { readonly kind: 'last-arrow' | 'forfeit' | 'resign' };

/**
 * What is shown as fatal in an action, or at the end of a walk. It rests only on what the notes, marks and cards show
 * already, so that the question gives nothing away.
 */
export function perilOf(match: Match, actions: readonly Action[], notes: NoteLevel): Peril | null {
  const { view } = match;
  const [action] = actions;
  if (refusalOf(view, action)) return null;
  if (action.type === 'resign') return { kind: 'resign' };
  if (action.type === 'move') return perilInRoom(match, roomAfter(view, actions), notes);
  if (action.type === 'descend') return thingsLeft(view);
  if (action.type === 'crown') {
    const offer = crownOffers(view)[action.option];
    return standingOf(offer) === 'rash' ? { kind: 'rash-crown', offer } : null;
  }
  if (action.type === 'enter' && foeAt(view, action.at)?.victory) {
    const margin = dragonMargin(view);
    return isWin(margin) ? null : { kind: 'outmatched', margin };
  }
  if (action.type === 'enter') {
    return pencilMarkAt(match, action.at) === 'deadly' ? { kind: 'deadly-room', room: action.at, hazard: null } : null;
  }
  if ('distance' in action) return wastesLastArrow(view, action) ? { kind: 'last-arrow' } : null;
  if (action.type === 'run' && view.retreat === null) return { kind: 'forfeit' };
  const round = isBattleAction(action.type) && !('at' in action) ? forecast(view, action.type) : null;
  return round?.hero.health === 0 ? { kind: 'fatal-round', round } : null;
}

function thingsLeft(view: View): Peril | null {
  const pits = pitsLeft(view);
  const prizes = foeRooms(view).flatMap((room) => foeAt(view, room)?.prize ?? []);
  const chest = hasChestToOpen(view);
  const [stake = null] = foeRooms(view).flatMap((room) => foeAt(view, room)?.stake ?? []);
  const isAnyLeft = pits > 0 || prizes.length > 0 || chest || stake || stairsToll(view) > 0;
  return isAnyLeft ? { kind: 'things-left', pits, prizes, chest, stake } : null;
}

function perilInRoom(match: Match, room: number, notes: NoteLevel): Peril | null {
  if (room === NOWHERE || isVisited(match.view, room)) return null;
  const certain = shownNote(match, room, notes)?.certain ?? 0;
  const hazard = ([PIT, WUMPUS] as const).find((deadly) => certain & deadly) ?? null;
  return hazard || match.marks.get(room) === 'deadly' ? { kind: 'deadly-room', room, hazard } : null;
}

/** The arrow would break on a known wall, or come down where somebody has stood. */
function wastesLastArrow(view: View, { dir, distance }: AimedShot): boolean {
  const { at, arrows } = heroOnTurn(view);
  return view.rules.losesWithoutArrows && arrows === 1 && isVisited(view, flight(view, at, dir, distance).room);
}

/** What a round would take from a hero who outlasted it, since a fatal one takes only the health that is left. */
export function fullTake(hero: Fighter, battle: Battle, round: Round, { blows }: Rules): number {
  if (round.hero.health > 0 || missingRelics(hero, battle.foe).length > 0) return round.take;
  const { take, lastBlow } = playRound({ ...hero, health: TIRELESS }, battle, round.action, blows);
  return round.heroActs ? take : take - (lastBlow ?? 0);
}

/** The rules allow it, so that old saves replay, but no client offers it. */
export function wastesPotion(round: Round | null): boolean {
  return round?.action === 'potion' && round.heroActs && round.heal === 0;
}

/** The room of the sentry that this move would send away with its charm, whether the move is right or a slip. */
export function sentrySentAwayBy(view: View, action: Action): number | undefined {
  const watched = sentryWatch(view);
  const isLast = isRoomAction(action) && watched.length === 1 && watched[0] === action.at;
  return isLast && !refusalOf(view, action) ? sentryRoom(view) : undefined;
}
