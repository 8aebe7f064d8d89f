/** All in milliseconds. */
export interface Clock {
  /** For the time between two moments: it never jumps. */
  now(): number;
  /** Since 1970. */
  date(): number;
  /** Gives the function that cancels it. */
  after(delay: number, then: () => void): () => void;
}
