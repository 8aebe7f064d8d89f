import { modeOf } from '../../modes/modes.ts';
import { resolveSettings } from '../../modes/resolve.ts';
import { Match } from '../../play/match.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { capitalised } from '../../text/words.ts';
import type { KeptGames } from '../kept-games.ts';
import { newMatch, problemWith } from '../new-match.ts';
import type { Terminal } from '../terminal.ts';
import { KeptOffer } from './kept-offer.ts';
import { isQuit, tidy } from './prompt.ts';
import { type Question, questionAbout, type Usual, welcome } from './setup-questions.ts';

const SETUP_HELP = 'An empty line takes the default in brackets. Type restart to begin again, or quit to leave.';

type Answers = GivenSettings | Match | 'restart' | 'quit';

/** Asks for the settings that the flags leave open, or for a kept game. Null where the player leaves instead. */
export async function chooseMatch(
  terminal: Terminal,
  flags: GivenSettings,
  kept: KeptGames | null,
  usual: Usual,
): Promise<Match | null> {
  const names = Object.keys(flags);
  const { settings } = resolveSettings(flags);
  const asksAnyway = modeOf(settings).alwaysAsks && names.every((name) => name === 'mode' || name === 'seed');
  if (names.length > 0 && !asksAnyway) return newMatch(flags);

  const opening = names.length > 0 ? null : welcome(kept && new KeptOffer(kept), usual);
  let answers: Answers = 'restart';
  // The seed is fixed first, so that the rooms on offer are those of the cave that is built.
  while (answers === 'restart') answers = await interview(terminal, opening, { ...flags, seed: settings.seed });
  if (answers === 'quit') return null;
  terminal.say('');
  return answers instanceof Match ? answers : newMatch(answers);
}

async function interview(terminal: Terminal, opening: Question | null, flags: GivenSettings): Promise<Answers> {
  let answers = opening ? await ask(terminal, opening, flags) : flags;
  for (let asked = 0; typeof answers !== 'string' && !(answers instanceof Match); asked++) {
    const soFar = resolveSettings(answers);
    const names = modeOf(soFar.settings).questions[asked];
    if (!names) break;
    answers = await ask(terminal, questionAbout(names, soFar), answers);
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
    const answer = tidy(line) || question.unsaid;
    if (!answer) return given;
    if (answer === 'restart') return answer;
    if (isQuit(answer)) return 'quit';
    const read = readAnswer(question, answer, given);
    if (typeof read !== 'string') return read;
    terminal.say(capitalised(read));
  }
}

function readAnswer(question: Question, answer: string, given: GivenSettings): ReturnType<Question['read']> {
  if (answer === 'help' || answer === '?') return `${question.help}\n${SETUP_HELP}`;
  if (answer === 'map') return 'There is no map until the game begins.';
  const read = question.read(answer);
  if (typeof read === 'string' || read instanceof Match) return read;
  return problemWith({ ...given, ...read }) ?? { ...given, ...read };
}
