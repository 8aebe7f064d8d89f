import type { JSX } from 'preact';
import { CLUE_LETTERS } from '../../../text/proofs.ts';

/** A clue's letter, as against the article "A" before a word that is no verb of a clue's. */
const LETTER = /\b(A(?=’s| (?:has|counts|smells|still)\b)|[BC]\b)/;

/** Text in which each clue's letter wears the colour that it has on the map. */
export function Lettered({ text }: { text: string }): JSX.Element {
  return (
    <p>
      {text.split(LETTER).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <b key={index} class={`letter letter-${CLUE_LETTERS.indexOf(part as never)}`}>
            {part}
          </b>
        ),
      )}
    </p>
  );
}
