import { rowCol } from '../core/cave/grid.ts';
import { adjacentRooms } from '../core/cave/passages.ts';
import { roomsAround } from '../core/cave/scopes.ts';
import type { Effect, Power, Tally } from '../core/rules/powers.ts';
import { MOST_CARRIED } from '../core/rules/scenario.ts';
import { foeRooms, isCharted, isHidden, pitsLeft, roomsOf } from '../core/view/floor.ts';
import { foeAt, heroOnTurn, isVisited, type View } from '../core/view/view.ts';

// What the dragon's forecast cannot count, since nothing shown may depend on a hidden room.

/** The charms that read the foe's floor, which the forecast leaves out until the lair is reached. */
export function charmsNotForecast(view: View): Power[] {
  if (foeRooms(view).some((room) => foeAt(view, room)?.victory)) return [];
  const readsBoard = ({ hook, per }: Effect): boolean =>
    // The dragon is never shoved, and has no clue to settle.
    hook !== 'shove' && per !== 'settled' && per !== undefined && per !== 'final' && per !== 'focus';
  return heroOnTurn(view).charms.filter(({ effects }) => effects.some(readsBoard));
}

/** In the lair, the charms that the rooms still hidden may make add `more` to the forecast, and those that will add `less`. */
export function charmsUnsettled(view: View): Record<'more' | 'less', Power[]> {
  const lair = foeRooms(view).find((room) => foeAt(view, room)?.victory);
  if (lair === undefined || view.battle?.foe.victory || view.ending) return { more: [], less: [] };
  const hidden = roomsOf(view).filter((room) => isHidden(view, room));
  const mayBePits = pitsLeft(view) > 0 ? hidden : [];
  const [row, col] = rowCol(view, lair);
  const mayRise: Partial<Record<Tally, boolean>> = {
    'charted-joined': adjacentRooms(view, lair).some((room) => mayBePits.includes(room)),
    'charted-in-line': mayBePits.some((room) => rowCol(view, room)[0] === row || rowCol(view, room)[1] === col),
    'dimmed-around': hidden.length > 0,
    'highest-around': roomsAround(view, lair).some((room) => !isCharted(view, room) && !isVisited(view, room)),
  };
  const mayFletch = mayBePits.length > 0 && heroOnTurn(view).arrows < MOST_CARRIED;
  const having = (test: (effect: Effect) => boolean | undefined): Power[] =>
    heroOnTurn(view).charms.filter(({ effects }) => effects.some(test));
  return {
    more: having(({ hook, per }) => (hook === 'fletch' ? mayFletch : hook !== 'shove' && per && mayRise[per])),
    less: having(({ per }) => per === 'unopened' && hidden.length > pitsLeft(view)),
  };
}
