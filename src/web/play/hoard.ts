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
  /** It opened unasked, and the player has not yet paused to look, so only its key takes a crown. */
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

  /** A card's own key means nothing on the board, so it need not wait for a pause. */
  take(option: number, isByKey = false): void {
    if (isByKey) this.isHeld.value = false;
    if (takesTurn(this.#game)) attempt(this.#game, [{ type: 'crown', option }]);
  }

  /** Call after every change of the game. */
  catchUp(): void {
    const { view, actions } = this.#game.match;
    const wasLeft = !this.#isDue && !this.isOpen.value;
    this.close();
    this.justTaken.value = (actions.at(-1)?.type === 'crown' && crownsWorn(view).at(-1)) || null;
    // A drink leaves the offer standing, but one that was left is not pressed again.
    this.#isDue = this.#isOffering && !(wasLeft && actions.at(-1)?.type === 'potion');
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
