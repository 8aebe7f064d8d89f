import { rowCol } from '../../core/cave/grid.ts';
import { WUMPUS } from '../../core/rules/scenario.ts';
import type { Clue } from '../../core/view/clues.ts';
import {
  chartedRooms,
  foeRooms,
  isChestSealed,
  isDimmed,
  isJoined,
  isShownSafe,
  roomsOf,
  shownClues,
  veiledClues,
} from '../../core/view/floor.ts';
import { watchedRooms } from '../../core/view/sentries.ts';
import { type FloorView, isVisited, type View } from '../../core/view/view.ts';
import { fightAt } from '../../play/fights.ts';
import type { Match } from '../../play/match.ts';
import { standstillOf } from '../../play/standstill.ts';
import { stealthAt } from '../../play/stealth.ts';
import { tellImpasse } from '../../text/impasses.ts';
import { cellRows } from './cells.ts';
import { clueState, placesOf } from './clues.ts';
import { hoardAccess, hoardState } from './hoard.ts';
import { doorState, foeState, omenState, stakeState } from './run.ts';

export function floorState(match: Match, floor: FloorView): object {
  const { view } = match;
  const impasse = standstillOf(match);
  const rooms = roomsOf(view);
  const lair = rooms.find((room) => view.known[room] & WUMPUS);
  const visited = rooms.filter((room) => isVisited(view, room));
  const safe = rooms.filter((room) => isShownSafe(view, room) && !isVisited(view, room));
  return {
    number: floor.number,
    biome: floor.biome,
    omen: view.run ? omenState(floor.omen) : undefined,
    size: Math.max(view.rows, view.cols),
    grade: floor.grade,
    cells: cellRows(view),
    pits: view.totals.pits,
    slips: floor.slips.length,
    wumpus: view.wumpus === 'none' ? undefined : view.wumpus,
    wumpusAt: lair === undefined ? undefined : rowCol(view, lair),
    visited: placesOf(view, visited),
    charted: placesOf(view, chartedRooms(view)),
    safe: placesOf(view, safe),
    things: [...fixtures(view, floor), ...foeRooms(view).flatMap((room) => monsterState(view, room))],
    clues: shownClues(view).map((clue) => shownClueState(view, floor, clue)),
    impasse: impasse && { kind: impasse, text: tellImpasse(view, impasse) },
    doors: view.run ? floor.doors.map((door) => doorState(view, door)) : undefined,
    hoard: hoardState(view),
    ...hoardAccess(view),
  };
}

function shownClueState(view: View, { carved }: FloorView, clue: Clue): object {
  const isCarved = clue.kind !== 'pool' && carved.includes(clue.at);
  return { ...clueState(view, clue), kind: clue.kind, carved: isCarved || undefined, dimmed: isDimmed(view, clue) };
}

/** A chest or a brazier is gone once reached. The stairs stay. */
function fixtures(view: View, { things }: FloorView): object[] {
  return things
    .filter(({ kind, room }) => kind === 'stairs' || !isVisited(view, room))
    .map(({ kind, room }) => ({
      kind,
      at: rowCol(view, room),
      joined: isJoined(view, room),
      sealed: kind === 'chest' ? isChestSealed(view) : undefined,
    }));
}

function monsterState(view: View, room: number): object | [] {
  const fight = fightAt(view, room);
  if (!fight) return [];
  const { foe, cost, damage, withFocus, withArrows, isDeadly } = fight;
  return {
    kind: foe.victory ? 'dragon' : 'monster',
    at: rowCol(view, room),
    joined: isJoined(view, room),
    sentry: foe.role === 'sentry' || undefined,
    ...foeState(foe),
    stake: foe.stake && stakeState(foe.stake),
    watches: foe.stake && placesOf(view, watchedRooms(view, room)),
    stealth: stealthState(view, room),
    cost,
    damage,
    withFocus,
    withArrows,
    deadly: isDeadly,
    hides: veiledClues(view, room).map((clue) => ({ ...clueState(view, clue), kind: clue.kind })),
  };
}

function stealthState(view: View, room: number): object | undefined {
  const stealth = stealthAt(view, room);
  if (!stealth) return undefined;
  const { price, watched, isBarred, ransom, onceCornered } = stealth;
  return {
    price,
    watches: placesOf(view, watched),
    barred: isBarred,
    ransom: ransom ?? undefined,
    cornered: !onceCornered,
    onceCornered: onceCornered && {
      health: onceCornered.foe.health,
      cost: onceCornered.cost,
      damage: onceCornered.damage,
    },
  };
}
