import type { Action } from '../../src/core/rules/actions.ts';
import type { View } from '../../src/core/view/view.ts';
import { Match } from '../../src/play/match.ts';
import { writeSave } from '../../src/save/file.ts';
import { type Given, twinOf } from './plans.ts';

/** A Descent that has followed the hints up to the first moment that `isThere`, with the action that they give next. */
export function runUntil(given: Given, isThere: (view: View, next: Action) => boolean, charms = []) {
  const { settings, scenario } = twinOf({ mode: 'descent', ...given }).record();
  const match = new Match(settings, { ...scenario, run: { ...scenario.run, charms } });
  while (!match.view.ending) {
    const next = match.advisor.explainedHint().action;
    if (isThere(match.view, next)) return { match, next, file: Buffer.from(writeSave(match.record())) };
    match.play(next);
  }
  throw new Error('The run ended first.');
}
