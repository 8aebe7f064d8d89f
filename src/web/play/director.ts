import { batch, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../core/rules/events.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { tellEvent } from '../../text/events.ts';
import { cuesOf } from '../sound/event-cues.ts';
import type { Screen } from '../state/display.ts';
import type { Session } from './session.ts';
import { afterEvent, type ComingRound, comingRoundOf, type Snapshot, snapshotOf } from './snapshot.ts';

export interface Line {
  readonly id: number;
  readonly text: string;
  /** Absent for what the page says of its own accord. */
  readonly event?: GameEvent;
  /** Lines of the latest action share the highest number. */
  readonly batch: number;
  /** It says why a press did nothing. */
  readonly isRemark?: boolean;
}

export interface Beat {
  readonly event: GameEvent;
  /** Every event of the same action. */
  readonly turn: readonly GameEvent[];
  /** What the scene shows in its place, or null for nothing. */
  readonly animated?: GameEvent | null;
  /** What the log says in its place. */
  readonly told?: string;
}

/** The game as it stood when the screen last caught up with it. */
export interface Settled {
  /** Whatever is drawn from the match takes it from here, and so is drawn again each time. */
  readonly match: Match;
  readonly screen: Screen;
  readonly player: number;
  readonly room: number;
  readonly rides: number;
  readonly sightings: number;
  /** Changes with the floor, and when a choice opens or closes. */
  readonly stage: string;
}

const LINES_KEPT = 80;
/** About as many as fill the log. */
const ACTIONS_RECALLED = 40;

export function beatsOf(turn: readonly GameEvent[]): Beat[] {
  return turn.map((event) => ({ event, turn }));
}

function settledOf(match: Match): Settled {
  const { ending, battle, player, rides, sightings, floor, choice } = match.view;
  const screen = ending ? 'game-over' : battle ? 'battle' : 'dungeon';
  const [room, stage] = [heroOnTurn(match.view).at, `${floor?.number} ${choice?.of}`];
  return { match, screen, player, room, rides: rides.length, sightings: sightings.length, stage };
}

/** The one queue that plays events: their words, sounds, figures and animations, in step. */
export class Director {
  readonly shown: Signal<Snapshot>;
  readonly coming: Signal<ComingRound | null>;
  readonly settled: Signal<Settled>;
  readonly log = signal<readonly Line[]>([]);
  /** The event being animated, or null at rest. */
  readonly playing = signal<GameEvent | null>(null);
  readonly #session: Session;
  readonly #match: Match;
  #queue: Beat[] = [];
  #pace = 1;
  #stopWaiting: (() => void) | null = null;
  #lines = 0;
  #batch = 0;
  #then: (() => void) | undefined;

  constructor(session: Session, match: Match) {
    this.#session = session;
    this.#match = match;
    this.shown = signal(snapshotOf(match.view));
    this.coming = signal(comingRoundOf(match.view));
    this.settled = signal(settledOf(match));
  }

  get busy(): boolean {
    return this.#stopWaiting !== null;
  }

  /** More is to follow what is being played, as in Explore. */
  get goesOn(): boolean {
    return this.busy && this.#then !== undefined;
  }

  /** `then` runs after the last beat, unless the player skips. */
  play(beats: readonly Beat[], pace = 1, then?: () => void): void {
    this.skip();
    this.#batch++;
    this.#queue = beats.toReversed();
    this.#pace = this.#session.display.prefersStillness() ? 0 : pace * this.#session.preferences.pace;
    this.#then = then;
    this.coming.value = comingRoundOf(this.#match.view);
    this.#advance();
  }

  /** Shows at once all that is left. */
  skip(): void {
    if (!this.#stopWaiting) return;
    this.#stopWaiting();
    this.#pace = 0;
    this.#then = undefined;
    this.#advance();
  }

  /** Fills the log of a game that was begun earlier. Its ending, or the foe at hand, is left to be told afresh. */
  recall(): void {
    this.#match.recall(ACTIONS_RECALLED, (turn) => {
      for (const event of turn) {
        const text = event.type !== 'ended' && tellEvent(this.#match, event, turn);
        if (text) this.#write(text, event);
      }
    });
    const { battle, ending } = this.#match.view;
    const meeting = battle && !ending && this.log.peek().findLast(({ event }) => event?.type === 'met');
    this.log.value = this.log.peek().filter((line) => line !== meeting);
  }

  /** A line that belongs to no event. */
  say(text: string): void {
    this.#batch++;
    this.#write(text);
  }

  /** Says why a press did nothing. The same words twice running take one line. */
  remark(text: string): void {
    const earlier = this.log.peek().filter((line, index, { length }) => index < length - 1 || line.text !== text);
    const line = { id: this.#lines++, text, batch: ++this.#batch, isRemark: true };
    this.log.value = [...earlier.slice(1 - LINES_KEPT), line];
  }

  settle(): void {
    batch(() => {
      this.playing.value = null;
      this.shown.value = snapshotOf(this.#match.view);
      this.coming.value = comingRoundOf(this.#match.view);
      this.settled.value = settledOf(this.#match);
    });
  }

  #advance(): void {
    this.#stopWaiting = null;
    batch(() => {
      for (let beat = this.#queue.pop(); beat; beat = this.#queue.pop()) {
        const duration = this.#show(beat);
        if (duration === 0) continue;
        this.playing.value = beat.event;
        this.#wait(duration, () => this.#advance());
        return;
      }
      this.settle();
      if (this.#then) this.#wait(0, this.#then);
    });
  }

  #wait(duration: number, then: () => void): void {
    this.#stopWaiting = this.#session.platform.clock.after(duration, () => {
      this.#stopWaiting = null;
      then();
    });
  }

  #show({ event, turn, animated = event, told }: Beat): number {
    const text = told ?? tellEvent(this.#match, event, turn);
    if (text) this.#write(text, event);
    if (animated) for (const cue of cuesOf(event, this.#match.view)) if (cue) this.#session.playCue(cue);
    this.shown.value = afterEvent(this.shown.peek(), event);
    return animated && this.#pace > 0
      ? (this.#session.display.scenery.peek()?.perform?.(animated, this.#pace) ?? 0)
      : 0;
  }

  #write(text: string, event?: GameEvent): void {
    this.log.value = [...this.log.peek().slice(1 - LINES_KEPT), { id: this.#lines++, text, event, batch: this.#batch }];
  }
}
