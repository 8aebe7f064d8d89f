import type { LessonStepName } from '../play/lesson.ts';
import type { Gestures } from './gestures.ts';

export const lessonWords = ({ press, secondary }: Gestures): Record<LessonStepName, string> => ({
  still:
    'No clue here, so every room next to this one is safe. Go south: press the down arrow, or pick the ringed room.',
  draft: `A draft of 1: exactly one room next to you holds a pit. You came from the north, so it is east. Mark it: ${secondary} it, or choose Mark and point at it.`,
  walk: `The clue dims, since your mark accounts for it. Now pick the ringed room: one ${press} walks there by a safe way.`,
  counted: 'A counts two rooms that you have not visited, and your pit explains it. So the other is safe. Go east.',
  aside: 'Still air again, so both ways are safe. Look south first.',
  wings:
    'Wings count rooms with bats, as a draft counts pits. Half the time bats carry you off, perhaps over a pit. They can only be south: mark them.',
  onward: 'Two hazards found, and no risk taken. On to the ringed room.',
  tunnel: 'A tunnel of any length is one step, and clues reach through it. Take the one to the east.',
  unsure:
    'A has one pit in its two rooms, and nothing says which. Never guess: get another clue. Take the long tunnel to the ringed room.',
  compared:
    'Compare them. A has one pit in its two rooms. B counts both of those, and has only one pit too. So B’s third room is safe. Go east.',
  stench:
    'A stench: the Wumpus is one room away, and only east is left. Never walk in. Choose Shoot, aim east, and Fire.',
  prize: 'A hit! Its room holds a prize. Go east and take it.',
  foe: 'You are stronger now. Go north.',
  windUp: 'A battle! Each card shows exactly what it will do. The Goblin is winding up, so Hit.',
  heavy: 'A heavy blow is coming. Guard halves it, and stuns the Goblin.',
  stunned: 'It is stunned and loses its move. Hit!',
  finish: 'You are faster, so you strike first. Finish it: Hit.',
});
