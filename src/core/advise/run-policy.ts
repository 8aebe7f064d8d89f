import { foeRooms } from '../view/floor.ts';
import { refusalOf } from '../view/options.ts';
import { bestLine } from './battle.ts';
import { reasonOnFloor } from './floor-hints.ts';
import { type Hint, hintToAct } from './hint.ts';
import type { Situation } from './situation.ts';

export function adviseInRun({ view, knowledge, hero }: Situation): Hint {
  const reason = { kind: 'counsel', counsel: { about: 'stairs' } } as const;
  if (view.choice) return hintToAct({ type: 'choose', option: 0 }, reason);
  if (view.battle) return hintToAct({ type: bestLine(hero, view.battle, view.rules)?.actions[0] ?? 'hit' }, reason);
  const rooms = [...(view.floor?.things.map(({ room }) => room) ?? []), ...foeRooms(view)];
  const at = rooms.find((room) => !refusalOf(view, { type: 'enter', at: room }));
  return (
    reasonOnFloor(view, knowledge) ?? hintToAct(at === undefined ? { type: 'descend' } : { type: 'enter', at }, reason)
  );
}
