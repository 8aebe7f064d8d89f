export const BAD_INPUT = 2;

/** Ends the command with one line on standard error. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}
