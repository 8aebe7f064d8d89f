import { COL_STEP, ROW_STEP } from '../../core/cave/grid.ts';
import { ENCOUNTER_OPTIONS, isValidEncounterOption, isValidMoveOption, MOVE_OPTIONS } from '../../text/slayer.ts';
import { DIRECTION_NAMES } from '../../text/words.ts';
import { adjustAim } from '../play/aiming.ts';
import { scenery } from '../play/scenery.ts';
import { session } from '../play/session.ts';
import { dialog } from '../state/overlays.ts';
import { screen } from '../state/screen.ts';
import { chooseInBattle, directionOf, goBack, perform } from './commands.ts';
import { moveFocus, openDialogBox } from './focus.ts';
import { ARROW_KEYS, commandOf } from './keys.ts';
import { endMashing, mayActivate } from './mashing.ts';

const SCROLL_CELLS = 2;

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (handle(event)) event.preventDefault();
  });
}

/** Gives true if the key was used. */
function handle(event: KeyboardEvent): boolean {
  const { code, repeat } = event;
  const inDialog = openDialogBox() !== null;
  if (code === 'Escape') {
    // A dialog closes itself.
    if (!inDialog && !repeat) goBack();
    return !inDialog;
  }
  const arrow = code in ARROW_KEYS;
  const target = event.target as Element;
  if (target.matches('textarea, input[type=text]') || (arrow && target.matches('input, .scrolls'))) return false;
  if (code === 'Enter' || code === 'NumpadEnter' || code === 'Space') return activate(event);
  endMashing();

  const command = commandOf(code);
  const dir = command ? directionOf(command) : null;
  const game = inDialog || dialog.value ? null : session.value;
  if (game && dir !== null && arrow && event.shiftKey) {
    scenery.value?.scroll?.(COL_STEP[dir] * SCROLL_CELLS, ROW_STEP[dir] * SCROLL_CELLS);
    return true;
  }
  if (game?.match.settings.mode === 'slayer' && !game.replay && handleSlayerLetter(event)) return true;
  if (game?.aim.value && /^(Digit|Numpad)[1-9]$/.test(code)) {
    adjustAim(game, { distance: Number(code.at(-1)) });
    return true;
  }
  const steering = game && !game.replay && (screen.value === 'dungeon' || game.director.busy);
  // A key that is still held from the map must not choose in a question that it raised.
  if (arrow && inDialog && repeat) return true;
  if (arrow && dir !== null && !steering) moveFocus(dir);
  // In Dragon Slayer D means down, so W, A, S and D cannot steer.
  else if (game && command && (arrow || dir === null || game.match.settings.mode !== 'slayer'))
    perform(command, repeat);
  else return false;
  return true;
}

/** Enter and Space fire an aimed shot, or else press the focused button. Gives true to stop that press. */
function activate({ repeat, target }: KeyboardEvent): boolean {
  if (repeat) return true;
  if (session.value?.aim.value && !openDialogBox() && !(target as Element).closest('.aim')) {
    perform('shoot');
    return true;
  }
  return !mayActivate();
}

/** These go by the letter, as the menus name them. */
function handleSlayerLetter({ key, repeat }: KeyboardEvent): boolean {
  const letter = key.toLowerCase();
  if (isValidMoveOption(letter)) perform(DIRECTION_NAMES[MOVE_OPTIONS[letter]], repeat);
  else if (!isValidEncounterOption(letter) || !session.value?.match.view.battle) return false;
  else if (!repeat) chooseInBattle(ENCOUNTER_OPTIONS[letter]);
  return true;
}
