import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { isRoom } from '../../src/core/cave/grid.ts';
import { randomStream } from '../../src/core/random.ts';
import { BATS, PIT } from '../../src/core/rules/scenario.ts';
import { CLUE_KINDS, cluesAt } from '../../src/core/view/clues.ts';
import { isVisited } from '../../src/core/view/view.ts';
import { tellClues } from '../../src/text/clues.ts';
import { tellHindsight } from '../../src/text/hindsight.ts';
import { tellHint, tellNudge } from '../../src/text/hints.ts';
import { noteWords } from '../../src/text/notes.ts';
import { tellStep } from '../../src/text/proofs.ts';
import { compareWithBruteForce } from '../balance/brute-force.ts';
import { caveSettings, runs } from '../support/arbitraries.ts';
import { addFarClues, SOME_FAR, SOME_SILENT, trueClues, withClues } from '../support/clues.ts';
import { everythingShown, wander } from '../support/play.ts';
import { Table } from '../support/table.ts';

afterAll(addFarClues());

const advice = (table: Table) => tellHint(table.view, table.advisor.explainedHint());
const nudge = (table: Table) => tellNudge(table.view, table.advisor.explainedHint());
const steps = (table: Table) => table.hint().proof.map((step) => tellStep(table.view, step));
const sensed = (table: Table) => tellClues(cluesAt(table.view, table.hero.at));
/** The plain note, then the full one. */
const notes = (table: Table, place: string) =>
  (['plain', 'full'] as const).map((level) => noteWords(table.advisor.note(table.cell(place), level)).join(' '));

describe('a silent room', () => {
  test('has no clue, which clears nothing', () => {
    const table = Table.drawn('@-o-o-P-B-W', { clues: { '0,1': '' } });
    expect(table.do('e').at(-1)).toMatchObject({ type: 'sensed', clues: [] });
    expect(sensed(table)).toBe('This room gives no clue.');
    expect(notes(table, '0,2')).toEqual(['Pit? Bats? Wumpus?', 'Pit? Bats? Wumpus?']);
    expect(table.advisor.exploration()).toBeNull();
    expect(nudge(table)).toBe('Nothing within reach is proven safe, and no clue points to the best guess.');
    expect(table.advisor.hint().reason.risk).toBeLessThan(0.9);
  });

  test('may be silent about some hazards only, and then its zeros are told', () => {
    const table = Table.drawn('@-o-o-P-W', { clues: { '0,1': 'draft' } }).after('e');
    expect(sensed(table)).toBe('No draft.');
    expect(notes(table, '0,2')).toEqual(['Wumpus?', 'Wumpus?']);
  });

  test('is never given as the reason', () => {
    const table = Table.drawn('@-o o-o\n| | |\no-o-P-W', {
      clues: { '0,1': '' },
    }).after('e w s');
    expect(advice(table)).toBe('Go east to room 1,1: it is safe, because room 1,0 next to it has no clue at all.');
  });

  test('is passed by the total, once every pit is located', () => {
    const table = Table.drawn('P-o-@-o-o', { clues: { '0,3': '' } }).after('e w w');
    expect(notes(table, '0,4')).toEqual(['Pit?', 'Safe']);
    expect(steps(table)).toContain('The cave’s only pit is found, so there is no pit in room 0,4.');
  });

  test('next to the Wumpus does not clear it', () => {
    const table = Table.drawn('@-o-o\n| | |\no-W-o', { clues: { '1,0': '' } }).after('s n e');
    expect(table.advisor.knowledge.suspects.map((room) => table.place(room))).toEqual(['0,2', '1,1']);
  });
});

describe('a clue that counts other than the adjacent rooms', () => {
  const glimmers = { clues: { rest: 'glimmer' } };

  test('counts through walls, in a cave whose shape is shown', () => {
    const table = Table.drawn('@-o-o\n    |\nP-P-o', glimmers);
    expect(cluesAt(table.view, 0)).toEqual([{ kind: 'glimmer', hazard: PIT, at: 0, rooms: [1, 3, 4], count: 2 }]);
    expect(sensed(table)).toBe('A glimmer: 2 around.');
    expect(table.lit).toHaveLength(6);
  });

  test('plain: its zero clears its own rooms, and says nothing of others', () => {
    const table = Table.drawn('@-+-o\n|   |\no-o-P', glimmers);
    expect(notes(table, '1,1')).toEqual(['Safe', 'Safe']);
    expect(notes(table, '0,2')).toEqual(['Pit?', 'Pit?']);
  });

  test('plain: the hint names the clue, however far it is', () => {
    const table = Table.drawn('@-o-o\n    |\nP-o-o', { clues: { '0,0': 'gale', rest: '' } }).after('e');
    expect(nudge(table)).toBe('Look at room 0,0: which hazards can you rule out nearby?');
    expect(advice(table)).toMatch(/^Go east to room 0,2: it is safe, because room 0,0, which counts it, has no gale/);
  });

  test('compared: two kinds in one room', () => {
    const table = Table.drawn('P-@-o\n  |\nP-o-P', { clues: { '0,1': 'draft gale' } });
    expect(notes(table, '1,1')).toEqual(['Pit?', 'Safe']);
    expect(table.hint().proof[0].clues.map(({ kind }) => kind)).toEqual(['gale', 'draft']);
  });

  test('hindsight names the clues that gave the pit away', () => {
    const table = Table.drawn('P-@-o\n  |\no-P-o', { clues: { '0,1': 'draft gale' } }).after('s');
    expect(tellHindsight(table.view, table.hindsight())).toMatch(
      /^You could have known: room 1,1 had to hold a pit\. A \(room 0,1\) has two pits left .* B \(room 0,1\) counts/,
    );
  });

  test('the odds weigh its rooms', () => {
    const table = Table.drawn('@-o-o-o-P', { clues: { rest: 'gale' } });
    expect(table.advisor.hint().reason).toMatchObject({ kind: 'gamble', risk: expect.closeTo(1 / 4) });
  });

  test('one Wumpus: it is in reach of every reek, and no kill is sure while a suspect cannot be shot', () => {
    const table = Table.drawn('o-@-o-W', { clues: { rest: 'reek' } });
    expect(table.advisor.knowledge.suspects).toEqual([0, 2, 3]);
    expect(table.advisor.hint().certain).toBe(false);
    expect(notes(table.after('W1 w'), '0,3')).toEqual(['Wumpus?', 'Wumpus']);
    expect(advice(table)).toMatch(/^Shoot 3 rooms east, into room 0,3: no other room fits/);
  });
});

test('every kind counts both ways, and no room twice', () => {
  fc.assert(
    fc.property(caveSettings(6), (given) => {
      const { cave } = Table.generated({ ...given, fair: false }).record().scenario;
      for (const { rooms } of Object.values(CLUE_KINDS)) {
        for (const room of [...cave.cells.keys()].filter((cell) => isRoom(cave, cell))) {
          const counted = rooms(cave, room);
          expect(new Set(counted).size).toBe(counted.length);
          expect(counted.filter((other) => !rooms(cave, other).includes(room))).toEqual([]);
        }
      }
    }),
    runs(30),
  );
});

/** The rooms in doubt that some two clues would settle, found by trying every arrangement. */
function overlooked({ view, advisor }, scenario): number[] {
  const shown = [...view.cells.keys()].flatMap((room) => (isVisited(view, room) ? trueClues(scenario, room) : []));
  return [PIT, BATS].flatMap((hazard) => {
    const isOpen = (room) => advisor.note(room, 'full').maybe & hazard;
    const clues = shown.filter((clue) => clue.hazard === hazard && clue.rooms.some(isOpen));
    return clues.flatMap((one, index) =>
      clues.slice(index).flatMap((other) => {
        const open = [...new Set([...one.rooms, ...other.rooms])].filter(isOpen);
        const holds = (bits, room) =>
          open.includes(room) ? (bits >> open.indexOf(room)) & 1 : scenario.hazards[room] & hazard;
        const fitting = [...Array(2 ** open.length).keys()].filter((bits) =>
          [one, other].every(({ rooms, count }) => rooms.filter((room) => holds(bits, room)).length === count),
        );
        return open.filter((room) => fitting.every((bits) => holds(bits, room) === holds(fitting[0], room)));
      }),
    );
  });
}

describe.each([
  ['silent rooms', SOME_SILENT],
  ['far clues and silent rooms', SOME_FAR],
])('with %s', (_, sets) => {
  test('no note disagrees with brute force, and nothing that two clues settle is left in doubt', () => {
    const { notes, beyondPlain, wrong } = compareWithBruteForce(120, sets, (game, scenario) =>
      expect(overlooked(game, scenario)).toEqual([]),
    );
    expect(wrong).toEqual([]);
    expect(notes).toBeGreaterThan(5000);
    expect(beyondPlain).toBeGreaterThan(300);
  }, 60_000);

  test('the hints lead to an end, and are safe where they say so; and undo forgets', () => {
    fc.assert(
      fc.property(caveSettings(6), fc.nat(), fc.nat(30), (given, seed, turns) => {
        const wild = Table.generated({ ...given, fair: false });
        const scenario = withClues(wild.record().scenario, sets, randomStream(String(seed), 'clues'));
        const table = wander(new Table(wild.settings, scenario), seed, turns);
        const [before, length] = [everythingShown(table), table.actions.length];
        const told = [];
        while (!table.view.ending && told.length < 2000) {
          const hint = table.advisor.explainedHint();
          told.push(tellNudge(table.view, hint), tellHint(table.view, hint));
          if (hint.reason.kind === 'safe') {
            expect(scenario.hazards[hint.target] & (table.view.wumpus === 'alive' ? 7 : PIT | BATS)).toBe(0);
          }
          expect(table.step(hint.action)).toHaveProperty('events');
        }
        expect(table.view.ending).not.toBeNull();
        expect(told.join('\n')).not.toMatch(/undefined|NaN| [ ,.:]/);
        while (table.actions.length > length) table.stepBack();
        expect(everythingShown(table)).toBe(before);
      }),
      { ...runs(300), unbiased: true },
    );
  }, 60_000);
});
