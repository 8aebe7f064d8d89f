import { destination } from '../../core/cave/passages.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { count } from '../../text/words.ts';
import type { Reply } from './prompt.ts';
import { narration, type Session } from './session.ts';

const ROUTINE: ReadonlySet<GameEvent['type']> = new Set(['moved', 'sensed', 'turn']);

/** Walks through plainly safe rooms until something happens or thought is needed. */
export function explore(session: Session): Reply {
  const { match, terminal } = session;
  const { view, advisor } = match;
  if (view.ending || view.battle) return REFUSALS[view.ending ? 'game-over' : 'in-battle'];
  if (view.wumpus === 'none') return 'There are no clues to explore by in this game.';

  const { player } = view;
  const isNews = (event: GameEvent): boolean =>
    event.type === 'sensed' ? event.firstVisit && event.stench : !ROUTINE.has(event.type);
  let last: readonly GameEvent[] = [];
  let moves = 0;
  let stopped = false;
  let obstacle = 'No unvisited room is plainly safe. Study the map, or ask for a hint.';
  while (!stopped) {
    const route = advisor.exploration();
    if (!route) break;
    const goal = route.reduce((room: number, dir) => destination(view, room, dir), heroOnTurn(view).at);
    if (match.marks.get(goal) === 'danger') {
      obstacle = 'The next plainly safe room is one that you marked as deadly.';
      break;
    }
    for (const dir of route) {
      const result = match.play({ type: 'move', dir });
      if ('refusal' in result) return REFUSALS[result.refusal];
      last = result.events;
      moves++;
      stopped = view.player !== player || last.some(isNews);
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
