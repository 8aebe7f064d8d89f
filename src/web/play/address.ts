export const REPLAY_PREFIX = '#replay=';

/** The page's address with no game in it. */
export function home(): string {
  return location.origin + location.pathname;
}
