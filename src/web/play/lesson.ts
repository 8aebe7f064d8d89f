import { computed, signal } from '@preact/signals';
import type { Action } from '../../core/rules/actions.ts';
import { actionsFor, keepsToStep, LESSON, LESSON_STEPS, type LessonStep, stepDue } from '../../play/lesson.ts';
import { lessonWords } from '../../text/lesson.ts';
import type { OpenGame } from './open-game.ts';

const STRAYING = 'Follow the guide for now, or skip the lesson.';

/** The guide of the guided cave. It also stands in for the hints, which might choose another way. */
export class Lesson {
  readonly #game: OpenGame;
  /** The number of the step at which the player asked for a hint. */
  readonly #helpedAt = signal(0);

  /** Null once all are done. */
  readonly step = computed((): (LessonStep & { number: number; text: string; helped: boolean }) | null => {
    const name = stepDue(this.#game.director.settled.value.match);
    if (!name) return null;
    const number = LESSON.indexOf(name) + 1;
    return {
      ...LESSON_STEPS[name],
      number,
      text: lessonWords(this.#game.session.gestures)[name],
      helped: this.#helpedAt.value === number,
    };
  });

  constructor(game: OpenGame) {
    this.#game = game;
  }

  /** Says so where it refuses. */
  allows(deed: readonly Action[] | { readonly mark: number }): boolean {
    const step = this.step.value;
    const fits =
      step && ('mark' in deed ? step.mark && step.room === deed.mark : keepsToStep(this.#game.match, step, deed));
    if (!fits) this.#game.refuse(STRAYING);
    return Boolean(fits);
  }

  /** Keeps the player's place, for a reload. */
  remember(): void {
    const name = stepDue(this.#game.match);
    this.#game.session.preferences.change({ lessonSteps: name ? LESSON.indexOf(name) : LESSON.length });
  }

  offerHelp(): void {
    this.#helpedAt.value = this.step.value?.number ?? 0;
  }

  doStep(): void {
    const step = this.step.value;
    if (!step?.helped) return;
    if (step.mark) this.#game.cycleMark(step.room as number);
    else this.#game.play(actionsFor(this.#game.match, step));
  }
}
