/** What tips and the lesson call the ways of pointing. */
export interface Gestures {
  readonly press: string;
  /** Marks or charts a room. */
  readonly secondary: string;
  /** Opens a monster's card. It begins a sentence. */
  readonly study: string;
}

/** A computer's screen may take a finger as well. */
export const BY_MOUSE: Gestures = { press: 'click', secondary: 'right-click or hold', study: 'Hover or tap' };

export const BY_FINGER: Gestures = { press: 'tap', secondary: 'touch and hold', study: 'Tap' };
