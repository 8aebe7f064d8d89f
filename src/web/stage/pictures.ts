import type Phaser from 'phaser';
import marks from '../../../assets/baked/floor/marks.json';
import terrain from '../../../assets/baked/floor/terrain.json';
import sprites from '../../../assets/baked/sprites.json';
import { artUrl } from '../art.ts';

const loading = new Map<string, Promise<void>>();

function atlasOf(name: string): object | undefined {
  if (name === 'sprites') return sprites;
  if (name === 'floor/marks') return marks;
  return name.startsWith('floor/') ? terrain : undefined;
}

async function load(textures: Phaser.Textures.TextureManager, name: string): Promise<void> {
  const image = Object.assign(new Image(), { src: artUrl(`${name}.webp`) });
  await image.decode();
  const atlas = atlasOf(name);
  if (atlas) textures.addAtlas(name, image, atlas);
  else textures.addImage(name, image);
}

/** Loads each picture once, whichever scene is running and even while the loop sleeps, as Phaser's loader cannot. */
export async function loadPictures(textures: Phaser.Textures.TextureManager, names: readonly string[]): Promise<void> {
  await Promise.all(
    names.map((name) => {
      const picture = loading.get(name) ?? load(textures, name);
      loading.set(name, picture);
      picture.catch(() => loading.delete(name));
      return picture;
    }),
  );
}
