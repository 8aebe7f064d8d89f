import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rowCol } from '../../src/core/cave/grid.ts';
import type { Action } from '../../src/core/rules/actions.ts';
import type { View } from '../../src/core/view/view.ts';
import type { GivenSettings } from '../../src/modes/resolve.ts';
import type { Match } from '../../src/play/match.ts';
import { writeSave } from '../../src/save/file.ts';
import { hintedToEnd, newMatch } from './games.ts';
import { figure, median, SEED, time } from './measure.ts';

const STARTS: Record<string, GivenSettings> = {
  'a fixed trial': { mode: 'trial', trial: 30 },
  'a 6×6 grade 1 floor': { mode: 'trial', size: 6, grade: 1 },
  'a 9×9 grade 3 floor': { mode: 'trial', size: 9, grade: 3 },
  'a Descent at rank 0': { mode: 'descent', rank: 0 },
  'a Descent at rank 5': { mode: 'descent', rank: 5 },
};

interface Client {
  readonly flag: string;
  readonly say: (type: string) => string;
  readonly lineOf: (view: View, action: Action) => string;
}

const TEXT: Client = {
  flag: '--text',
  say: (type) => type,
  lineOf(view, action) {
    if ('at' in action) return `${action.type} ${rowCol(view, action.at)}`;
    return 'option' in action ? `${action.option + 1}` : action.type;
  },
};
const PROTOCOL: Client = {
  flag: '--json',
  say: (type) => JSON.stringify({ type }),
  lineOf: (view, action) =>
    JSON.stringify('at' in action ? { type: action.type, at: rowCol(view, action.at) } : action),
};

export function flagsOf(given: GivenSettings): string[] {
  return Object.entries(given).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
}

function output(flags: string[], input: string): Buffer {
  return execFileSync(process.execPath, ['dist/cli/wyrmhollow.js', ...flags], { input, maxBuffer: 2 ** 30 });
}

export function command(flags: string[], input = ''): number {
  return time(() => output(flags, input));
}

/** The game before the first of its actions at which `isThere`. */
function before(game: Match, isThere: (view: View) => boolean): Match {
  const match = game.restarted();
  while (!isThere(match.view)) match.play(game.actions[match.actions.length]);
  return match;
}

function timingsOf({ flag, say, lineOf }: Client, trial: Match, run: Match, folder: string): Record<string, number> {
  const file = join(folder, 'floors.json');
  const loaded = (match: Match, lines: string[] = []): number => {
    writeFileSync(file, writeSave(match.record()));
    return Math.min(...[0, 1, 2].map(() => command([flag, '--load', file], lines.join('\n'))));
  };
  const each = (match: Match, lines: string[], repeats = 1): number =>
    (loaded(match, Array(repeats).fill(lines).flat()) - loaded(match)) / repeats;
  /** The mean of the lines that play `game` on from `from` to its end, which they are seen to reach. */
  const perLine = (game: Match, from: Match): number => {
    const match = game.restarted();
    const lines: string[] = [];
    for (const [index, action] of game.actions.entries()) {
      if (index >= from.actions.length) lines.push(lineOf(match.view, action));
      match.play(action);
    }
    const mean = each(from, lines) / lines.length;
    const ending = output([flag, '--load', file], lines.join('\n')).toString();
    if (!/"status":"won"|Type next/.test(ending)) throw new Error(`The lines for ${flag} did not finish the game`);
    return mean;
  };

  const lair = before(run, ({ floor }) => floor?.doors.length === 0);
  const dragon = before(run, ({ battle }) => Boolean(battle?.foe.victory));
  const round = lineOf(dragon.view, run.actions[dragon.actions.length]);
  const starts = Object.entries(STARTS).map(([name, given]) => {
    const times = [0, 1, 2].map((again) => command([flag, ...flagsOf({ ...given, seed: `${SEED}-${again}` })]));
    return [`Starting ${name}`, median(times)];
  });
  // In text, the first `hint` only points at the clues.
  const hint = flag === TEXT.flag ? [say('hint'), say('hint')] : [say('hint')];
  const opening = lineOf(trial.view, trial.actions[0]);
  return {
    ...Object.fromEntries(starts),
    'Entering or charting, over a 9×9 grade 3 floor': perLine(trial, trial.restarted()),
    'Hint, move and undo on that floor': each(trial.restarted(), [...hint, opening, say('undo')], 500),
    'A line, over a whole run': perLine(run, run.restarted()),
    'A line in the lair': perLine(run, lair),
    'A round against the dragon, and undo': each(dragon, [round, say('undo')], 500),
    'Hint, round and undo against the dragon': each(dragon, [...hint, round, say('undo')], 500),
    'Starting and loading a run, up to the dragon': loaded(dragon),
    ...(flag === TEXT.flag && { 'Saving that run': each(dragon, [`save ${join(folder, 'run.json')}`], 20) }),
  };
}

export function printFloorsInTerminal(folder: string): void {
  const trial = hintedToEnd(newMatch(STARTS['a 9×9 grade 3 floor']));
  const run = hintedToEnd(newMatch(STARTS['a Descent at rank 5']));
  const [text, json] = [TEXT, PROTOCOL].map((client) => timingsOf(client, trial, run, folder));
  console.log('\n| Floors in the terminal, in ms | Text | JSON |\n|---|---|---|');
  for (const name of Object.keys(text)) {
    console.log(`| ${name} | ${figure(text[name])} | ${name in json ? figure(json[name]) : ''} |`);
  }
}
