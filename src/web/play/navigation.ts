import { batch, effect, untracked } from '@preact/signals';
import type { GameEvent } from '../../core/rules/events.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { openSettings, rememberedSettings } from '../state/draft.ts';
import { dialog } from '../state/overlays.ts';
import { screen } from '../state/screen.ts';
import { listGames } from '../storage/games.ts';
import { listResults } from '../storage/results.ts';
import { beatsOf } from './director.ts';
import { type Session, session } from './session.ts';

let errands = 0;

/** For work that takes time. Gives a function that says whether the player still waits for it, or has moved on. */
export function beginErrand(): () => boolean {
  const errand = ++errands;
  return () => errand === errands;
}

/** The tab's history entry survives a reload and nothing else, which is just when to return to the same game. */
export function rememberInTab(game: string): void {
  history.replaceState({ game }, '');
}

/** Otherwise a reload would start the link's game again. */
export function forgetLink(): void {
  history.replaceState(null, '', location.pathname);
}

export function show(next: Session | null): void {
  beginErrand();
  session.peek()?.replay?.pause();
  session.peek()?.director.skip();
  batch(() => {
    dialog.value = null;
    session.value = next;
  });
  next?.director.play(beatsOf(openingOf(next.match)), 0);
}

/** Of a game under way, only the promise and any foe at hand are told again. */
function openingOf({ opening, actions, view }: Match): readonly GameEvent[] {
  if (actions.length === 0) return opening;
  const { player, battle, ending } = view;
  if (ending) return [{ type: 'ended', ...ending, player }];
  return battle ? [opening[0], { type: 'met', at: heroOnTurn(view).at, foe: battle.foe, player }] : [opening[0]];
}

/** Keeps the screen in step with the game. */
export function followGame(): void {
  effect(() => {
    const current = session.value;
    if (!current) return;
    current.director.settled.value;
    const { ending, battle } = current.match.view;
    untracked(() => {
      screen.value = ending ? 'game-over' : battle ? 'battle' : 'dungeon';
    });
  });
}

function leaveFor(open: () => void): void {
  forgetLink();
  batch(() => {
    show(null);
    open();
  });
}

export function openMenu(): void {
  leaveFor(() => {
    screen.value = 'menu';
  });
  // Another tab may have played meanwhile.
  listGames();
  listResults();
}

export function openSettingsFor(mode: string): void {
  leaveFor(() => openSettings(rememberedSettings(mode)));
}
