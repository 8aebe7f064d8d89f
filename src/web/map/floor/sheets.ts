import type Phaser from 'phaser';
import marks from '../../../../assets/baked/floor/marks.json';
import terrain from '../../../../assets/baked/floor/terrain.json';
import { loadPicture } from '../../stage/pictures.ts';
import { MARKS, SPRITES, terrainSheet } from './pieces.ts';

export async function loadFloor(textures: Phaser.Textures.TextureManager, biome: string): Promise<void> {
  await Promise.all([
    loadPicture(textures, SPRITES),
    loadPicture(textures, MARKS, marks),
    loadPicture(textures, terrainSheet(biome), terrain),
  ]);
}
