import { batch, signal } from '@preact/signals';
import type { Action } from '../../core/rules/actions.ts';
import type { Crown } from '../../core/rules/scenario.ts';
import { crownsWorn, hoardOf } from '../../core/view/crowns.ts';
import { type CrownOffer, crownOffers, isWin, nextCrown } from '../../play/crowns.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { GLANCE } from '../state/attention.ts';
import type { OpenGame } from './open-game.ts';
import { attempt, takesTurn } from './turns.ts';

// In milliseconds.
/** The lair and its omen are on show for this long before the hoard opens by itself. */
export const ARRIVAL = 1800;
/** Presses closer together than this may still be meant for the board. */
export const LULL = 700;
/** The forecasts are searches, so they wait until a move's frames are drawn. */
const AFTER_DRAWING = 60;

export interface CrownOutlook {
  /** Those not worn with which the dragon could be beaten now. */
  readonly safe: readonly Crown[];
  readonly next: CrownOffer | undefined;
}

/** When the lair's hoard is shown, and what taking from it does. */
export class Hoard {
  readonly isOpen = signal(false);
  /** It opened unasked, and the player has not yet paused to look, so no crown can be taken. */
  readonly isHeld = signal(false);
  /** The entry into the dragon's room that waits on the hoard. */
  readonly entry = signal<Action | null>(null);
  /** Taken by the last action. */
  readonly justTaken = signal<Crown | null>(null);
  /** It trails the game by a moment. */
  readonly outlook = signal<CrownOutlook | null>(null);
  readonly #game: OpenGame;
  #hasArrived: boolean;
  #isDue = false;
  #offeredAtDragon: number | null = null;
  #stopWaiting?: () => void;
  #stopWeighing?: () => void;

  constructor(game: OpenGame) {
    this.#game = game;
    this.#hasArrived = this.isHere;
    const { clock } = game.session.platform;
    game.director.settled.subscribe(({ screen }) => {
      if (!this.isHere || screen !== 'dungeon') return;
      this.#stopWeighing?.();
      this.#stopWeighing = clock.after(AFTER_DRAWING, () => this.#weigh());
      if (this.#isDue) this.#wait(ARRIVAL, () => this.openIfDue());
    });
  }

  get isHere(): boolean {
    return hoardOf(this.#game.match.view).length > 0;
  }

  open(): void {
    this.#game.interrupt();
    if (this.isHere) this.#show(false);
    else this.#game.refuse(REFUSALS['no-hoard']);
  }

  /** A press on the board must not come before the first sight of the hoard. Gives whether it opened. */
  openIfDue(): boolean {
    if (!this.#isDue) return false;
    this.#show(true);
    return true;
  }

  /** Gives whether it opened, which it does only the first time. */
  openBefore(entry: Action): boolean {
    if (this.#offeredAtDragon !== null) return false;
    this.#offeredAtDragon = this.#game.session.platform.clock.now();
    this.#show(true, entry);
    return true;
  }

  close(): void {
    batch(() => {
      this.isOpen.value = false;
      this.entry.value = null;
    });
  }

  take(option: number): void {
    if (!this.isHeld.value && takesTurn(this.#game)) attempt(this.#game, [{ type: 'crown', option }]);
  }

  fight(): void {
    const entry = this.entry.value;
    // The second half of the press that opened it must not close it unseen.
    const isSeen = this.#game.session.platform.clock.now() - (this.#offeredAtDragon ?? 0) >= GLANCE;
    if (entry && isSeen && takesTurn(this.#game)) attempt(this.#game, [entry]);
  }

  /** Call after every change of the game. */
  catchUp(): void {
    const { view, actions } = this.#game.match;
    const isCrowning = actions.at(-1)?.type === 'crown';
    // Before the dragon, another crown or the fight is still to choose.
    if (isCrowning && this.entry.value) return;
    this.close();
    this.justTaken.value = (isCrowning && crownsWorn(view).at(-1)) || null;
    if (this.isHere && !this.#hasArrived) this.#isDue = this.#game.allows.turns;
    this.#hasArrived = this.isHere;
  }

  #show(isUnasked: boolean, entry: Action | null = null): void {
    this.#isDue = false;
    batch(() => {
      this.justTaken.value = null;
      this.isOpen.value = true;
      this.isHeld.value = isUnasked;
      this.entry.value = entry;
    });
    if (isUnasked) this.#wait(LULL, () => this.#release());
  }

  #release(): void {
    const left = LULL - this.#game.session.attention.sincePress;
    if (left > 0) this.#wait(left, () => this.#release());
    else this.isHeld.value = false;
  }

  #wait(duration: number, then: () => void): void {
    this.#stopWaiting?.();
    this.#stopWaiting = this.#game.session.platform.clock.after(duration, then);
  }

  #weigh(): void {
    const { match, director } = this.#game;
    if (director.busy || match.view.battle || match.view.ending) return;
    const offers = crownOffers(match.view);
    const safe = offers.filter((offer) => !offer.isWorn && isWin(offer.margin)).map(({ crown }) => crown);
    this.outlook.value = { safe, next: nextCrown(offers) };
  }
}
