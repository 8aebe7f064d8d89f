/** A kind such as `iron-dragon` has a picture of its own, and is a dragon in all else. */
export function speciesOf(kind: string): string {
  return kind.endsWith('-dragon') ? 'dragon' : kind;
}
