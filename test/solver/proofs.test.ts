import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { stepsToShow } from '../../src/core/advise/hint.ts';
import { isRoom } from '../../src/core/cave/grid.ts';
import { randomStream } from '../../src/core/random.ts';
import { proveHazard, proveSafe, proveSuspects } from '../../src/core/reason/shortest-proof.ts';
import { BATS, HAZARDS, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { isVisited, livingHazards } from '../../src/core/view/view.ts';
import { tellHindsight } from '../../src/text/hindsight.ts';
import { tellHint, tellNudge } from '../../src/text/hints.ts';
import { tellStep } from '../../src/text/proofs.ts';
import { caveSettings, runs } from '../support/arbitraries.ts';
import { addFarClues, SOME_FAR, SOME_SILENT, withClues } from '../support/clues.ts';
import { wander } from '../support/play.ts';
import { Sceptic } from '../support/proofs.ts';
import { fixture, load, opened } from '../support/saves.ts';
import { Table } from '../support/table.ts';

afterAll(addFarClues());

const ON_THE_MAP = { coordinates: false };
const saved = (name: string) => opened(load(fixture(`format-1/${name}.json`)));
const told = ({ view }, proof, wording?) => proof.map((step) => tellStep(view, step, wording));

describe('a proof in words', () => {
  test('names the clue behind a pit that it relies on', () => {
    const match = saved('missing-premise');
    while (stepsToShow(match.advise().hint).length === 0) match.play(match.advice.hint.action);
    const steps = told(match, match.advice.proof);
    const located = steps.findIndex((step) => /^A \(room 2,1\).*\(room 3,1\) holds a pit/.test(step));
    expect(located).toBeGreaterThanOrEqual(0);
    expect(steps.findIndex((step) => step.includes('already found (room 3,1)'))).toBeGreaterThan(located);
  });

  test('counts, and only mentions the zeros over the room to enter', () => {
    const table = Table.drawn('@-o-P\n|   |\no-o-o\n    |\nW-o-o').after('e w s e e');
    const hint = table.hint();
    expect(told(table, stepsToShow(hint))).toEqual([
      'A (room 0,1) counts one pit, and has only one room left where it can be. So that room (room 0,2) holds a pit.',
      'A (room 1,2) counts one pit, and it is already found (room 0,2). So there is no pit in A’s other room (room 2,2).',
    ]);
    expect(tellNudge(table.view, hint, ON_THE_MAP)).toBe(
      'Look at the draft in the highlighted rooms: a room nearby can be proven safe.',
    );
    expect(tellHint(table.view, hint)).toBe(
      'Go south to room 2,2: it is safe, because the proof rules out a pit, and room 1,2 next to it has no wings or stench.',
    );
  });

  test('compares, with a letter for each clue', () => {
    const drawn = (third: string) => Table.drawn(`+-@-+ W\n|   | |\no-P-o-${third}\n|   | |\n+-o-+ P`).after('w n e');
    const table = drawn('o');
    const steps = stepsToShow(table.hint());
    expect(steps[0].clues.map(({ at }) => table.place(at))).toEqual(['1,0', '1,2']);
    expect(told(table, steps, ON_THE_MAP)).toEqual([
      'A has one pit left to find, in two rooms. B counts both, and has only one left too. So there is no pit in B’s other room.',
    ]);
    const fallen = drawn('P').after('e');
    expect(told(fallen, fallen.hindsight().proof, ON_THE_MAP)).toEqual([
      'A has two pits left to find, in three rooms. B counts two of them, and has only one left, so those hold at most one. So A’s other room holds a pit.',
    ]);
  });

  test('rests a shot on the arrow that missed', () => {
    const table = Table.drawn('@-o-o\n  |\no-W-o').after('e E1');
    expect(told(table, table.hint().proof, ON_THE_MAP)).toEqual([
      'An arrow landed in the ringed room and hit nothing, so the Wumpus is not there.',
      'A smells the Wumpus, and has only one room left where it can be. So the Wumpus is in that room.',
    ]);
  });

  test('hindsight tells of the bats that dropped the hero', () => {
    const match = saved('bat-ride');
    for (const dir of [0, 1] as const) match.play({ type: 'move', dir });
    expect(tellHindsight(match.view, match.hindsight())).toMatch(/^Room \S+ held bats, and they dropped you in a pit/);
    expect(tellHindsight(match.view, match.hindsight(), ON_THE_MAP)).not.toMatch(/\d,\d/);
  });
});

const lengthOf = (proof) => proof.reduce((sum, { grade }) => sum + Math.max(1, grade), 0);

/** Checks the proof of everything that the prover has settled, and gives those proofs. */
function checkedProofs({ view, advisor: { knowledge } }, scenario) {
  const proofs = [];
  const check = (proof) => {
    proofs.push(proof);
    return new Sceptic(view, scenario).follow(proof);
  };
  const expectShortest = (room, hazard) => {
    const steps = proofs.at(-1).filter((step) => step.hazard === hazard);
    if (lengthOf(steps) < 2 || lengthOf(steps) > 4 || scenario.clues) return;
    expect(new Sceptic(view, scenario).canSettle(room, hazard, lengthOf(steps) - 1)).toBe(false);
  };
  for (const room of view.cells.keys()) {
    if (!isRoom(view, room) || isVisited(view, room)) continue;
    if (knowledge.isSafe(room)) {
      const sceptic = check(proveSafe(view, knowledge, room));
      for (const hazard of HAZARDS) if (hazard & livingHazards(view)) expect(sceptic.says(room, hazard)).toBe(false);
      expectShortest(room, PIT);
    }
    for (const hazard of [PIT, BATS, WUMPUS] as const) {
      if (!(knowledge.note(room).certain & hazard)) continue;
      expect(check(proveHazard(view, knowledge, room, hazard)).says(room, hazard)).toBe(true);
      if (hazard !== WUMPUS) expectShortest(room, hazard);
    }
  }
  if (view.wumpus === 'alive' && knowledge.suspects.length > 1) {
    expect(check(proveSuspects(view, knowledge)).lairs).toEqual(knowledge.suspects);
  }
  return proofs;
}

test.each([
  ['the usual clues', null],
  ['silent rooms', SOME_SILENT],
  ['far clues', SOME_FAR],
])(
  'with %s, each step follows from its own clues and the steps before, and no proof is shorter',
  (_, sets) => {
    const grades = new Set();
    let longest = 0;
    fc.assert(
      fc.property(caveSettings(7), fc.nat(), (given, seed) => {
        const wild = Table.generated({ ...given, fair: false });
        const usual = wild.record().scenario;
        const scenario = sets ? withClues(usual, sets, randomStream(String(seed), 'clues')) : usual;
        const table = new Table(wild.settings, scenario);
        for (let spell = 0; spell < 6; spell++) {
          wander(table, seed + spell, 15);
          for (const proof of checkedProofs(table, scenario)) {
            for (const { grade } of proof) grades.add(grade);
            longest = Math.max(longest, proof.length);
            const onTheMap = told(table, proof, ON_THE_MAP).join(' ');
            expect(onTheMap).not.toMatch(/\d,\d/);
            expect(`${onTheMap} ${told(table, proof).join(' ')}`).not.toMatch(/undefined|NaN|\(\)|only no| [ ,.:]/);
          }
        }
      }),
      { ...runs(150), unbiased: true },
    );
    expect([...grades].sort()).toEqual([0, 1, 2]);
    expect(longest).toBeGreaterThan(4);
  },
  60_000,
);
