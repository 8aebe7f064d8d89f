import { batch, computed, signal } from '@preact/signals';
import type { Direction } from '../../core/cave/grid.ts';
import type { Action } from '../../core/rules/actions.ts';
import type { EventOf, GameEvent } from '../../core/rules/events.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import { dailyTitle } from '../../play/daily.ts';
import { fightOut, isFinale, type Means } from '../../play/fights.ts';
import { nextMark } from '../../play/marks.ts';
import type { Mark, Match } from '../../play/match.ts';
import { type Journey, travel } from '../../play/travel.ts';
import { isToldInSum, tellFightInSum, tellNoFinish, tellNoWay } from '../../text/battle.ts';
import { tellWalk } from '../../text/events.ts';
import { PENCIL_COLOURS, tellChartedAtOnce, tellTrades } from '../../text/floor-play.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { place } from '../../text/words.ts';
import type { Picture } from '../state/attention.ts';
import type { Autosave } from '../storage/autosave.ts';
import { resultOf } from '../storage/result-of.ts';
import { firstStage, type ShownAdvice, turnStage } from './advice.ts';
import { type Beat, beatsOf, Director } from './director.ts';
import { FloorControls } from './floor-controls.ts';
import { Lesson } from './lesson.ts';
import { Replay } from './replay.ts';
import type { Session } from './session.ts';
import { Teacher } from './teacher.ts';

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

/** The game on the screen. Every change goes through here: to the match, then to storage, then to the director. */
export class OpenGame {
  readonly session: Session;
  readonly match: Match;
  readonly director: Director;
  readonly allows: (typeof ALLOWED)[Purpose['kind']];
  readonly autosave: Autosave | null;
  readonly replay: Replay | null;
  readonly lesson: Lesson | null;
  /** Null in a cave. */
  readonly floor: FloorControls | null;
  readonly teacher: Teacher | null;
  readonly aim = signal<Aim | null>(null);
  readonly marking = signal(false);
  /** The room whose clue has the keyboard's focus. */
  readonly inspected = signal<number | null>(null);
  readonly advice = signal<ShownAdvice | null>(null);
  /** Which of the floor's slips is looked back on. With none, an ended game looks back on its loss. */
  readonly slipShown = signal<number | null>(null);
  /** What could have been known. */
  readonly hindsight = computed(() => {
    const slip = this.slipShown.value;
    return slip === null
      ? this.director.shown.value.ending && this.match.hindsight()
      : this.match.hindsightOfSlip(slip);
  });
  /** The step of its proof that is shown, if any. */
  readonly hindsightStep = signal<number | null>(null);
  #longWalks = 0;

  constructor(session: Session, match: Match, purpose: Purpose) {
    this.session = session;
    this.match = match;
    this.director = new Director(session, match);
    this.allows = ALLOWED[purpose.kind];
    this.floor = match.view.floor && new FloorControls(this);
    this.autosave = purpose.kind === 'kept' ? purpose.autosave : null;
    this.replay = purpose.kind === 'replay' ? new Replay(this, purpose.recorded) : null;
    this.lesson = purpose.kind === 'lesson' ? new Lesson(this) : null;
    this.teacher = this.floor && this.allows.turns ? new Teacher(match, session.preferences, session.gestures) : null;
    this.teacher?.catchUp();
    if (purpose.kind === 'kept') this.director.recall();
    this.director.play(beatsOf(openingOf(match)), 0);
  }

  get title(): string {
    const daily = this.autosave?.daily;
    if (daily) return dailyTitle(this.match.mode.id) + (daily.practice ? ': practice' : '');
    return this.lesson ? 'First steps' : this.match.mode.title;
  }

  /** There are fights to choose among, and a choice in each. */
  get plansFights(): boolean {
    const { hasMap, view } = this.match;
    return hasMap && !this.lesson && (!view.floor || view.run !== null) && view.rules.battleActions.includes('guard');
  }

  /** Not where the guide or a fixed script gives the choices. */
  get offersFightOut(): boolean {
    return this.allows.turns && !this.lesson && !this.match.mode.scripted;
  }

  picture(): Omit<Picture, 'place'> {
    const { screen, player, rides, room, sightings, stage } = this.director.settled.value;
    const coming = this.director.coming.value;
    const { potions, arrows } = coming?.hero ?? heroOnTurn(this.match.view);
    return {
      scene: this.allows.turns ? `${screen} ${player} ${rides} ${stage}` : '',
      controls: this.allows.turns ? `${potions} ${(coming || !this.floor) && arrows > 0}` : '',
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
  play(actions: readonly Action[], playing: Playing = {}): void {
    if (this.lesson && !this.lesson.allows(actions)) return;
    const { player } = this.match.view;
    this.show(travel(this.match, actions, { laterLeg: playing.laterLeg }), player, playing);
  }

  /** Finishes the battle by the cheapest way, as one gesture. */
  fightOut(means: Means = {}): void {
    const journey = this.offersFightOut ? fightOut(this.match, undefined, means) : null;
    const { view } = this.match;
    if (journey) this.show(journey);
    else if (view.run && view.battle && !view.ending)
      this.refuse(isFinale(view, view.battle.foe) ? tellNoFinish(view) : tellNoWay(means));
  }

  /** Stores and shows what `player` has just played. */
  show(journey: Journey, player = this.match.view.player, { pace = 1, onShown }: Playing = {}): void {
    const { turns, stopped, refusal } = journey;
    if (refusal) this.refuse(REFUSALS[refusal]);
    if (turns.length === 0) return;
    if (turns.length > 1) this.#longWalks++;
    this.session.askToPersist();
    this.save();
    // Together, or the panels would take the moment between for the end of a turn.
    batch(() => {
      const hasSlipped = turns.flat().some(({ type }) => type === 'slipped');
      this.#clearGuides(hasSlipped);
      if (hasSlipped) this.teacher?.makeWay();
      else this.teacher?.catchUp();
      this.director.play(beatsAlong(this.match, journey, player), pace, stopped ? undefined : onShown);
    });
  }

  /** Stores the game, and its result if it has just ended. */
  save(): void {
    const { match, autosave, session } = this;
    const { ending } = match.view;
    this.lesson?.remember();
    if (!autosave) return;
    session.codex.note(match.view);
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
    this.save();
    this.session.playCue('undo');
    const isLong = before - this.match.actions.length > this.match.view.heroes.length;
    const gesture = this.match.view.battle ? 'fight' : this.floor ? 'rooms' : 'walk';
    batch(() => {
      this.#clearGuides();
      this.director.say(`You take back your last ${isLong ? gesture : 'action'}.`);
      this.director.settle();
    });
  }

  redo(): void {
    const { player } = this.match.view;
    const turns = this.match.redo();
    if (turns.length > 0) this.show({ turns, stopped: true, refusal: null }, player);
    else this.refuse('There is nothing to redo.');
  }

  /** Opens the last slip's hindsight, then goes through its proof, and then closes it. */
  explainSlip(): void {
    const next = (this.hindsightStep.value ?? -1) + 1;
    if (this.slipShown.value === null) {
      this.advice.value = null;
      this.slipShown.value = (this.match.view.floor?.slips.length ?? 0) - 1;
    } else if (this.hindsight.value?.proof[next]) this.hindsightStep.value = next;
    else this.closeSlip();
  }

  closeSlip(): void {
    batch(() => {
      this.slipShown.value = null;
      this.hindsightStep.value = null;
      if (this.floor) this.floor.hasSlipped.value = false;
    });
  }

  hint(): void {
    if (this.lesson) {
      this.lesson.offerHelp();
      return;
    }
    const shown = this.advice.value;
    // A hint that was put away and is asked for again counts once.
    const advice = this.match.advice ?? this.match.advise();
    if (!advice) return;
    if (!shown) this.autosave?.save();
    this.inspected.value = null;
    this.closeSlip();
    this.advice.value = shown ? turnStage(shown, 1) : firstStage(advice.hint);
    this.session.playCue('hint');
  }

  cycleMark(room: number): void {
    if (!this.lesson || this.lesson.allows({ mark: room })) this.mark(room, nextMark(this.match, room));
  }

  mark(room: number, mark: Mark | null): void {
    const { marks } = this.match;
    if (mark) marks.set(room, mark);
    else marks.delete(room);
    this.autosave?.save({ mark: room });
    this.lesson?.remember();
    this.session.playCue('mark');
    const name = this.floor && (mark === 'deadly' || mark === 'safe') ? PENCIL_COLOURS[mark] : mark;
    this.director.say(`Room ${place(this.match.view, room)} is ${name ? `marked ${name}` : 'no longer marked'}.`);
    this.director.settle();
  }

  refuse(text: string): void {
    this.session.playCue('refusal');
    this.director.remark(text);
  }

  /** All of these were for the position before, or for the player before. */
  #clearGuides(hasSlipped = false): void {
    this.floor?.catchUp(hasSlipped);
    this.slipShown.value = null;
    this.aim.value = null;
    this.marking.value = false;
    this.inspected.value = null;
    this.hindsightStep.value = null;
    this.advice.value = null;
    this.session.display.tip.value = null;
  }
}

/** Of a game under way, only any foe at hand is told again, and a cave's promise. A run's was of its first floor. */
function openingOf({ opening, actions, view }: Match): readonly GameEvent[] {
  if (actions.length === 0) return opening;
  const { player, battle, ending } = view;
  if (ending) return [{ type: 'ended', ...ending, player }];
  const promise = view.floor ? [] : [opening[0]];
  return battle ? [...promise, { type: 'met', at: heroOnTurn(view).at, foe: battle.foe, player }] : promise;
}

/**
 * However long, a walk is one animation: its last step starts from where the first did. The steps on the way are all
 * through known rooms and go untold, but anything else that happened meanwhile is news, and is told at once.
 */
function beatsAlong({ view, actions }: Match, { turns }: Journey, walker: number): Beat[] {
  // Each room of a chord is news.
  if (view.floor && turns.every(([first]) => first?.type === 'entered')) return turns.flatMap(beatsOf);
  if (turns.length > 1 && turns.flat().some(({ type }) => type === 'defeated')) return beatsOfFight(turns);
  if (turns.length > 1 && actions.at(-1)?.type === 'chart') {
    const inSum = (index: number): string => (index ? '' : tellChartedAtOnce(turns.flat()));
    return turns
      .flatMap(beatsOf)
      .map((beat, index) => (beat.event.type === 'charted' ? { ...beat, told: inSum(index) } : beat));
  }
  if (actions.at(-1)?.type === 'trade') {
    return turns.flatMap(beatsOf).map((beat, index) => ({ ...beat, told: index ? '' : tellTrades(turns.flat()) }));
  }
  const isStep = (event: GameEvent): event is EventOf<'moved'> => event.type === 'moved' && event.player === walker;
  const steps = turns.flat().filter(isStep);
  return turns.flatMap((turn, index) =>
    turn.flatMap((event): Beat[] => {
      if (index < turns.length - 1) {
        const isRoutine = isStep(event) || (event.player === walker && event.type === 'sensed');
        return isRoutine ? [] : [{ event, turn, animated: null }];
      }
      if (!isStep(event)) return [{ event, turn }];
      const animated = { ...event, from: steps[0].from, steps: steps.flatMap((leg) => leg.steps) };
      return [{ event, turn, animated, told: steps.length > 1 ? tellWalk(view, event, steps.length) : undefined }];
    }),
  );
}

/** A fight that was fought out takes one line of the log, and only its last round is animated. */
function beatsOfFight(turns: Journey['turns']): Beat[] {
  return turns.flatMap((turn) =>
    turn.map((event) => ({
      event,
      turn,
      animated: turn === turns.at(-1) ? event : null,
      told: event.type === 'defeated' ? tellFightInSum(event.foe, turns.flat()) : isToldInSum(event) ? '' : undefined,
    })),
  );
}
