import { batch, signal } from '@preact/signals';
import type { Action } from '../../core/rules/actions.ts';
import type { Match } from '../../play/match.ts';
import type { Clock } from '../state/clock.ts';
import { beatsOf, type Director } from './director.ts';
import type { OpenGame } from './open-game.ts';

const PAUSE_BETWEEN_ACTIONS = 350;

/** Walks a match back and forth along a recorded list of actions. A seek costs the distance moved. */
export class Replay {
  readonly recorded: Match;
  readonly length: number;
  readonly playing = signal(false);
  readonly #actions: readonly Action[];
  readonly #match: Match;
  readonly #director: Director;
  readonly #floor: OpenGame['floor'];
  readonly #clock: Clock;
  #stopWaiting: (() => void) | undefined;

  constructor({ session, match, director, floor }: OpenGame, recorded: Match) {
    const { actions } = recorded;
    this.recorded = recorded;
    this.#clock = session.platform.clock;
    this.#match = match;
    this.#director = director;
    this.#floor = floor;
    this.#actions = actions;
    this.length = actions.length;
  }

  get position(): number {
    return this.#match.actions.length;
  }

  play(): void {
    this.pause();
    if (this.position === this.length) this.seek(0);
    this.playing.value = true;
    this.#next();
  }

  pause(): void {
    this.#stopWaiting?.();
    this.playing.value = false;
    this.#director.skip();
  }

  step(): void {
    this.pause();
    this.#next();
  }

  seek(position: number): void {
    this.pause();
    while (this.position > Math.max(0, position)) this.#match.stepBack();
    while (this.position < Math.min(position, this.length)) this.#match.step(this.#actions[this.position]);
    batch(() => {
      this.#floor?.catchUp();
      this.#director.say(`Action ${this.position} of ${this.length}.`);
      this.#director.settle();
    });
  }

  #next(): void {
    const result = this.position < this.length && this.#match.step(this.#actions[this.position]);
    if (this.position === this.length) this.playing.value = false;
    if (!result || 'refusal' in result) return;
    this.#floor?.catchUp();
    this.#director.play(beatsOf(result.events), 1, () => {
      if (this.playing.value) this.#stopWaiting = this.#clock.after(PAUSE_BETWEEN_ACTIONS, () => this.#next());
    });
  }
}
