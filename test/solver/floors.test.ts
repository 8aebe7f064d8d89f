import { describe, expect, test } from 'vitest';
import { readFloorMap } from '../../src/content/floor-maps.ts';
import { SKILLS } from '../../src/content/powers.ts';
import { TRIALS } from '../../src/content/trials.ts';
import { impasseOf, provenMoves, reasonOnFloor } from '../../src/core/advise/floor-hints.ts';
import { Game } from '../../src/core/game.ts';
import { PIT, planClues } from '../../src/core/rules/scenario.ts';
import { trialOf } from '../../src/generate/trial.ts';
import { Match } from '../../src/play/match.ts';
import { tellHindsight } from '../../src/text/hindsight.ts';
import { tellHint, tellNudge } from '../../src/text/hints.ts';
import { CLUE_LETTER, tellStep } from '../../src/text/proofs.ts';

const ON_THE_MAP = { coordinates: false };
const named = (name: string) => TRIALS.find((trial) => trial.name === name);
const levelOf = (map: string, biome = 'hollow', grade = 1) =>
  readFloorMap({ biome, grade, map: `\n${map}\n` } as never);
const open = (map: string, biome?: string) => new Game(trialOf(levelOf(map, biome)));
const openTrial = (name: string) => new Game(trialOf(readFloorMap(named(name))));
const told = ({ view, advisor }: Game, wording?) =>
  advisor.explainedHint().proof.map((step) => tellStep(view, step, wording));

/** A run of this one floor, with a rat in each of some rooms. */
function runOn(level, rooms: number[], things = []): Game {
  const rat = { name: 'Rat', kind: 'wolf', strength: 1, defense: 0, health: 1, speed: 1 };
  const trial = trialOf({ ...level, floor: { ...level.floor, things } });
  return new Game({
    ...trial,
    rules: { ...trial.rules, battleActions: ['hit'] },
    occupants: level.occupants.map((_, room) => Number(rooms.includes(room))),
    foes: [{ ...rat, pattern: ['strike'], prize: null, demands: [], victory: null }],
    run: { levels: [], skill: SKILLS.knight, ropes: 2, slipFocus: 3, brazier: 2, charms: [] },
  });
}

describe('the total of a floor', () => {
  test('finds pits when as many rooms are left', () => {
    expect(told(open('@-?-O-O'))).toEqual([
      'The whole floor has two pits left to find, and only two rooms where they can be. So those rooms (room 0,2 and room 0,3) each hold a pit.',
    ]);
  });

  test('clears the rest once every pit is found', () => {
    const game = open('O-.-@-?-.');
    game.apply({ type: 'chart', at: 0 });
    expect(told(game)).toEqual(['The floor’s only pit is found, so there is no pit in room 0,4.']);
  });

  test('is compared with a clue, and goes by no letter', () => {
    const game = open('O-@-.\n  |\n# .-O');
    expect(game.advisor.hint().action.type).toBe('chart');
    const { proof, clues } = game.advisor.explainedHint();
    expect(proof).toMatchObject([{ grade: 2, holds: [5], clues: [{ kind: 'draft' }, { kind: 'total' }] }]);
    expect(proof[0].clues[1]).not.toHaveProperty('rooms');
    expect(clues).toEqual([1]);
  });
});

describe('a chain in words', () => {
  test('adds up two clues, and calls a pool a pool', () => {
    const game = openTrial('Under the arch');
    const hint = game.advisor.explainedHint();
    expect(tellNudge(game.view, hint)).toBe(
      'Put together the draft in room 3,2, the draft in room 3,4 and the pool at 2,1: a room can be proven safe.',
    );
    const [text] = told(game, ON_THE_MAP);
    expect(text).toBe(
      'Draft A has one pit left to find, in two rooms, and draft B has one, in two other rooms. That makes two. Pool C counts all those rooms, and has only two left too. So there is no pit in C’s other rooms.',
    );
    expect(text.split(CLUE_LETTER).filter((_, index) => index % 2)).toEqual(['A', 'B', 'C', 'C']);
    expect(hint.clues).toHaveLength(2 + 7);
  });

  test('limits one clue by two', () => {
    expect(told(openTrial('Between two tombs'), ON_THE_MAP)).toEqual([
      'Echo A has three pits left to find, in five rooms. Between them, echo B and echo C count four of those rooms. B has only one left, and C only one, so those hold at most two. So A’s other room holds a pit.',
    ]);
  });

  test('supposes the opposite where no sum will do', () => {
    expect(told(openTrial('Just suppose'), ON_THE_MAP)).toEqual([
      'Suppose that the ringed room held a pit. Then echo A would have all its pits, so its other rooms would be clear. Then echo B would need a pit in each of its last two rooms. But that would give echo C too many pits. So the ringed room has no pit.',
    ]);
  });

  test('is withheld below its grade', () => {
    const { view, advisor } = openTrial('Under the arch');
    expect([1, 2, 3].map((grade) => provenMoves(view, advisor.knowledge, grade as never).length)).toEqual([0, 0, 1]);
    expect(reasonOnFloor(view, advisor.knowledge, 2)).toBeNull();
  });
});

describe('in a den', () => {
  test('the Wumpus is found by elimination, with no stench', () => {
    const game = open('@-?-?-W', 'den');
    const hint = game.advisor.explainedHint();
    expect(told(game)).toEqual([
      'The Wumpus is on this floor, and every room but one is ruled out. So it is in that room (room 0,3).',
    ]);
    expect(tellHint(game.view, hint)).toBe('Shoot into room 0,3: no other room can hold the Wumpus.');
  });

  test('a missed shot rules out a suspect', () => {
    const game = open('W-@-.', 'den');
    expect(game.advisor.hint().action.type).toBe('resign');
    game.apply({ type: 'shoot', at: 2 });
    expect(provenMoves(game.view, game.advisor.knowledge)).toEqual([
      { type: 'shoot', at: 0 },
      { type: 'enter', at: 2 },
    ]);
  });

  test('a Wumpus shown by a slip is shot with no proof', () => {
    const game = open('W-@-.', 'den');
    game.apply({ type: 'enter', at: 0 });
    expect(game.advisor.explainedHint()).toMatchObject({ action: { type: 'shoot', at: 0 }, proof: [] });
  });
});

test('a hungry monster’s clue is used, and named, before it is beaten', () => {
  const level = levelOf('@-?-.-O-?-O-?');
  const clues = planClues([['draft'], [], ['draft', 'hunger'], [], [], [], []]);
  expect(told(runOn({ ...level, clues }, [2]))).toEqual([
    'Hunger A (room 0,2) counts one pit, and has only one room left where it can be. So that room (room 0,3) holds a pit.',
  ]);
});

describe('an impasse', () => {
  const impasse = ({ view, advisor }: Game) => impasseOf(view, advisor.knowledge);
  const CORRIDOR = levelOf('@-.-.-O-.');

  test('is total until a monster gives up its clue', () => {
    const game = runOn(levelOf('O-@-.\n  |\n# . #', 'crystal'), [2]);
    expect(impasse(game)).toBe('total');
    game.apply({ type: 'enter', at: 2 });
    expect(impasse(game)).toBeNull();
    game.apply({ type: 'hit' });
    expect([game.view.battle, impasse(game)]).toEqual([null, null]);
  });

  test('waits for a brazier within reach', () => {
    expect(impasse(runOn(CORRIDOR, [2], [{ kind: 'brazier', room: 1 }]))).toBeNull();
  });

  test('is none where a chained step is the only way on', () => {
    expect(impasse(runOn(readFloorMap(named('Under the arch')), []))).toBeNull();
  });

  test.each([
    ['the only way to a safe room', '@-.-?-.-.-O-?', 4, 'map'],
    ['a lone pit, which can only lie at the far end', '.-@-.-?-.-.-.-O', 0, 'long'],
    ['no such way', '.-@-.-?-O\n      |\n# # # . #', 0, 'total'],
  ])('heeds that the safe rooms are connected: %s', (_, map, monster, kind) => {
    expect(impasse(runOn(levelOf(map), [monster]))).toBe(kind);
  });

  test('never comes in a trial', () => {
    expect(impasse(open('O-@-.'))).toBeNull();
  });
});

describe('hindsight on a slip', () => {
  const looking = ({ view, advisor }: Game, type, at: number) => tellHindsight(view, advisor.hindsight({ type, at }));

  test('proves the pit that was entered', () => {
    expect(looking(open('O-.-@-?-.'), 'enter', 0)).toBe(
      'You could have known: room 0,0 had to hold a pit. Draft A (room 0,1) counts one pit, and has only one room left where it can be. So that room (room 0,0) holds a pit.',
    );
  });

  test('proves that a charted room had none, by way of a pit not yet charted', () => {
    const { advisor, view } = open('O-.-@-?-.');
    const hindsight = advisor.hindsight({ type: 'chart', at: 4 });
    expect(hindsight.proof).toMatchObject([{ holds: [0] }, { clear: [4] }]);
    expect(tellHindsight(view, hindsight, ON_THE_MAP)).toBe(
      'You could have known: the room that you charted could not hold a pit.',
    );
  });

  test('proves that a shot had to miss', () => {
    expect(looking(open('W-@-.-?-.', 'den'), 'shoot', 4)).toMatch(
      /^You could have known: room 0,4 could not hold the Wumpus\. Stench A \(room 0,1\).*only one Wumpus/,
    );
  });

  test('owns that a guess could not be known, and names a proven move', () => {
    expect(looking(open('O-.-@-?-O-.'), 'enter', 4)).toBe(
      'The clues did not settle room 0,4 yet: entering it was a guess. Room 0,0 could be proven to hold a pit.',
    );
  });

  test('says so where only a monster could have told more', () => {
    expect(looking(runOn(levelOf('@-.-.-O-.'), [1]), 'chart', 4)).toMatch(
      /nothing to prove until you reached a new clue/,
    );
  });
});

test('a match lists each slip of its floor, and can still look back on one once it is solved', () => {
  const match = new Match({ mode: 'trial', trial: 1 } as never, trialOf(levelOf('O-.-@-?-.')));
  match.play({ type: 'chart', at: 4 });
  match.play({ type: 'enter', at: 0 });
  expect(match.slipHindsights()).toMatchObject([
    { room: 4, lacked: PIT },
    { room: 0, hazard: PIT },
  ]);
  match.play({ type: 'enter', at: 4 });
  expect(match.view.ending.outcome).toBe('solved');
  expect(match.hindsightOfSlip(1)).toMatchObject({ room: 0, proof: [{ holds: [0] }] });
});
