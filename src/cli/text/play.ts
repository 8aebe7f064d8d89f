import { Match } from '../../play/match.ts';
import { printable } from '../../settings/quote.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { count } from '../../text/words.ts';
import type { KeptGames } from '../kept-games.ts';
import { newMatch } from '../new-match.ts';
import type { Terminal } from '../terminal.ts';
import { obey } from './commands.ts';
import { isQuit, type Prompt, type Reply, tidy } from './prompt.ts';
import { nextGame, type Preferences, type Session } from './session.ts';
import { chooseMatch } from './setup.ts';
import { showOpening, showTurn } from './turn.ts';

/** Plays a loaded game, or one made from the flags, and then any others that the player asks for. */
export async function playInTerminal(
  terminal: Terminal,
  first: Match | GivenSettings,
  kept: KeptGames | null = null,
): Promise<void> {
  const preferences: Preferences = { notes: 'plain', mapEachTurn: null, rulesTold: new Set() };
  let match = first instanceof Match ? first : await chooseMatch(terminal, first, kept, 'continue');
  while (match) {
    const next = await play({ terminal, preferences, match, hasNews: false, hoardToldAt: null }, kept);
    if (next instanceof Match) {
      terminal.say('');
      match = next;
      continue;
    }
    if (kept?.holds(match)) terminal.say(`Your game is kept. To continue it, ${WAYS_BACK[next]}.`);
    if (next === 'quit') return;
    terminal.say('');
    match = next === 'restart' ? match.restarted() : await chooseMatch(terminal, {}, kept, 'begin');
  }
}

const WAYS_BACK = { quit: 'run wyrmhollow --text', restart: 'type new', new: 'choose it below' };

async function play(session: Session, kept: KeptGames | null): Promise<keyof typeof WAYS_BACK | Match> {
  const { terminal } = session;
  showOpening(session);
  let prompt = showTurn(session);
  for (;;) {
    if (kept) keep(session, kept);
    if (session.hasNews) await dropTypedAhead(session);
    terminal.say(prompt.question);
    let line = await terminal.read();
    while (line === '') line = await terminal.read();
    if (line === null) return 'quit';
    if (typeof line !== 'string') {
      terminal.say(line.error);
      continue;
    }
    const answer = tidy(line);
    if (answer === 'new' || answer === 'restart') return answer;
    if (isQuit(answer)) return 'quit';
    const next = answer === 'next' && nextGame(session.match);
    if (next) return newMatch(next.given);
    const obeyed = obey(session, line);
    prompt = follow(session, prompt, obeyed === undefined ? prompt.answer(answer) : obeyed);
  }
}

function follow(session: Session, asked: Prompt, reply: Reply): Prompt {
  if (typeof reply !== 'string') return reply ?? showTurn(session);
  session.terminal.say(reply);
  return asked;
}

function keep({ match, terminal }: Session, kept: KeptGames): void {
  const keeping = kept.keep(match);
  if (!keeping) return;
  const warning =
    keeping === 'forked'
      ? 'This game has also been played on in another terminal. From here the two are kept apart.'
      : `Cannot keep this game in ${printable(kept.folder)}. ${keeping.failure} Type save FILE before you leave.`;
  terminal.say(terminal.colours.yellow(warning));
}

/** Lines that were typed or pasted before the news was shown cannot have been meant for what follows it. */
async function dropTypedAhead(session: Session): Promise<void> {
  const { keyboard, colours } = session.terminal;
  session.hasNews = false;
  const dropped = await keyboard?.dropTypedAhead((line) => isQuit(tidy(line)) || tidy(line).startsWith('save '));
  if (dropped) session.terminal.say(colours.yellow(`Ignored ${count(dropped, 'line')} typed before you saw this.`));
}
