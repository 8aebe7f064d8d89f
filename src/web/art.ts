const BAKED = '../../assets/baked/';
const FILES = import.meta.glob<string>('../../assets/baked/**/*.{webp,svg}', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The address of a baked file, such as `tiles.webp`. */
export function artUrl(file: string): string {
  return FILES[BAKED + file];
}

/** A game file may name a picture that this release lacks. */
export function pictureKind(kind: string, standIn: string): string {
  return artUrl(`figures/${kind}.webp`) || kind === 'second' || kind === 'rival' ? kind : standIn;
}
