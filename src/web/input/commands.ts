import { signal } from '@preact/signals';
import type { Direction } from '../../core/cave/grid.ts';
import { isRoom, NOWHERE } from '../../core/cave/grid.ts';
import { destination } from '../../core/cave/passages.ts';
import type { BattleActionType } from '../../core/rules/actions.ts';
import { heroOnTurn, type View } from '../../core/view/view.ts';
import { DIRECTION_NAMES } from '../../text/words.ts';
import { adjustAim, aimAt, beginAim, fire } from '../play/aiming.ts';
import { openMenu } from '../play/navigation.ts';
import { scenery } from '../play/scenery.ts';
import { type Session, session } from '../play/session.ts';
import { explore, followAdvice, step, travelTo } from '../play/travel.ts';
import { dialog, notice, openDialog } from '../state/overlays.ts';
import { screen } from '../state/screen.ts';
import { interrupt, interruptToAct } from './interrupt.ts';
import type { Command } from './keys.ts';

const ZOOM_STEP = 1.25;

export const BATTLE_COMMANDS: Record<Exclude<BattleActionType, 'wait'>, Command> = {
  hit: 'hit',
  guard: 'guard',
  potion: 'potion',
  shoot: 'arrow',
  run: 'run',
};

/** Rises when the player asks to hear the room again. */
export const repeats = signal(0);

export function directionOf(command: Command): Direction | null {
  const dir = DIRECTION_NAMES.indexOf(command as never);
  return dir < 0 ? null : (dir as Direction);
}

export function chooseInBattle(type: BattleActionType): void {
  const game = interruptToAct();
  if (game?.match.view.battle && !game.match.view.ending) game.play([{ type }]);
}

/** What a key, a button or the gamepad asks for. */
export function perform(command: Command, held = false): void {
  const dir = directionOf(command);
  if (performOnMap(command)) return;
  if (held && (dir === null || session.value?.director.busy)) return;
  const action = Object.entries(BATTLE_COMMANDS).find(([, bound]) => bound === command)?.[0];
  if (action) chooseInBattle(action as BattleActionType);
  if (command === 'speak') repeats.value++;
  if (action || command === 'speak') return;

  const wasExploring = command === 'explore' && session.value?.director.busy;
  const acts = dir !== null || command === 'explore' || command === 'drink' || command === 'shoot';
  const roomAhead = (view: View): number => (dir === null ? NOWHERE : destination(view, heroOnTurn(view).at, dir));
  const game = acts ? interruptToAct(roomAhead) : interrupt();
  if (!game) return;
  if (command === 'undo') game.undo();
  else if (game.match.view.ending) return;
  else if (command === 'hint') game.hint();
  else if (command === 'follow') followAdvice(game);
  else if (command === 'drink') game.play([{ type: 'potion' }]);
  else if (game.match.view.battle) return;
  else if (dir !== null) point(game, dir, held);
  else if (command === 'shoot') (game.aim.value ? fire : beginAim)(game);
  else if (command === 'explore') explore(game, wasExploring ? 0 : undefined);
  else if (command === 'mark') toggleMarking(game);
}

function performOnMap(command: Command): boolean {
  const game = session.value;
  const change = { 'zoom-in': 1, 'zoom-out': -1 }[command as string];
  if (change && game?.aim.value) adjustAim(game, { distance: game.aim.value.distance + change });
  else if (change) scenery.value?.zoomBy?.(ZOOM_STEP ** change);
  else if (command === 'recentre') scenery.value?.recentre?.();
  else return false;
  return true;
}

function point(game: Session, dir: Direction, held: boolean): void {
  const { view } = game.match;
  if (game.aim.value) adjustAim(game, { dir });
  else if (!game.marking.value) step(game, dir, held);
  else if (!held) markRoom(destination(view, heroOnTurn(view).at, dir));
}

function toggleMarking(game: Session): void {
  game.aim.value = null;
  game.marking.value = !game.marking.value;
}

export function markRoom(cell: number): void {
  const game = interrupt();
  if (cell !== NOWHERE && game && isRoom(game.match.view, cell)) game.cycleMark(cell);
  else game?.refuse('Only a room that you have seen can be marked.');
}

export function pickCell(cell: number): void {
  const game = interruptToAct((view) => (cell !== NOWHERE && isRoom(view, cell) ? cell : NOWHERE));
  if (!game || screen.value !== 'dungeon') return;
  if (game.aim.value) aimAt(game, cell);
  else if (game.marking.value) markRoom(cell);
  else travelTo(game, cell);
}

/** Escape, or the gamepad's B: closes the innermost thing that is open. */
export function goBack(): void {
  const game = session.value;
  if (dialog.value) dialog.value = null;
  else if (notice.value) notice.value = null;
  else if (!game) openMenu();
  else if (game.aim.value) game.aim.value = null;
  else if (game.marking.value) game.marking.value = false;
  else if (game.advice.value) game.advice.value = null;
  else openPause();
}

export function openPause(): void {
  session.value?.replay?.pause();
  interrupt();
  openDialog('pause');
}
