import { type Direction, isRoom, NOWHERE } from '../../core/cave/grid.ts';
import { destination } from '../../core/cave/passages.ts';
import type { BattleActionType } from '../../core/rules/actions.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import { leastMeans } from '../../play/fights.ts';
import { DIRECTION_NAMES } from '../../text/words.ts';
import { adjustAim, aimAt, beginAim, fire } from '../play/aiming.ts';
import { inspectNextClue } from '../play/inspecting.ts';
import type { OpenGame } from '../play/open-game.ts';
import type { Session } from '../play/session.ts';
import { attempt, explore, followAdvice, playCard, step, takesTurn, travelTo } from '../play/turns.ts';
import type { Command } from '../state/keys.ts';
import { boardOf, performOnFloor, RUN_FIGHTS, steerOnFloor } from './floor-commands.ts';

const ZOOM_STEP = 1.25;

export const BATTLE_COMMANDS: Record<Exclude<BattleActionType, 'wait'>, Command> = {
  hit: 'hit',
  guard: 'guard',
  potion: 'potion',
  shoot: 'arrow',
  run: 'run',
  skill: 'play-out',
};

export function directionOf(command: Command | undefined): Direction | null {
  const dir = DIRECTION_NAMES.indexOf(command as never);
  return dir < 0 ? null : (dir as Direction);
}

/** What a key, a button or the gamepad asks for. A `held` key repeats only steps and zooming. */
export function perform(game: OpenGame, command: Command, held = false): void {
  const { display, repeats } = game.session;
  const dir = directionOf(command);
  if (command === 'zoom-in' || command === 'zoom-out') zoom(game, command === 'zoom-in' ? 1 : -1);
  else if (held && (dir === null || game.director.busy)) return;
  else if (game.floor && dir !== null) steerOnFloor(game, dir);
  else if (game.floor && performOnFloor(game, game.floor, command)) return;
  else if (command === 'recentre') display.scenery.value?.recentre?.();
  else if (command === 'fit') display.scenery.value?.fit?.();
  else if (command === 'speak') repeats.value++;
  else if (dir !== null) point(game, dir, held);
  else if (game.allows.turns) performInGame(game, command);
}

function performInGame(game: OpenGame, command: Command): void {
  const card = Object.entries(BATTLE_COMMANDS).find(([, bound]) => bound === command)?.[0];
  const isFight = game.match.view.run ? command in RUN_FIGHTS : command === 'play-out';
  if (isFight) {
    if (takesTurn(game)) game.fightOut(command === 'fight' ? leastMeans(game.match) : RUN_FIGHTS[command]);
  } else if (card) playCard(game, card as BattleActionType);
  else if (command === 'explore') explore(game);
  else if (command === 'follow') followAdvice(game);
  else if (command === 'drink') drink(game);
  else if (command === 'redo') {
    if (takesTurn(game)) game.redo();
  } else if (command === 'shoot') {
    if (takesTurn(game) && isInCave(game)) (game.aim.value ? fire : beginAim)(game);
  } else {
    game.interrupt();
    if (command === 'undo') game.undo();
    else if (command === 'hint') game.hint();
    else if (command === 'foes' && game.plansFights) game.session.openDialog({ kind: 'foes' });
    else if (command === 'inspect' && isInCave(game)) inspectNextClue(game);
    else if (command === 'mark' && isInCave(game)) toggleMarking(game);
  }
}

function isInCave({ match: { view } }: OpenGame): boolean {
  return !view.floor && !view.battle && !view.ending;
}

function drink(game: OpenGame): void {
  if (game.match.view.battle) playCard(game, 'potion');
  else if (takesTurn(game) && !game.match.view.ending) attempt(game, [{ type: 'potion' }]);
}

function zoom(game: OpenGame, change: 1 | -1): void {
  if (game.aim.value) adjustAim(game, { distance: game.aim.value.distance + change });
  else game.session.display.scenery.value?.zoomBy?.(ZOOM_STEP ** change);
}

function point(game: OpenGame, dir: Direction, held: boolean): void {
  if (game.aim.value) adjustAim(game, { dir });
  else if (game.marking.value) {
    const { view } = game.match;
    // With a clue in focus, the keyboard marks the rooms round that.
    if (!held) markRoom(game, destination(view, game.inspected.value ?? heroOnTurn(view).at, dir));
  } else if (takesTurn(game, { steering: true }) && isInCave(game)) step(game, dir, held);
}

function toggleMarking(game: OpenGame): void {
  game.aim.value = null;
  game.marking.value = !game.marking.value;
}

export function markRoom(game: OpenGame, cell: number): void {
  if (!game.allows.turns) return;
  game.interrupt();
  if (cell !== NOWHERE && isRoom(game.match.view, cell)) game.cycleMark(cell);
  else game.refuse('Only a room that you have seen can be marked.');
}

export function pickCell(game: OpenGame, cell: number): void {
  if (game.marking.value) markRoom(game, cell);
  else if (takesTurn(game) && isInCave(game)) (game.aim.value ? aimAt : travelTo)(game, cell);
}

/** Escape, or the gamepad's B: closes the innermost thing that is open, and in a game pauses. */
export function cancel(session: Session): void {
  const game = session.game.value;
  if (session.dialog.value) session.closeDialog();
  else if (session.notice.value) session.notice.value = null;
  else if (!game) session.stepBack();
  else if (game.aim.value) game.aim.value = null;
  else if (game.marking.value) game.marking.value = false;
  else if (game.inspected.value !== null) game.inspected.value = null;
  else if (game.advice.value) game.advice.value = null;
  else if (game.slipShown.value !== null && !game.match.view.ending) game.closeSlip();
  else if (!boardOf(game)?.cancel()) openPause(game);
}

export function openPause(game: OpenGame): void {
  game.interrupt();
  game.session.openDialog({ kind: 'pause' });
}
