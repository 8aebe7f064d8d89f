import type { ExplainedHint, Hindsight } from '../../core/advise/hint.ts';
import type { Proof, StepClue } from '../../core/reason/proof.ts';
import { BATS, type Hazard, PIT, WUMPUS } from '../../core/rules/scenario.ts';
import type { Marker } from './chart.ts';

export type RingColour = 'gold' | 'red' | 'blue';

export interface Pointer extends Marker {
  /** For a clue's letter. */
  readonly names?: { readonly index: number; readonly kind?: StepClue['kind'] };
}

/** What points at each room that a hint speaks of. */
export class Pointers extends Map<number, Pointer[]> {
  add(rooms: readonly number[], ...markers: Pointer[]): this {
    for (const room of rooms) this.set(room, [...(this.get(room) ?? []), ...markers]);
    return this;
  }

  ring(rooms: readonly (number | null)[], colour: RingColour): this {
    const ringed = rooms.filter((room) => room !== null);
    return this.add(ringed, { frame: `ring-${colour}`, scale: 1.6, badge: true });
  }

  /** Each clue gets a letter, and its rooms that letter's colour and pattern. */
  letter(clues: readonly (Pick<StepClue, 'at' | 'rooms'> & Partial<Pick<StepClue, 'kind'>>)[]): this {
    clues.forEach(({ at, kind, rooms = [] }, index) => {
      if (at === undefined) return;
      this.add([at], { frame: `letter-${index}`, x: -33, y: -31, scale: 1.3, badge: true, names: { index, kind } });
      this.add(rooms, tint(index));
    });
    return this;
  }

  /** One step of a proof, over what the steps before it have shown, which the map does not. */
  step(proof: Proof, index: number): this {
    const { clues, clear, holds, hazard } = proof[index];
    const counted = clues.flatMap(({ rooms = [] }) => rooms);
    const isCounted = (room: number): boolean => counted.includes(room);
    for (const earlier of proof.slice(0, index).filter((step) => step.hazard === hazard)) {
      this.add(earlier.holds.filter(isCounted), FOUND[hazard]);
      this.add(earlier.clear.filter(isCounted), { frame: 'note-safe', scale: 0.8, x: 26, y: -26, badge: true });
    }
    this.letter(clues.map(({ at, kind, open, found }) => ({ at, kind, rooms: [...open, ...found] })));
    return this.add(holds, FOUND[hazard]).ring(holds, 'red').ring(clear, 'gold');
  }
}

const FOUND: Record<Hazard, Marker> = {
  [PIT]: { frame: 'pit', scale: 0.72, badge: true },
  [BATS]: { frame: 'token-bats', scale: 0.8, badge: true },
  [WUMPUS]: { frame: 'token-wumpus', scale: 0.8, badge: true },
};

export function tint(letter: number): Marker {
  return { frame: `scope-${letter}`, scale: 1.5 };
}

export function pointAtMove({ target, reason }: ExplainedHint, pointers = new Pointers()): Pointers {
  const suspects = reason.kind === 'shot' ? reason.suspects.filter((room) => room !== target) : [];
  return pointers.ring(suspects, 'red').ring([target], 'gold');
}

/** A step of the fatal room's proof or, with none chosen, that room and the better move. */
export function pointInHindsight({ advice, proof, room }: Hindsight, step: number | null): Pointers {
  if (step !== null) return new Pointers().step(proof, step);
  return pointAtMove(advice, new Pointers().ring([room], 'red'));
}
