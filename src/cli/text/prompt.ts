export interface Prompt {
  readonly question: string;
  /** The answer is trimmed and in lower case, and never empty. */
  answer(text: string): Reply;
}

/** Another prompt; or a remark, after which the same prompt is asked again; or null, to go on to the next turn. */
export type Reply = Prompt | string | null;

export function confirmation(question: string, onYes: () => Reply): Prompt {
  return {
    question: `${question} (Y/N)`,
    answer(text) {
      if (/^y(es)?$/.test(text)) return onYes();
      return /^no?$/.test(text) ? null : 'Answer Y or N.';
    },
  };
}

/** Folds case, width and spacing, so that each reader sees one spelling. */
export function tidy(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

export function splitFirstWord(text: string): [first: string, rest: string] {
  const [first] = text.split(/\s/, 1);
  return [first, text.slice(first.length).trim()];
}

/** Never `q` alone, which lies next to `w` and `a` and would end a game by a slip. */
export function isQuit(text: string): boolean {
  return text === 'quit' || text === 'exit';
}
