import type { Knowledge } from '../reason/knowledge.ts';
import { findRoute } from '../view/routes.ts';
import { foeAt, type Hero, isVisited, type View } from '../view/view.ts';
import type { Memory } from './memory.ts';
import type { Opponent } from './victories.ts';

/** All that a piece of advice is drawn from. */
export interface Situation {
  readonly view: View;
  readonly knowledge: Knowledge;
  readonly memory: Memory;
  readonly hero: Hero;
  /** Where the hero stands, or in battle would run to. */
  readonly from: number;
}

/** The foes and unvisited rooms that the hero can walk up to, each sorted by room. */
interface Border {
  readonly opponents: readonly Opponent[];
  readonly unvisited: readonly number[];
}

export function borderOf({ view, memory, from }: Situation): Border {
  return memory.recall('border', () => {
    const opponents: Opponent[] = [];
    const unvisited: number[] = [];
    findRoute(view, from, (room) => {
      const foe = foeAt(view, room);
      if (foe) opponents.push({ room, foe });
      else if (!isVisited(view, room)) unvisited.push(room);
      return false;
    });
    return { opponents: opponents.sort((a, b) => a.room - b.room), unvisited: unvisited.sort((a, b) => a - b) };
  });
}

export function isSafeAndNew({ view, knowledge }: Situation, room: number): boolean {
  return !isVisited(view, room) && knowledge.isSafe(room);
}
