const LONGEST_QUOTE = 40;

/** Shows control characters, and those that reorder text, as a visible mark, so that a player's text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');
}

/** A player's text, made safe and short for a message. */
export function quote(text: string): string {
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}

/** `a, b or c` */
export function inWords(options: readonly (string | number | boolean)[], conjunction = 'or'): string {
  return options.length < 2 ? options.join() : `${options.slice(0, -1).join(', ')} ${conjunction} ${options.at(-1)}`;
}
