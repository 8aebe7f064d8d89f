import { batch, computed, signal } from '@preact/signals';
import type { Direction } from '../../core/cave/grid.ts';
import type { Action } from '../../core/rules/actions.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import { type Advice, MARKS, type Match } from '../../play/match.ts';
import { sharedAction } from '../../play/played.ts';
import { type Journey, travel } from '../../play/travel.ts';
import { tellHint, tellNudge } from '../../text/hints.ts';
import { LESSON, type LessonStep } from '../../text/lesson.ts';
import { REFUSALS } from '../../text/refusals.ts';
import type { Picture } from '../state/attention.ts';
import type { Autosave } from '../storage/autosave.ts';
import { resultOf } from '../storage/results.ts';
import { type Beat, beatsOf, Director } from './director.ts';
import { Replay } from './replay.ts';
import type { Session } from './session.ts';

export interface Aim {
  readonly dir: Direction | null;
  readonly distance: number;
}

/** A game is kept as it is played, or follows a recorded match, or is the guided cave. */
export type Purpose =
  | { readonly kind: 'kept'; readonly autosave: Autosave }
  | { readonly kind: 'replay'; readonly recorded: Match }
  | { readonly kind: 'lesson' };

const ALLOWED = {
  kept: { turns: true, resigning: true, sharing: true },
  replay: { turns: false, resigning: false, sharing: true },
  lesson: { turns: true, resigning: false, sharing: false },
} as const;

export interface Playing {
  /** Times the usual length of the animations. */
  readonly pace?: number;
  /** One undo takes it back together with the last gesture. */
  readonly laterLeg?: boolean;
  /** Runs once the actions are shown, unless something happened or the turn passed. */
  onShown?(): void;
}

/** A long walk speeds up to take about this many ordinary moves' time, and a very long one is not animated. */
const JOURNEY_MOVES = 5;
const LONGEST_ANIMATED_JOURNEY = 60;

/** The game on the screen. Every change goes through here: to the match, then to storage, then to the director. */
export class OpenGame {
  readonly session: Session;
  readonly match: Match;
  readonly director: Director;
  readonly allows: (typeof ALLOWED)[Purpose['kind']];
  readonly autosave: Autosave | null;
  readonly replay: Replay | null;
  readonly isLesson: boolean;
  readonly aim = signal<Aim | null>(null);
  readonly marking = signal(false);
  readonly advice = signal<(Advice & { readonly text: string }) | null>(null);
  /** After a loss, what could have been known. */
  readonly hindsight = computed(() => this.director.shown.value.ending && this.match.hindsight());
  readonly lessonStep = computed((): LessonStep | undefined =>
    this.isLesson ? LESSON[this.director.settled.value.match.actions.length] : undefined,
  );
  #longWalks = 0;

  constructor(session: Session, match: Match, purpose: Purpose) {
    this.session = session;
    this.match = match;
    this.director = new Director(session, match);
    this.allows = ALLOWED[purpose.kind];
    this.autosave = purpose.kind === 'kept' ? purpose.autosave : null;
    this.replay = purpose.kind === 'replay' ? new Replay(this, purpose.recorded) : null;
    this.isLesson = purpose.kind === 'lesson';
    this.director.play(beatsOf(openingOf(match)), 0);
  }

  get title(): string {
    const daily = this.autosave?.daily;
    if (daily) return daily.practice ? 'Daily cave: practice' : 'Daily cave';
    return this.isLesson ? 'First steps' : this.match.mode.title;
  }

  picture(): Omit<Picture, 'place'> {
    const { screen, player, rides, room, sightings } = this.director.settled.value;
    const coming = this.director.coming.value;
    const { potions, arrows } = coming?.hero ?? heroOnTurn(this.match.view);
    return {
      scene: this.allows.turns ? `${screen} ${player} ${rides}` : '',
      controls: this.allows.turns ? `${potions} ${arrows > 0}` : '',
      news: `${sightings} ${this.#longWalks}`,
      room,
      rounds: coming?.rounds ?? {},
    };
  }

  /** Stops whatever is playing by itself, and shows the game as it stands. */
  interrupt(): void {
    this.replay?.pause();
    this.director.skip();
  }

  /** Plays actions in a row, as one gesture, until something happens or the turn passes. It asks nothing. */
  play(actions: readonly Action[], { pace = 1, laterLeg, onShown }: Playing = {}): void {
    const taught = this.lessonStep.value?.action;
    if (taught && (actions.length > 1 || sharedAction(actions[0]) !== sharedAction(taught))) {
      this.refuse('Follow the guide for now, or skip the lesson.');
      return;
    }
    const { player } = this.match.view;
    const journey = travel(this.match, actions, { laterLeg });
    const { turns, stopped, refusal } = journey;
    if (refusal) this.refuse(REFUSALS[refusal]);
    if (turns.length === 0) return;
    if (turns.length > 1) this.#longWalks++;
    this.session.askToPersist();
    this.save();
    const journeyPace = turns.length > LONGEST_ANIMATED_JOURNEY ? 0 : Math.min(1, JOURNEY_MOVES / turns.length);
    // Together, or the panels would take the moment between for the end of a turn.
    batch(() => {
      this.#clearGuides();
      this.director.play(
        beatsAlong(journey, player, journeyPace > 0),
        pace * journeyPace,
        stopped ? undefined : onShown,
      );
    });
  }

  /** Stores the game, and its result if it has just ended. */
  save(): void {
    const { match, autosave, session } = this;
    const { ending } = match.view;
    if (!autosave) return;
    const circumstances = { game: autosave.id.peek(), daily: autosave.daily, ended: session.platform.clock.date() };
    const result = ending ? resultOf(match, ending, circumstances) : undefined;
    if (result) session.results.add(result);
    autosave.save({ result });
  }

  undo(): void {
    const before = this.match.actions.length;
    const refusal = this.match.undo();
    if (refusal) {
      this.refuse(REFUSALS[refusal]);
      return;
    }
    this.autosave?.save();
    this.session.playCue('undo');
    const isWalk = before - this.match.actions.length > this.match.view.heroes.length;
    batch(() => {
      this.#clearGuides();
      this.director.say(`You take back your last ${isWalk ? 'walk' : 'action'}.`);
      this.director.settle();
    });
  }

  hint(): void {
    const advice = this.match.advise();
    if (!advice) return;
    if (!advice.told) this.autosave?.save();
    this.advice.value = { ...advice, text: (advice.told ? tellHint : tellNudge)(this.match.view, advice.hint) };
    this.session.playCue('hint');
  }

  cycleMark(room: number): void {
    const { marks } = this.match;
    const mark = MARKS[MARKS.indexOf(marks.get(room) as never) + 1];
    if (mark) marks.set(room, mark);
    else marks.delete(room);
    this.autosave?.save({ mark: room });
    this.session.playCue('mark');
    this.director.say(mark ? `Marked: ${mark}.` : 'Mark removed.');
    this.director.settle();
  }

  refuse(text: string): void {
    this.session.playCue('refusal');
    this.director.say(text);
  }

  /** All of these were for the position before, or for the player before. */
  #clearGuides(): void {
    this.aim.value = null;
    this.marking.value = false;
    this.advice.value = null;
    this.session.display.tip.value = null;
  }
}

/** Of a game under way, only the promise and any foe at hand are told again. */
function openingOf({ opening, actions, view }: Match): readonly GameEvent[] {
  if (actions.length === 0) return opening;
  const { player, battle, ending } = view;
  if (ending) return [{ type: 'ended', ...ending, player }];
  return battle ? [opening[0], { type: 'met', at: heroOnTurn(view).at, foe: battle.foe, player }] : [opening[0]];
}

/** The steps on the way are all through known rooms, and go untold, but what a rival did meanwhile is news. */
function beatsAlong({ turns }: Journey, walker: number, animated: boolean): Beat[] {
  return turns.flatMap((turn, index) =>
    beatsOf(turn).flatMap((beat) => {
      if (index === turns.length - 1 || beat.event.player !== walker || beat.event.type === 'turn') return [beat];
      return beat.event.type === 'moved' && animated ? [{ ...beat, turn: null }] : [];
    }),
  );
}
