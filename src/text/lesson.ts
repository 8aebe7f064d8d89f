import { EAST, NORTH, SOUTH } from '../core/cave/grid.ts';
import type { Action } from '../core/rules/actions.ts';

export interface LessonStep {
  readonly text: string;
  readonly action: Action;
}

const EASTWARD: Action = { type: 'move', dir: EAST };

export const LESSON: readonly LessonStep[] = [
  {
    text: 'No clue here, so every room next to this one is safe. Go south: press the down arrow, or pick the ringed room.',
    action: { type: 'move', dir: SOUTH },
  },
  {
    text: 'A draft of 1: exactly one room next to you holds a pit. You came from the north, so the pit is east. Go back north.',
    action: { type: 'move', dir: NORTH },
  },
  { text: 'Good. Now try the other safe room: go east.', action: EASTWARD },
  {
    text: 'A draft of 1 again. The pit that you found lies south, and explains it. So the “Pit?” to the east is safe. Go east.',
    action: EASTWARD,
  },
  {
    text: 'A stench: the Wumpus is one room away, and only east is left. Never walk in. Choose Shoot, aim east, and Fire.',
    action: { type: 'shoot', dir: EAST, distance: 1 },
  },
  { text: 'A hit! Its room holds a prize. Go east and take it.', action: EASTWARD },
  { text: 'You are stronger now. Go east once more.', action: EASTWARD },
  {
    text: 'A battle! Each card shows exactly what it will do. The Goblin is winding up, so Hit.',
    action: { type: 'hit' },
  },
  { text: 'A heavy blow is coming. Guard halves it, and stuns the Goblin.', action: { type: 'guard' } },
  { text: 'It is stunned and loses its move. Hit!', action: { type: 'hit' } },
  { text: 'You are faster, so you strike first. Finish it: Hit.', action: { type: 'hit' } },
];
