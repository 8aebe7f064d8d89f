import type Phaser from 'phaser';
import charms from '../../../../assets/baked/charms.json';
import marks from '../../../../assets/baked/floor/marks.json';
import terrain from '../../../../assets/baked/floor/terrain.json';
import { loadPicture } from '../../stage/pictures.ts';
import { CHARMS, MARKS, SPRITES, terrainSheet } from './pieces.ts';

export async function loadFloor(textures: Phaser.Textures.TextureManager, biome: string, inRun = false): Promise<void> {
  await Promise.all([
    loadPicture(textures, SPRITES),
    loadPicture(textures, MARKS, marks),
    loadPicture(textures, terrainSheet(biome), terrain),
    inRun && loadPicture(textures, CHARMS, charms),
  ]);
}
