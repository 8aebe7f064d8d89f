import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomStream } from '../../src/core/random.ts';
import { MODE_IDS } from '../../src/modes/modes.ts';
import { DEFINITIONS, resolveSettings } from '../../src/modes/resolve.ts';
import { readActions, writeActions } from '../../src/save/actions.ts';
import { type Loaded, readSave, writeSave } from '../../src/save/file.ts';
import { readReplay, writeReplay } from '../../src/save/link.ts';
import { upgraded } from '../saves/editing.ts';
import { anySettings, runs } from '../support/arbitraries.ts';
import { fixture, load, opened } from '../support/saves.ts';
import { playOut } from '../support/soak.ts';

const ONE_CLEAN_LINE = /^[^\p{Cc}]{10,400}\.$/u;
const FILES = ['quest', 'hunt', 'slayer', 'duel'].flatMap((mode) => [
  fixture(`${mode}.json`),
  upgraded(`${mode}.json`),
]);
const files = fc.constantFrom(...FILES);

/** A game must also play on without breaking an invariant. Gives whether it was one. */
function isGameOrRefusal(loaded: Loaded): boolean {
  if ('error' in loaded) expect(loaded.error).toMatch(ONE_CLEAN_LINE);
  else playOut(loaded.match, randomStream('fuzz', 'player'), undefined, 15);
  return 'match' in loaded;
}

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}

describe('settings', () => {
  const names = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...DEFINITIONS.map(({ name }) => name)) },
    fc.string(),
  );
  const words = fc.constantFrom(...MODE_IDS, 'on', 'off', 'hard', 'ranger', 'classic', '1,2', 'A:1,2,3,4');
  const values = fc.oneof(words, fc.nat(20), fc.nat(1100), fc.string({ unit: 'binary' }), fc.jsonValue());

  function expectSettled(settings) {
    expect(resolveSettings(settings)).toMatchObject({ problems: [] });
    expect(resolveSettings(settings).settings).toEqual(settings);
  }

  test('of any legal kind are accepted as given, and resolving them again changes nothing', () => {
    const property = fc.property(anySettings(1000), (given) => {
      const { settings, problems } = resolveSettings(given);
      expect(problems).toEqual([]);
      expect(settings).toMatchObject(
        Object.fromEntries(Object.entries(given).filter(([, value]) => /number|boolean/.test(typeof value))),
      );
      expectSettled(settings);
    });
    fc.assert(property, runs(500));
  });

  test('of any other kind give clean messages, and legal settings to stand in', () => {
    const property = fc.property(fc.array(fc.tuple(names, values)), (entries) => {
      const { settings, problems } = resolveSettings(entries);
      for (const { message } of problems) expect(message).toMatch(ONE_CLEAN_LINE);
      expectSettled(settings);
    });
    fc.assert(property, runs(1000));
  });
});

describe('a file gives a game or a refusal', { timeout: 60_000 }, () => {
  test('from any bytes or any JSON', () => {
    const json = fc.json().map((text) => new TextEncoder().encode(text));
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), json), (bytes) => !isGameOrRefusal(readSave(bytes))),
      runs(300),
    );
  });

  test('when cut short', () => {
    fc.assert(
      fc.property(files, fc.nat(), (file, cut) => !isGameOrRefusal(load(file.slice(0, cut % file.trimEnd().length)))),
      runs(200),
    );
  });

  test('with any one value changed or left out', () => {
    const values = fc.oneof(fc.nat(12), fc.nat(10_000), fc.boolean(), fc.constant(undefined), fc.jsonValue());
    let games = 0;
    const property = fc.property(files, fc.nat(), values, (file, choice, value) => {
      const save = JSON.parse(file);
      const paths = pathsIn(save).slice(1);
      const path = paths[choice % paths.length];
      path.slice(0, -1).reduce((inner, key) => inner[key], save)[path.at(-1)] = value;
      games += Number(isGameOrRefusal(load(JSON.stringify(save))));
    });
    fc.assert(property, { ...runs(1200), unbiased: true });
    expect(games).toBeGreaterThan(20);
  });

  test('with any one cell of the map changed', () => {
    const layers = fc.constantFrom('cells', 'hazards', 'occupants');
    const property = fc.property(files, layers, fc.nat(), fc.nat(40), (file, name, cell, byte) => {
      const record = opened(load(file)).restarted().record();
      const layer = name === 'cells' ? record.scenario.cave.cells : record.scenario[name];
      layer[cell % layer.length] = byte;
      isGameOrRefusal(load(writeSave(record)));
    });
    fc.assert(property, runs(300));
  });
});

test('a link gives a game or a refusal, whatever is cut from it or put into it', { timeout: 60_000 }, () => {
  const links = fc.constantFrom(...FILES.map((file) => writeReplay(opened(load(file)).record())));
  const insertions = fc.oneof(fc.stringMatching(/^[\w-]{0,4}$/), fc.string({ unit: 'binary' }));
  const property = fc.property(links, fc.nat(), fc.constantFrom(0, 1, 4, 9999), insertions, (link, at, cut, put) => {
    const from = at % link.length;
    isGameOrRefusal(readReplay(link.slice(0, from) + put + link.slice(from + cut)));
  });
  fc.assert(property, runs(600));
});

test('a code of actions is refused, or is the very code of what it gives', () => {
  let read = 0;
  const property = fc.property(fc.oneof(fc.string(), fc.stringMatching(/^([neswhgpardqx+]|[NESW]\d?)*$/)), (text) => {
    const actions = readActions(text);
    if (actions) expect(writeActions(actions)).toBe(text);
    read += actions?.length ?? 0;
  });
  fc.assert(property, runs(1000));
  expect(read).toBeGreaterThan(100);
});
