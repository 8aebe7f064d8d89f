import { LONGEST_SHOT } from '../core/cave/passages.ts';
import type { Refusal } from '../core/rules/actions.ts';
import type { Halt } from '../play/travel.ts';

export const REFUSALS: Record<Refusal, string> = {
  'game-over': 'The game is over.',
  wall: 'There is a wall that way.',
  'returning-tunnel': 'That tunnel only leads back to this room.',
  'bad-distance': `An arrow flies 1 to ${LONGEST_SHOT} rooms.`,
  'needs-aim': 'A shot needs a direction and a distance.',
  'no-arrows': 'You have no arrows.',
  'no-potions': 'You have no potions.',
  'full-health': 'You are at full health already.',
  'in-battle': 'You are in a battle: fight or run away.',
  'no-battle': 'There is nothing to fight here.',
  'not-offered': 'That is not one of the choices in this battle.',
  'nothing-to-undo': 'There is nothing to undo.',
  'undo-between-humans': 'There is no undo between two players.',
};

export const HALTS: Record<Halt, string> = {
  'needs-thought': 'No plainly safe room is within reach. Time to think, or to ask for a hint.',
  marked: 'The only plainly safe room left to try is one that you marked as deadly or in doubt.',
};
