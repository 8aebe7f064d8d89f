import type { GameEvent } from '../../core/rules/events.ts';
import { nextExploration, stopsAWalk } from '../../text/exploring.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { count } from '../../text/words.ts';
import type { Reply } from './prompt.ts';
import { narration, type Session } from './session.ts';

/** Walks through plainly safe rooms until something happens or thought is needed. */
export function explore(session: Session): Reply {
  const { match, terminal } = session;
  const { view } = match;
  if (view.ending || view.battle) return REFUSALS[view.ending ? 'game-over' : 'in-battle'];
  if (view.wumpus === 'none') return 'There are no clues to explore by in this game.';

  const { player } = view;
  let last: readonly GameEvent[] = [];
  let moves = 0;
  let stopped = false;
  let obstacle = '';
  while (!stopped) {
    const route = nextExploration(match);
    if (typeof route === 'string') {
      obstacle = route;
      break;
    }
    for (const dir of route) {
      const result = match.play({ type: 'move', dir });
      if ('refusal' in result) return REFUSALS[result.refusal];
      last = result.events;
      moves++;
      stopped = view.player !== player || last.some(stopsAWalk);
      if (stopped) break;
    }
  }
  if (moves === 0) return obstacle;
  session.hint = null;
  terminal.say(
    [`\nExplored for ${count(moves, 'move')}.`, ...(stopped ? narration(match, last) : [obstacle])].join('\n'),
  );
  return null;
}
