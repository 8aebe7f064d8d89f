import { batch, computed, signal } from '@preact/signals';
import type { Hint } from '../../core/advise/hint.ts';
import type { Direction } from '../../core/cave/grid.ts';
import type { Action } from '../../core/rules/actions.ts';
import { MARKS, Match } from '../../play/match.ts';
import { travel } from '../../play/travel.ts';
import { writeActions } from '../../save/actions.ts';
import { tellHint, tellNudge } from '../../text/hints.ts';
import { LESSON, type LessonStep } from '../../text/lesson.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { playCue } from '../sound/sound.ts';
import { Autosave } from '../storage/autosave.ts';
import { recordResult } from '../storage/results.ts';
import { beatsOf, Director } from './director.ts';
import { Replay } from './replay.ts';
import { tip } from './scenery.ts';

export interface Aim {
  readonly dir: Direction | null;
  readonly distance: number;
}

export interface Advice {
  readonly hint: Hint;
  /** False while it only points at the clues. */
  readonly told: boolean;
  readonly text: string;
}

/** A long walk speeds up to take about this many ordinary moves' time, and a very long one is not animated. */
const JOURNEY_MOVES = 5;
const LONGEST_ANIMATED_JOURNEY = 60;

/** The game on the screen. Every change goes through here: to the match, then to storage, then to the director. */
export class Session {
  readonly match: Match;
  readonly director: Director;
  readonly aim = signal<Aim | null>(null);
  readonly advice = signal<Advice | null>(null);
  readonly marking = signal(false);
  readonly autosave: Autosave | null;
  readonly replay: Replay | null;
  readonly isLesson: boolean;
  /** After a loss, what could have been known. */
  readonly hindsight = computed(() => this.director.shown.value.ending && this.match.hindsight());

  /** A game is saved as it is played, or follows a recorded match, or is the guided cave. */
  constructor(match: Match, kind: Autosave | Match | 'lesson') {
    this.match = match;
    this.director = new Director(match);
    this.autosave = kind instanceof Autosave ? kind : null;
    this.replay = kind instanceof Match ? new Replay(match, this.director, kind) : null;
    this.isLesson = kind === 'lesson';
  }

  get lessonStep(): LessonStep | undefined {
    return this.isLesson ? LESSON[this.match.actions.length] : undefined;
  }

  /** Plays actions in a row until something happens or the turn passes. If neither did, `then` runs once they are shown. */
  play(actions: readonly Action[], pace = 1, then?: () => void): void {
    const { match } = this;
    const { player } = match.view;
    if (this.#strays(actions[0])) return;
    const { stopped, refusal, ...journey } = travel(match, actions);
    if (refusal) this.refuse(REFUSALS[refusal]);
    const turns = journey.turns.map(beatsOf);
    const last = turns.pop();
    if (!last) return;
    if (match.view.ending && this.autosave) recordResult(match, match.view.ending, this.autosave);

    const journeyPace = turns.length > LONGEST_ANIMATED_JOURNEY ? 0 : Math.min(1, JOURNEY_MOVES / (turns.length + 1));
    // The steps on the way are all through known rooms, but what a rival did meanwhile is news.
    const onTheWay = turns.flat().flatMap((beat) => {
      if (beat.event.player !== player || beat.event.type === 'turn') return [beat];
      return beat.event.type === 'moved' && journeyPace > 0 ? [{ ...beat, turn: null }] : [];
    });
    // Together, or the panels would take the moment between for the end of a turn.
    batch(() => {
      this.#changed();
      this.director.play([...onTheWay, ...last], pace * journeyPace, stopped ? undefined : then);
    });
  }

  undo(): void {
    const refusal = this.match.undo();
    if (refusal) {
      this.refuse(REFUSALS[refusal]);
      return;
    }
    playCue('undo');
    batch(() => {
      this.#changed();
      this.director.say('You take back your last action.');
      this.director.settle();
    });
  }

  /** The first call points at the clues, and the second gives the move. Together they count as one hint. */
  hint(): void {
    const earlier = this.advice.value;
    const hint = earlier?.hint ?? this.match.hint();
    if (!hint) return;
    const text = (earlier ? tellHint : tellNudge)(this.match.view, hint);
    if (!earlier) this.autosave?.save();
    this.advice.value = { hint, told: earlier !== null, text };
    playCue('hint');
  }

  cycleMark(room: number): void {
    const { marks } = this.match;
    const mark = MARKS[MARKS.indexOf(marks.get(room) as never) + 1];
    if (mark) marks.set(room, mark);
    else marks.delete(room);
    this.autosave?.saveMark(room);
    playCue('mark');
    this.director.say(mark ? `Marked: ${mark}.` : 'Mark removed.');
    this.director.settle();
  }

  refuse(text: string): void {
    playCue('refusal');
    this.director.say(text);
  }

  #strays(action: Action): boolean {
    const step = this.lessonStep;
    if (!step || writeActions([action]) === writeActions([step.action])) return false;
    this.refuse('Follow the guide for now, or skip the lesson.');
    return true;
  }

  #changed(): void {
    this.autosave?.save();
    batch(() => {
      this.aim.value = null;
      tip.value = null;
      this.advice.value = null;
    });
  }
}

export const session = signal<Session | null>(null);
