import type { Action } from '../../core/rules/actions.ts';
import { isValidEncounterOption, isValidMoveOption, showEncounterMenu, showMoveMenu } from '../../text/slayer.ts';
import { ENCOUNTER_OPTIONS, MOVE_OPTIONS } from '../../text/slayer-letters.ts';
import type { Prompt } from './prompt.ts';
import { act, type Session } from './session.ts';

export function slayerPrompt(session: Session): Prompt {
  const { view } = session.match;
  if (view.battle) {
    return {
      question: showEncounterMenu(),
      answer: (option) =>
        isValidEncounterOption(option)
          ? act(session, { type: ENCOUNTER_OPTIONS[option] })
          : 'That is not a valid option. Type A, B or C, or help.',
    };
  }
  return {
    question: showMoveMenu(view),
    answer: (option) =>
      isValidMoveOption(option)
        ? act(session, { type: 'move', dir: MOVE_OPTIONS[option] })
        : 'That is not a valid option. Type L, R, U or D, or help.',
  };
}

/** Hints speak of north and east, which this game's menus do not take. */
export function tellOption(action: Action): string {
  const wanted = 'dir' in action ? action.dir : action.type;
  const [option] = Object.entries({ ...MOVE_OPTIONS, ...ENCOUNTER_OPTIONS }).find(([, does]) => does === wanted) ?? [];
  return `Type ${option?.toUpperCase() ?? action.type}.`;
}
