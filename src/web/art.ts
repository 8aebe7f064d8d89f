const BAKED = '../../assets/baked/';
const FILES = import.meta.glob<string>('../../assets/baked/**/*.{avif,webp,svg}', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The address of a baked file, such as `tiles.webp`. */
export function artUrl(file: string): string {
  return FILES[BAKED + file];
}

/** The address of a picture, such as `tiles`, in whichever format it was baked. */
export function pictureUrl(name: string): string {
  return artUrl(`${name}.avif`) ?? artUrl(`${name}.webp`);
}

/** A game file may name a picture that this release lacks. */
export function pictureKind(kind: string, standIn: string): string {
  return artUrl(`figures/${kind}.webp`) || kind === 'second' || kind === 'rival' ? kind : standIn;
}
