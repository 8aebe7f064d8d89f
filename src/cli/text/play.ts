import { Match } from '../../play/match.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { newMatch } from '../new-match.ts';
import type { Terminal } from '../terminal.ts';
import { obey } from './commands.ts';
import { isQuit, type Prompt, type Reply, tidy } from './prompt.ts';
import type { Preferences, Session } from './session.ts';
import { askSettings } from './setup.ts';
import { showOpening, showTurn } from './turn.ts';

/** Plays a loaded game, or one made from the flags, and then any others that the player asks for. */
export async function playInTerminal(terminal: Terminal, first: Match | GivenSettings): Promise<void> {
  const preferences: Preferences = { notes: 'plain', mapEachTurn: terminal.interactive };
  let match = first instanceof Match ? first : await setUp(terminal, first);
  while (match && (await play({ terminal, preferences, match, hint: null })) === 'new') {
    terminal.say('');
    match = await setUp(terminal, {});
  }
}

async function setUp(terminal: Terminal, flags: GivenSettings): Promise<Match | null> {
  const given = await askSettings(terminal, flags);
  return given && newMatch(given);
}

async function play(session: Session): Promise<'new' | 'quit'> {
  const { terminal } = session;
  showOpening(session);
  let prompt = showTurn(session);
  for (;;) {
    terminal.say(prompt.question);
    let line = await terminal.read();
    while (line === '') line = await terminal.read();
    if (line === null) return 'quit';
    if (typeof line !== 'string') {
      terminal.say(line.error);
      continue;
    }
    const answer = tidy(line);
    if (answer === 'new') return answer;
    if (isQuit(answer)) return 'quit';
    const obeyed = obey(session, line);
    prompt = follow(session, prompt, obeyed === undefined ? prompt.answer(answer) : obeyed);
  }
}

function follow(session: Session, asked: Prompt, reply: Reply): Prompt {
  if (typeof reply !== 'string') return reply ?? showTurn(session);
  session.terminal.say(reply);
  return asked;
}
