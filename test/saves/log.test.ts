import { describe, expect, test } from 'vitest';
import { readActions } from '../../src/save/actions.ts';
import { readLog, writeEntry } from '../../src/save/log.ts';
import { fixture, opened } from '../support/saves.ts';
import { factsOf } from './facts.ts';

const STORES = JSON.parse(fixture('format-1/browser-storage.json'));

function logOf(seed: string) {
  const [id] = STORES.games.find(([, summary]) => summary.seed === seed);
  return STORES.log.filter(([[game]]) => game === id).map(([, entry]) => entry);
}

describe('a browser’s log of format 1', () => {
  test.each(Object.entries(JSON.parse(fixture('format-1-browser.expected.json'))))('opens whole: %s', (seed, facts) => {
    expect(factsOf(opened(readLog(logOf(seed))))).toEqual(facts);
  });

  test('goes on in format 2, with gestures and marks', () => {
    const log = logOf('marked');
    const match = opened(readLog(log));
    match.undo();
    for (const action of readActions('w+e+w')) match.play(action);
    match.marks.delete(8);
    match.marks.set(7, 'doubtful');
    const entry = writeEntry(match, 0, [8, 7]);
    expect(factsOf(opened(readLog([...log, entry])))).toMatchObject({
      actions: 'w+e+w',
      undos: 1,
      hints: 1,
    });
    expect(opened(readLog([...log, entry])).marks).toEqual(
      new Map([
        [7, 'doubtful'],
        [15, 'doubtful'],
        [20, 'safe'],
      ]),
    );
  });
});

test('a log of format 2 opens whole', () => {
  const { 'quest.json': facts } = JSON.parse(fixture('format-2.expected.json'));
  expect(factsOf(opened(readLog(JSON.parse(fixture('format-2/quest.log.json')))))).toEqual(facts);
});

describe('a log is refused', () => {
  const endingIn = (fields: object) =>
    readLog([...logOf('marked'), { version: 2, kept: 1, actions: '', undos: 0, hints: 0, ...fields }]);

  test.each([
    [{ version: 3, kept: 'all' }, 'saved in format 3'],
    [{ actions: 'z' }, 'the action "z"'],
    [{ marks: [[0, 'blue']] }, '"blue" in marks'],
  ])('with a request to update, for %j', (fields, cause) => {
    expect(endingIn(fields)).toEqual({ error: expect.stringContaining(cause), needsUpdate: true });
  });

  test.each([
    { version: 0 },
    { kept: 2 },
    { actions: 'h' },
    { actions: '+' },
    { undos: -1 },
    { marks: [[36, 'safe']] },
  ])('as damaged, for %j', (fields) => {
    expect(endingIn(fields)).toEqual({ error: expect.stringContaining('This saved game is damaged') });
  });

  test('without its first entry', () => {
    for (const log of [[], [null], logOf('marked').slice(1)]) expect(readLog(log)).toHaveProperty('error');
  });
});
