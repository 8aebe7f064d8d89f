const ROWS = new RegExp(process.env.ROWS ?? '', 'i');

/** `ROWS='download|scrolling' npm run bench` measures only the rows whose names match. */
export function isAsked(measure: string): boolean {
  return ROWS.test(measure);
}
