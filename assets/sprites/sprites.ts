import { avif, type Files } from '../output.ts';
import { packAtlas } from './atlas.ts';
import { cueFrames } from './cues.ts';
import { effectFrames } from './effects.ts';
import { itemFrames } from './items.ts';
import { tokenFrames } from './tokens.ts';

const IMAGE = 'sprites.avif';

export function bakeSprites(): Files {
  const { sheet, json } = packAtlas({ ...tokenFrames(), ...itemFrames(), ...cueFrames(), ...effectFrames() }, IMAGE);
  return { [IMAGE]: avif(sheet, 45), 'sprites.json': json };
}
