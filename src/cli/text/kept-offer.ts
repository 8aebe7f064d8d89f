import type { Match } from '../../play/match.ts';
import { printable } from '../../settings/quote.ts';
import { tellLevel } from '../../text/status.ts';
import { count } from '../../text/words.ts';
import type { KeptFile, KeptGames } from '../kept-games.ts';

/** Each is replayed to be listed, and the welcome must fit a small screen. */
const GAMES_AT_A_TIME = 5;

/** The kept games that the welcome offers to continue, as C1, C2 and so on. */
export class KeptOffer {
  readonly #kept: KeptGames;
  readonly #unopened: KeptFile[] = [];
  readonly #games: { readonly match: Match; readonly file: KeptFile }[] = [];
  readonly #faults: string[] = [];

  constructor(kept: KeptGames) {
    this.#kept = kept;
    const files = kept.list();
    if ('error' in files) this.#faults.push(`Cannot look for kept games in ${printable(kept.folder)}. ${files.error}`);
    else this.#unopened = files;
    this.#openMore();
  }

  get isEmpty(): boolean {
    return this.#games.length === 0;
  }

  get lines(): string[] {
    const games = this.#games.map(({ match, file }, index) => `  C${index + 1}) ${describe(match, file)}`);
    const older = this.#unopened.length;
    if (older > 0) games.push(`  Type more to list ${count(older, 'older game')}.`);
    return [...(this.isEmpty ? [] : ['Or continue a game:']), ...games, ...this.#faults];
  }

  /** The chosen game, or a remark; undefined for an answer that is not about these games. */
  read(answer: string): Match | string | undefined {
    if (answer === 'more' && this.#unopened.length > 0) {
      this.#openMore();
      return '';
    }
    const choice = /^c(?:ontinue)? ?(\d*)$/.exec(answer);
    if (!choice) return undefined;
    return this.#games[Number(choice[1] || 1) - 1]?.match ?? 'No such game is listed.';
  }

  #openMore(): void {
    const wanted = this.#games.length + GAMES_AT_A_TIME;
    while (this.#games.length < wanted) {
      const file = this.#unopened.shift();
      if (!file) return;
      const opened = this.#kept.open(file);
      if ('match' in opened) this.#games.push({ match: opened.match, file });
      else this.#faults.push(`Cannot continue ${printable(file.path)}, which is left as it is. ${opened.error}`);
    }
  }
}

function describe(match: Match, { stats }: KeptFile): string {
  const seed = match.hasSeed ? [printable(match.settings.seed)] : [];
  const when = stats.mtime.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return [`${match.mode.title}: ${tellLevel(match)}`, ...seed, count(match.actions.length, 'action'), when].join(', ');
}
