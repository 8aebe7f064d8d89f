import { avif, type Files } from '../output.ts';
import { packAtlas } from './atlas.ts';
import { cueFrames } from './cues.ts';
import { effectFrames } from './effects.ts';
import { itemFrames } from './items.ts';
import { tokenFrames } from './tokens.ts';

const IMAGE = 'sprites.avif';
/** With any more the sheet would be twice as tall. */
const PADDING = 3;

export function bakeSprites(): Files {
  const { sheet, json } = packAtlas(
    { ...tokenFrames(), ...itemFrames(), ...cueFrames(), ...effectFrames() },
    IMAGE,
    PADDING,
  );
  return { [IMAGE]: avif(sheet, 45), 'sprites.json': json };
}
