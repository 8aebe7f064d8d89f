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
  'no-floor': 'That can be done only on a floor, in a Trial or the Descent.',
  'no-walking': 'There is no walking or aiming on a floor: name the room.',
  'needs-room': 'A shot needs a room.',
  'off-board': 'That is off the board.',
  rock: 'That is solid rock.',
  'not-joined': 'No passage joins that room to one that you have visited and cleared.',
  visited: 'You have been in that room already.',
  charted: 'That pit is charted already.',
  'shown-safe': 'That room is shown to be safe.',
  'shown-wumpus': 'The Wumpus is in that room. Shoot it.',
  'no-wumpus': 'There is no Wumpus to shoot.',
  'no-focus': 'You have too little Focus. On most floors, charting pits gives more.',
  'no-stairs': 'This floor has no stairs.',
  'stairs-guarded': 'The guardian holds the stairs. Beat it first.',
  'no-monster': 'There is no monster in that room to sneak past.',
  watchful: 'That foe is too watchful to sneak past.',
  sneaked: 'You have sneaked past that monster already.',
  'sneak-too-dear': 'You lack the Focus to sneak past that monster.',
  'no-trade': 'You have no charm that trades Focus for health.',
  'must-choose': 'You must choose first.',
  'no-choice': 'There is nothing to choose.',
  'bad-option': 'That is not one of the options.',
  'no-hoard': 'There is no hoard on this floor.',
  crowned: 'You wear that crown already.',
  final: 'That is final, and cannot be undone.',
  'nothing-to-undo': 'There is nothing to undo.',
  'undo-between-humans': 'There is no undo between two players.',
};

export const HALTS: Record<Halt, string> = {
  'needs-thought': 'No plainly safe room is within reach. Time to think, or to ask for a hint.',
  marked: 'The only plainly safe room left to try is one that you marked as deadly or in doubt.',
};
