import { EXITS, rowCol } from '../../core/cave/grid.ts';
import type { Reveal } from '../../core/game.ts';
import { BATS, type Hazard, PIT, WUMPUS } from '../../core/rules/scenario.ts';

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
  const hex = Buffer.from('0123456789abcdef');
  const digits = Buffer.from(cave.cells.map((cell) => hex[cell & EXITS]));
  return {
    cells: Array.from({ length: cave.rows }, (_, row) =>
      digits.toString('ascii', row * cave.cols, (row + 1) * cave.cols),
    ),
    pits: roomsWith(PIT),
    bats: roomsWith(BATS),
    wumpus: roomsWith(WUMPUS)[0] ?? null,
  };
}
