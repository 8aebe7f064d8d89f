import type Phaser from 'phaser';
import sprites from '../../../assets/baked/sprites.json';
import { pictureUrl } from '../art.ts';
import { assembleTiles } from './tile-sheet.ts';

const loading = new Map<string, Promise<void>>();

async function load(textures: Phaser.Textures.TextureManager, name: string, atlas?: object): Promise<void> {
  const image = Object.assign(new Image(), { src: pictureUrl(name) });
  await image.decode();
  if (atlas) textures.addAtlas(name, image, atlas);
  else
    textures.addImage(
      name,
      name === 'tiles' ? (assembleTiles(textures.game, image) as unknown as HTMLImageElement) : image,
    );
}

/** Loads a picture once, whichever scene is running and even while the loop sleeps, as Phaser's loader cannot. */
export function loadPicture(textures: Phaser.Textures.TextureManager, name: string, atlas?: object): Promise<void> {
  const picture = loading.get(name) ?? load(textures, name, name === 'sprites' ? sprites : atlas);
  loading.set(name, picture);
  picture.catch(() => loading.delete(name));
  return picture;
}

export async function loadPictures(textures: Phaser.Textures.TextureManager, names: readonly string[]): Promise<void> {
  await Promise.all(names.map((name) => loadPicture(textures, name)));
}
