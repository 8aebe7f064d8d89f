import type { EventOf, GameEvent } from '../core/rules/events.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import { ENCOUNTER_OPTIONS, MOVE_OPTIONS } from './slayer-letters.ts';
import { place } from './words.ts';

// Dragon Slayer's wording is fixed, down to its punctuation.

const GAME_OVER = 'Game over…';

export function showMoveMenu(view: View): string {
  const { status, question, moves } = moveMenuLines(view);
  return [...status, question, ...moves].join('\n');
}

export function moveMenuLines(view: View): { status: string[]; question: string; moves: string[] } {
  const { at, health, items } = heroOnTurn(view);
  return {
    status: [
      `You are in cell ${place(view, at)}`,
      `Your remaining health points are: ${health}`,
      `Shield acquired: ${items.includes('shield') ? 'yes' : 'no'}`,
      `Sword acquired: ${items.includes('sword') ? 'yes' : 'no'}`,
    ],
    question: 'Where would you like to move now?',
    moves: ['Use L to move left', 'Use R to move right', 'Use U to move up', 'Use D to move down'],
  };
}

export function showEncounterMenu(): string {
  return ['What would you like to do:', 'a) Do nothing', 'b) Hit the enemy', 'c) Run away'].join('\n');
}

export function isValidMoveOption(option: string): boolean {
  return Object.hasOwn(MOVE_OPTIONS, option.toLowerCase());
}

export function isValidEncounterOption(option: string): boolean {
  return Object.hasOwn(ENCOUNTER_OPTIONS, option.toLowerCase());
}

/** `turn` is every event of the same action: one message often tells of several. */
export function tellSlayerEvent(event: GameEvent, turn: readonly GameEvent[]): string | null {
  switch (event.type) {
    case 'began':
      return 'Oh no! A dragon is killing our sheep and scaring our villagers, please help the knight put a stop to this nightmare!';
    case 'sensed':
      return turn.some(({ type }) => type === 'began' || type === 'met')
        ? null
        : 'You have entered an empty room, looks like there’s nothing to do here.';
    case 'met':
      return event.foe.prize
        ? `The mythical ${event.foe.prize.kind} is located in this room! A monster is guarding it.`
        : 'The dragon is located in this room!';
    case 'chose':
      return tellChoice(event, turn);
    case 'ended':
      if (event.outcome === 'slew-dragon') return `Congratulations, you have survived this quest!\n${GAME_OVER}`;
      if (event.outcome === 'died-slaying') return `You have saved the village but died in the process\n${GAME_OVER}`;
      return GAME_OVER;
    default:
      return null;
  }
}

function tellChoice({ action, foe }: EventOf<'chose'>, turn: readonly GameEvent[]): string {
  if (action === 'run') return 'You have chosen to run away.';
  const enemy = foe.prize ? 'monster' : 'dragon';
  const missing = turn.find((event) => event.type === 'doomed')?.missing.join(' and ');
  if (action === 'wait') {
    if (missing) return `You have chosen to do nothing. You are missing the ${missing}. The dragon killed you…`;
    const health = turn.find((event) => event.type === 'foe-acted')?.health;
    return `You have chosen to do nothing. The ${enemy} hit you. Your remaining health points are: ${health}`;
  }
  if (missing) return `You have chosen to hit the dragon. You are missing the ${missing}\nThe dragon killed you…`;
  const spoils = foe.prize ? ` and acquired the ${foe.prize.kind}` : '';
  return `You have chosen to hit the ${enemy}. The ${enemy} hit you. You have defeated the ${enemy}${spoils}!`;
}
