import type { JSX } from 'preact';
import { CLUE_LETTER, CLUE_LETTERS } from '../../../text/proofs.ts';

/** Text in which each clue's letter wears the colour that it has on the map. */
export function Lettered({ text }: { text: string }): JSX.Element {
  return (
    <p>
      {text.split(CLUE_LETTER).map((part, index) =>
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
