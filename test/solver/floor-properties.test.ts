import { describe, expect, test } from 'vitest';
import { BIOMES } from '../../src/content/biomes.ts';
import { provenMoves, reasonOnFloor } from '../../src/core/advise/floor-hints.ts';
import { Game } from '../../src/core/game.ts';
import { pick, randomStream } from '../../src/core/random.ts';
import { PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { isHidden, roomsOf } from '../../src/core/view/floor.ts';
import { refusalOf } from '../../src/core/view/options.ts';
import { isVisited } from '../../src/core/view/view.ts';
import { tellHindsight } from '../../src/text/hindsight.ts';
import { tellHint, tellNudge } from '../../src/text/hints.ts';
import { tellStep } from '../../src/text/proofs.ts';
import { gradeFloor } from '../balance/floor-grader.ts';
import { followOnFloor } from '../support/floor-proofs.ts';
import { randomFloor } from '../support/random-floors.ts';

const floorsOf = (biome, amount: number) =>
  Array.from({ length: amount }, (_, seed) => randomFloor(biome, 6, `${seed}`));
const gradeOf = (proof) => Math.max(1, ...proof.map(({ grade }) => grade));
const NONSENSE = /undefined|NaN|\(\)| no rooms|-\d| {2}/;

describe.each(BIOMES)('on floors of the %s thrown together at random', (biome) => {
  test.each([1, 2, 3] as const)('moves of grade %i reach just the rooms that brute force does', (highest) => {
    for (const floor of floorsOf(biome, 40)) {
      const game = new Game(floor);
      const { view, advisor } = game;
      for (let moves = provenMoves(view, advisor.knowledge, highest); moves.length > 0; ) {
        game.apply(moves[0]);
        moves = provenMoves(view, advisor.knowledge, highest);
      }
      const { order } = gradeFloor(floor, { highest });
      expect(view.floor.slips).toEqual([]);
      expect(roomsOf(view).filter((room) => isVisited(view, room))).toEqual(order.toSorted((a, b) => a - b));
    }
  });

  test('among guesses and slips, every proof follows, is of the lowest grade, and survives undo', () => {
    const random = randomStream(biome, 'guesses');
    const grades = new Set<number>();
    for (const floor of floorsOf(biome, 30)) {
      const game = new Game(floor);
      const { view, advisor } = game;
      const hidden = () => roomsOf(view).filter((room) => isHidden(view, room));
      while (hidden().length > 0) {
        const hint = advisor.explainedHint();
        const { action, proof } = hint;
        if ('at' in action) {
          const known = followOnFloor(view, floor, proof);
          expect(known[PIT].get(action.at) ?? false).toBe(action.type === 'chart');
          if (action.type !== 'shoot') expect(known[PIT].has(action.at)).toBe(true);
          if (view.wumpus === 'alive' && action.type !== 'chart') {
            expect(known[WUMPUS].get(action.at)).toBe(action.type === 'shoot');
          }
          const grade = gradeOf(proof);
          grades.add(grade);
          if (grade > 1) expect(reasonOnFloor(view, advisor.knowledge, (grade - 1) as 1 | 2)).toBeNull();
          const told = [tellNudge(view, hint), ...proof.map((step) => tellStep(view, step)), tellHint(view, hint)];
          expect(told.join(' ')).not.toMatch(NONSENSE);
          for (const step of proof) {
            const letters = step.clues.filter(({ kind }) => kind !== 'total').map((_, index) => 'ABC'[index]);
            for (const letter of letters) expect(tellStep(view, step)).toMatch(new RegExp(`\\b${letter} \\(`));
          }
        }
        const guesses = !('at' in action) || random() < 0.1;
        const at = pick(random, hidden());
        const deed = guesses ? { type: pick(random, ['enter', 'enter', 'chart', 'shoot'] as const), at } : action;
        const truth = floor.hazards[at];
        if (guesses && !refusalOf(view, deed) && truth !== { enter: 0, chart: PIT, shoot: WUMPUS }[deed.type]) {
          const hindsight = advisor.hindsight(deed);
          const known = followOnFloor(view, floor, hindsight.proof);
          if (hindsight.hazard) expect(known[hindsight.hazard].get(at)).toBe(true);
          if (hindsight.lacked && view.wumpus === 'alive') expect(known[hindsight.lacked].get(at)).toBe(false);
          expect(tellHindsight(view, hindsight)).not.toMatch(NONSENSE);
        }
        if ('refusal' in game.apply(deed) || !guesses) continue;
        game.rewind();
        expect(advisor.explainedHint()).toEqual(hint);
        game.apply(deed);
      }
    }
    // Drafts alone overlap too little to chain by chance.
    expect([...grades].sort()).toEqual(biome === 'hollow' ? [1, 2] : [1, 2, 3]);
  });
});
