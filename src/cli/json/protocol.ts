import type { Match } from '../../play/match.ts';
import { REFUSALS } from '../../text/refusals.ts';
import type { Line } from '../lines.ts';
import { newMatch, problemWith } from '../new-match.ts';
import type { Terminal } from '../terminal.ts';
import { readRequest } from './requests.ts';
import { type News, stateLine } from './state.ts';

/** `match` is the game that replaces the last one. */
type Answer = News & { readonly match?: Match };

/** Prints one line at the start, and one for each line read. */
export async function speakProtocol(terminal: Terminal, first: Match): Promise<void> {
  let match = first;
  terminal.say(stateLine(match, { events: match.actions.length === 0 ? match.opening : [] }));
  for (let line = await terminal.read(); line !== null; line = await terminal.read()) {
    const answer = answerTo(line, match);
    match = answer.match ?? match;
    terminal.say(stateLine(match, answer));
  }
}

function answerTo(line: Line, match: Match): Answer {
  if (typeof line !== 'string') return line;
  const request = readRequest(line, match.view);
  if (typeof request === 'string') return { error: request };
  switch (request.type) {
    case 'new': {
      const error = problemWith(request.settings);
      if (error) return { error };
      const next = newMatch(request.settings);
      return { match: next, events: next.opening };
    }
    case 'hint': {
      const hint = match.hint();
      return hint ? { hint } : { error: REFUSALS['game-over'] };
    }
    case 'undo': {
      const refusal = match.undo('action');
      return refusal ? { error: REFUSALS[refusal] } : {};
    }
    default: {
      const result = match.play(request);
      return 'refusal' in result ? { error: REFUSALS[result.refusal] } : result;
    }
  }
}
