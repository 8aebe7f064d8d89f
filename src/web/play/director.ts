import { batch, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../core/rules/events.ts';
import type { Match } from '../../play/match.ts';
import { tellEvent } from '../../text/events.ts';
import { playCuesOf } from '../sound/sound.ts';
import { prefersStillness } from '../state/display.ts';
import { scenery } from './scenery.ts';
import { afterEvent, type Snapshot, snapshotOf } from './snapshot.ts';

export interface Line {
  readonly id: number;
  readonly text: string;
  /** Absent for what the page says of its own accord. */
  readonly event?: GameEvent;
  /** Lines of the latest action share the highest number. */
  readonly batch: number;
}

export interface Beat {
  readonly event: GameEvent;
  /** Every event of the same action, or null for a step on the way that the log leaves out. */
  readonly turn: readonly GameEvent[] | null;
}

const LINES_KEPT = 80;

export function beatsOf(turn: readonly GameEvent[]): Beat[] {
  return turn.map((event) => ({ event, turn }));
}

/** The one queue that plays events: their words, sounds, figures and animations, in step. */
export class Director {
  readonly shown: Signal<Snapshot>;
  readonly log = signal<readonly Line[]>([]);
  /** The event being animated, or null at rest. */
  readonly playing = signal<GameEvent | null>(null);
  /** Rises each time the screen catches up with the game. */
  readonly settled = signal(0);
  readonly #match: Match;
  #queue: Beat[] = [];
  #pace = 1;
  #timer = 0;
  #lines = 0;
  #batch = 0;
  #then: (() => void) | undefined;

  constructor(match: Match) {
    this.#match = match;
    this.shown = signal(snapshotOf(match.view));
  }

  get busy(): boolean {
    return this.#timer !== 0;
  }

  /** `then` runs after the last beat, unless the player skips. */
  play(beats: readonly Beat[], pace = 1, then?: () => void): void {
    this.skip();
    this.#batch++;
    this.#queue = beats.toReversed();
    this.#pace = prefersStillness() ? 0 : pace;
    this.#then = then;
    this.#advance();
  }

  /** Shows at once all that is left, and gives the events that the player had no time to see. */
  skip(): GameEvent[] {
    if (!this.busy) return [];
    const playing = this.playing.peek();
    // A new turn shows in full the moment that it begins.
    const unshown = [
      ...(playing && playing.type !== 'turn' ? [playing] : []),
      ...this.#queue.map(({ event }) => event),
    ];
    clearTimeout(this.#timer);
    this.#pace = 0;
    this.#then = undefined;
    this.#advance();
    return unshown;
  }

  /** A line that belongs to no event. */
  say(text: string): void {
    this.#batch++;
    this.#write(text);
  }

  settle(): void {
    batch(() => {
      this.playing.value = null;
      this.shown.value = snapshotOf(this.#match.view);
      this.settled.value++;
    });
  }

  #advance(): void {
    this.#timer = 0;
    batch(() => {
      for (let beat = this.#queue.pop(); beat; beat = this.#queue.pop()) {
        const duration = this.#show(beat);
        if (duration === 0) continue;
        this.playing.value = beat.event;
        this.#timer = window.setTimeout(() => this.#advance(), duration);
        return;
      }
      this.settle();
      if (this.#then) this.#timer = window.setTimeout(() => this.#carryOn());
    });
  }

  #carryOn(): void {
    this.#timer = 0;
    this.#then?.();
  }

  #show({ event, turn }: Beat): number {
    const text = turn && tellEvent(this.#match, event, turn);
    if (text) this.#write(text, event);
    if (turn || this.#pace > 0) playCuesOf(event);
    this.shown.value = afterEvent(this.shown.peek(), event);
    return this.#pace > 0 ? (scenery.peek()?.perform?.(event, this.#pace) ?? 0) : 0;
  }

  #write(text: string, event?: GameEvent): void {
    this.log.value = [...this.log.peek().slice(1 - LINES_KEPT), { id: this.#lines++, text, event, batch: this.#batch }];
  }
}
