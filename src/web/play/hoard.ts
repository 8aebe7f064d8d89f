import { batch, computed, signal } from '@preact/signals';
import type { Crown } from '../../core/rules/scenario.ts';
import { crownsWorn, hoardOf } from '../../core/view/crowns.ts';
import { isCrownOnOffer } from '../../play/crowns.ts';
import { REFUSALS } from '../../text/refusals.ts';
import type { OpenGame } from './open-game.ts';
import { attempt, takesTurn } from './turns.ts';

/** In milliseconds: presses closer together than this may still be meant for the board. */
export const LULL = 700;

/** When the lair's hoard is shown, and what taking from it does. */
export class Hoard {
  readonly isOpen = signal(false);
  /** It opened unasked, and the player has not yet paused to look, so no crown can be taken. */
  readonly isHeld = signal(false);
  /** Taken by the last action. */
  readonly justTaken = signal<Crown | null>(null);
  readonly #game: OpenGame;
  readonly #isHere = computed(() => hoardOf(this.#game.director.settled.value.match.view).length > 0);
  /** A brazier's offer has not been shown yet. */
  #isDue = false;
  #stopWaiting?: () => void;

  constructor(game: OpenGame) {
    this.#game = game;
    this.#isDue = this.#isOffering;
    game.director.settled.subscribe(() => {
      if (this.#isDue && !game.director.busy) this.#show(true);
    });
  }

  /** A panel that reads this is drawn again on reaching the lair. */
  get isHere(): boolean {
    return this.#isHere.value;
  }

  get #isOffering(): boolean {
    return this.#game.allows.turns && isCrownOnOffer(this.#game.match.view);
  }

  open(): void {
    this.#game.interrupt();
    if (!this.isHere) this.#game.refuse(REFUSALS['no-hoard']);
    else if (!this.isOpen.value) this.#show(false);
  }

  /** No move may pass up a brazier's offer before the player has paused to look at it. */
  holdsBack(): boolean {
    if (this.#isDue) this.#show(true);
    return this.isOpen.value && this.isHeld.value;
  }

  close(): void {
    this.isOpen.value = false;
  }

  take(option: number): void {
    if (takesTurn(this.#game)) attempt(this.#game, [{ type: 'crown', option }]);
  }

  /** Call after every change of the game. */
  catchUp(): void {
    const { view, actions } = this.#game.match;
    this.close();
    this.justTaken.value = (actions.at(-1)?.type === 'crown' && crownsWorn(view).at(-1)) || null;
    // After a drink too, which changes the forecasts and leaves the offer standing.
    this.#isDue = this.#isOffering;
  }

  #show(isUnasked: boolean): void {
    this.#isDue = false;
    batch(() => {
      this.justTaken.value = null;
      this.isOpen.value = true;
      this.isHeld.value = isUnasked;
    });
    if (isUnasked) this.#releaseAfter(LULL);
  }

  #releaseAfter(duration: number): void {
    const { platform, attention } = this.#game.session;
    this.#stopWaiting?.();
    this.#stopWaiting = platform.clock.after(duration, () => {
      const left = LULL - attention.sincePress;
      if (left > 0) this.#releaseAfter(left);
      else this.isHeld.value = false;
    });
  }
}
