import { resolveSettings } from '../../modes/resolve.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { capitalised } from '../../text/words.ts';
import { problemWith } from '../new-match.ts';
import type { Terminal } from '../terminal.ts';
import { isQuit, tidy } from './prompt.ts';
import { MODE_QUESTION, type Question, STEPS } from './setup-questions.ts';

const SETUP_HELP = 'An empty line takes the default in brackets. Type restart to begin again, or quit to leave.';

type Answers = GivenSettings | 'restart' | 'quit';

/** Asks for the settings that the flags leave open. Null where the player leaves instead. */
export async function askSettings(terminal: Terminal, flags: GivenSettings): Promise<GivenSettings | null> {
  const names = Object.keys(flags);
  const { mode, seed } = resolveSettings(flags).settings;
  const isBareHunt = mode === 'hunt' && names.every((name) => name === 'mode' || name === 'seed');
  if (names.length > 0 && !isBareHunt) return flags;

  let answers: Answers = 'restart';
  // The seed is fixed first, so that the rooms on offer are those of the cave that is built.
  while (answers === 'restart') answers = await interview(terminal, { ...flags, seed });
  if (answers === 'quit') return null;
  terminal.say('');
  return answers;
}

async function interview(terminal: Terminal, flags: GivenSettings): Promise<Answers> {
  let answers: Answers = flags.mode ? flags : await ask(terminal, MODE_QUESTION, flags);
  if (typeof answers === 'string') return answers;
  for (const step of STEPS[resolveSettings(answers).settings.mode]) {
    answers = await ask(terminal, step(resolveSettings(answers)), answers);
    if (typeof answers === 'string') break;
  }
  return answers;
}

/** Asks until the answer is good, and gives the settings with it added. */
async function ask(terminal: Terminal, question: Question, given: GivenSettings): Promise<Answers> {
  for (;;) {
    terminal.say(question.text);
    const line = await terminal.read();
    if (line === null) return 'quit';
    if (typeof line !== 'string') {
      terminal.say(line.error);
      continue;
    }
    const answer = tidy(line);
    if (answer === '') return given;
    if (answer === 'restart') return answer;
    if (isQuit(answer)) return 'quit';
    const read = readAnswer(question, answer, given);
    if (typeof read !== 'string') return read;
    terminal.say(capitalised(read));
  }
}

function readAnswer(question: Question, answer: string, given: GivenSettings): GivenSettings | string {
  if (answer === 'help' || answer === '?') return `${question.help}\n${SETUP_HELP}`;
  if (answer === 'map') return 'There is no map until the game begins.';
  const read = question.read(answer);
  return typeof read === 'string' ? read : (problemWith({ ...given, ...read }) ?? { ...given, ...read });
}
