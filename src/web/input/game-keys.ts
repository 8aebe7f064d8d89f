import { COL_STEP, ROW_STEP } from '../../core/cave/grid.ts';
import { isValidEncounterOption, isValidMoveOption } from '../../text/slayer.ts';
import { ENCOUNTER_OPTIONS, MOVE_OPTIONS } from '../../text/slayer-letters.ts';
import { DIRECTION_NAMES } from '../../text/words.ts';
import { adjustAim } from '../play/aiming.ts';
import type { OpenGame } from '../play/open-game.ts';
import { playCard } from '../play/turns.ts';
import { arrowOf, type KeyPress, letterOf, numberPadDirection } from '../state/keys.ts';
import { directionOf, perform } from './commands.ts';
import { boardOf } from './floor-commands.ts';

const SCROLL_CELLS = 2;

export type GameKey = KeyPress & Partial<Pick<KeyboardEvent, 'repeat' | 'shiftKey'>>;

/** Whether directions move the hero or the cursor, rather than the focus. */
function isSteering(game: OpenGame): boolean {
  const { allows, session, director } = game;
  if (game.floor) return allows.turns && boardOf(game) !== null;
  return allows.turns && (session.screen.value === 'dungeon' || director.busy);
}

/** Gives true if the game has a use for the key. */
export function pressInGame(game: OpenGame, press: GameKey): boolean {
  const { keys, display, screen } = game.session;
  const { code, repeat = false, shiftKey } = press;
  const arrow = directionOf(arrowOf(press));
  if (arrow !== null && shiftKey) {
    display.scenery.value?.scroll?.(COL_STEP[arrow] * SCROLL_CELLS, ROW_STEP[arrow] * SCROLL_CELLS);
    return true;
  }
  if (arrow !== null && !isSteering(game)) return false;
  if (arrow === null && game.aim.value && /^(Digit|Numpad)[1-9]$/.test(code)) {
    adjustAim(game, { distance: Number(code.at(-1)) });
    return true;
  }
  const { scripted } = game.match.mode;
  if (scripted && pressLetter(game, letterOf(press), repeat)) return true;

  const onPad = screen.value === 'dungeon' ? numberPadDirection(press) : undefined;
  const command = onPad ?? keys.commandOf(press);
  // In Dragon Slayer D means down, so W, A, S and D cannot steer.
  if (!command || (scripted && arrow === null && !onPad && directionOf(command) !== null)) return false;
  perform(game, command, repeat);
  return true;
}

/** Dragon Slayer's keys go by the letter, as its menus name them. */
function pressLetter(game: OpenGame, letter: string, repeat: boolean): boolean {
  if (isValidMoveOption(letter)) perform(game, DIRECTION_NAMES[MOVE_OPTIONS[letter]], repeat);
  else if (!isValidEncounterOption(letter) || !game.match.view.battle) return false;
  else if (!repeat) playCard(game, ENCOUNTER_OPTIONS[letter]);
  return true;
}
