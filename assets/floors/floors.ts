import { avif, type Files, webp } from '../output.ts';
import { packAtlas } from '../sprites/atlas.ts';
import { LOOKS } from './looks.ts';
import { livePlates, plateFrames } from './plates.ts';
import { signFrames } from './signs.ts';
import { terrainFrames } from './terrain.ts';
import { thingFrames } from './things.ts';

/** One sheet for what every floor shows, and one for each biome. The biomes' sheets are all laid out alike. */
export function bakeFloors(): Files {
  const marks = packAtlas({ ...plateFrames(), ...thingFrames(), ...signFrames() }, 'marks.avif');
  const files: Files = { 'floor/marks.avif': avif(marks.sheet, 42), 'floor/marks.json': marks.json };
  for (const [biome, look] of Object.entries(LOOKS)) {
    const { sheet, json } = packAtlas(terrainFrames(look), 'terrain');
    files[`floor/${biome}.webp`] = webp(sheet, 72, 16);
    files['floor/terrain.json'] = json;
  }
  for (const [name, plate] of Object.entries(livePlates())) files[`floor/${name}.webp`] = webp(plate, 70, 16);
  return files;
}
