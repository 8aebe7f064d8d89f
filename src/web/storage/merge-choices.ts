import * as v from 'valibot';
import { CHOICES, type Choices } from '../state/preferences.ts';
import { canonical } from './backup-file.ts';

const DEFAULTS = v.parse(CHOICES, {});

function later(ours = '', theirs = ''): string {
  return ours > theirs ? ours : theirs;
}

/** An option that was set on this device stands, and the others take the backup's value. Progress adds up. */
export function mergeChoices(ours: Choices, theirs: Choices): Choices {
  const setHere = Object.entries(ours).filter(
    ([name, value]) => canonical(value) !== canonical(DEFAULTS[name as keyof Choices]),
  );
  const dailies = Object.keys({ ...ours.dailiesBegun, ...theirs.dailiesBegun });
  return {
    ...theirs,
    ...Object.fromEntries(setHere),
    // It describes this device's keyboard.
    layout: ours.layout,
    drafts: { ...theirs.drafts, ...ours.drafts },
    tipsSeen: [...new Set([...ours.tipsSeen, ...theirs.tipsSeen])],
    lessonSteps: Math.max(ours.lessonSteps, theirs.lessonSteps),
    dailyBegun: later(ours.dailyBegun, theirs.dailyBegun),
    dailiesBegun: Object.fromEntries(
      dailies.map((mode) => [mode, later(ours.dailiesBegun[mode], theirs.dailiesBegun[mode])]),
    ),
  };
}
