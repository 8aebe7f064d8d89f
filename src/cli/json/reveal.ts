import { rowCol } from '../../core/cave/grid.ts';
import type { Reveal } from '../../core/game.ts';
import { BATS, type Hazard, PIT, WUMPUS } from '../../core/rules/scenario.ts';
import { cellRows } from './cells.ts';

/** Every line after the end repeats the reveal, which in a large cave runs to megabytes. */
const revealTexts = new WeakMap<Reveal, string>();

/** The cave's secrets as JSON. */
export function revealText(reveal: Reveal): string {
  const text = revealTexts.get(reveal) ?? JSON.stringify(revealState(reveal));
  revealTexts.set(reveal, text);
  return text;
}

function revealState({ cave, hazards }: Reveal): object {
  const roomsWith = (hazard: Hazard): [number, number][] => {
    const rooms: [number, number][] = [];
    for (let cell = 0; cell < hazards.length; cell++) if (hazards[cell] & hazard) rooms.push(rowCol(cave, cell));
    return rooms;
  };
  return {
    cells: cellRows(cave),
    pits: roomsWith(PIT),
    bats: roomsWith(BATS),
    wumpus: roomsWith(WUMPUS)[0] ?? null,
  };
}
