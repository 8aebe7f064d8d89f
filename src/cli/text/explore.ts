import type { GameEvent } from '../../core/rules/events.ts';
import { nextExploration, travel } from '../../play/travel.ts';
import { HALTS, REFUSALS } from '../../text/refusals.ts';
import { count } from '../../text/words.ts';
import type { Reply } from './prompt.ts';
import { narration, type Session } from './session.ts';

/** Walks through plainly safe rooms until something happens or thought is needed. */
export function explore(session: Session): Reply {
  const { match, terminal } = session;
  const { view } = match;
  if (view.ending || view.battle) return REFUSALS[view.ending ? 'game-over' : 'in-battle'];
  if (view.floor) return 'On a floor, the rooms that are plainly safe open by themselves.';
  if (view.wumpus === 'none') return 'There are no clues to explore by in this game.';

  let last: readonly GameEvent[] = [];
  let moves = 0;
  let stopped = false;
  let obstacle = '';
  while (!stopped) {
    const route = nextExploration(match);
    if (typeof route === 'string') {
      obstacle = HALTS[route];
      break;
    }
    const journey = travel(match, route, { laterLeg: moves > 0 });
    last = journey.turns.at(-1) ?? last;
    moves += journey.turns.length;
    stopped = journey.stopped;
  }
  if (moves === 0) return obstacle;
  session.hasNews = true;
  terminal.say(
    [`\nExplored for ${count(moves, 'move')}.`, ...(stopped ? narration(match, last) : [obstacle])].join('\n'),
  );
  return null;
}
