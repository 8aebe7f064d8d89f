import type { Direction } from '../../core/cave/grid.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import type { Means } from '../../play/fights.ts';
import { tellFloor, tellRoomInFull } from '../../text/floor-rooms.ts';
import type { FloorControls, How, Tool } from '../play/floor-controls.ts';
import type { OpenGame } from '../play/open-game.ts';
import type { Command } from '../state/keys.ts';

export const TOOL_COMMANDS: Record<Tool, Command> = {
  enter: 'explore',
  chart: 'chart',
  pencil: 'mark',
  shoot: 'shoot',
};
export const RUN_FIGHTS: Partial<Record<Command, Means>> = {
  fight: {},
  'fight-with-focus': { withFocus: true },
  'fight-with-arrows': { withArrows: true },
};
/** The keys of the first cards pick among charms and doors too. */
const CHOICE_COMMANDS: readonly Command[] = ['hit', 'guard', 'potion'];

/** The floor's controls while its board is what the player is looking at. */
export function boardOf({ floor, session, match }: OpenGame): FloorControls | null {
  return session.screen.value === 'dungeon' && !match.view.choice ? floor : null;
}

export function steerOnFloor(game: OpenGame, dir: Direction): void {
  boardOf(game)?.moveCursor(dir);
}

/** Enter, Space, or the gamepad's A or X. Nothing is done to a room until the cursor has been seen on it. */
export function pressAtCursor(floor: FloorControls, how: How): void {
  if (floor.cursor.value === null) floor.putCursor();
  else floor.use(floor.cursor.value, how);
}

/** Gives true if the command has a meaning of its own on a floor. */
export function performOnFloor(game: OpenGame, floor: FloorControls, command: Command): boolean {
  const { match } = game;
  const { view } = match;
  if (game.session.screen.value !== 'dungeon' || view.battle) return false;
  const cursor = floor.cursor.value;
  const tool = (Object.keys(TOOL_COMMANDS) as Tool[]).find((named) => TOOL_COMMANDS[named] === command);
  if (command === 'speak' && !view.choice) {
    floor.spoken.value = { text: `${tellRoomInFull(match, cursor ?? heroOnTurn(view).at)} ${tellFloor(view)}` };
  } else if (command === 'inspect') floor.seekClue();
  else if (command === 'rules') floor.showsRules.value = !floor.showsRules.value;
  else if (!game.allows.turns) return false;
  else if (command === 'hoard') floor.hoard.open();
  else if (tool) useTool(floor, tool);
  else if (command === 'chart-all') floor.chartAll();
  else if (command === 'stairs') floor.visitStairs();
  else if (command === 'trade') floor.trade();
  else if (command in RUN_FIGHTS) floor.fightOut(floor.meant, RUN_FIGHTS[command]);
  else if (command === 'sneak') floor.sneak(floor.meant);
  else if (command === 'follow' && !game.advice.value && floor.hasSlipped.value) game.explainSlip();
  else if (view.choice && CHOICE_COMMANDS.includes(command)) floor.choose(CHOICE_COMMANDS.indexOf(command));
  else return false;
  return true;
}

/** With no cursor, the player is pointing with a mouse, and the key picks the tool for it. */
function useTool(floor: FloorControls, tool: Tool): void {
  const room = floor.cursor.value;
  if (room === null) floor.pickTool(tool);
  else if (tool === 'pencil') floor.pencil(room);
  else floor.act(room, tool, tool === 'chart' ? 'secondary' : 'primary');
}
