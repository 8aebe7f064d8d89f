import { avif, type Files, webp } from '../output.ts';
import { type Painter, place } from '../paint/pen.ts';
import { stage } from '../scenes/scenery.ts';
import { type Frames, family, packAtlas } from '../sprites/atlas.ts';
import { BIOME_BACKDROPS } from './backdrops.ts';
import { SKILL_BADGES, strangeTrait, TRAIT_BADGES } from './badges.ts';
import { DOORS } from './doors.ts';
import { OMEN_SIGNS } from './omens.ts';
import { focusGem } from './parts.ts';
import { amulet, rope, TRINKETS } from './trinkets.ts';

const IMAGE = 'charms.avif';
/** The painters' box, with room for the ink. */
const BOX = 574;

function fitted(prefix: string, size: number, painters: Record<string, Painter>): Frames {
  const fit = ([id, painter]: [string, Painter]): [string, Painter] => [
    id,
    (pen) => place(pen, { scale: size / BOX }, painter),
  ];
  return family(prefix, size, Object.fromEntries(Object.entries(painters).map(fit)));
}

/** The pictures that only a Descent and the codex need. */
export function bakeCharms(): Files {
  const frames = {
    ...fitted('charm', 128, { ...TRINKETS, unknown: amulet }),
    ...fitted('trait', 96, { ...TRAIT_BADGES, unknown: strangeTrait }),
    ...fitted('skill', 96, { ...SKILL_BADGES, unknown: focusGem }),
    ...fitted('omen', 80, OMEN_SIGNS),
    ...fitted('run', 96, { focus: focusGem, rope }),
    ...fitted('door', 160, DOORS),
  };
  const { sheet, json } = packAtlas(frames, IMAGE);
  const backdrops = Object.entries(BIOME_BACKDROPS).map(([biome, painter]) => [
    `backdrop-${biome}.webp`,
    webp(stage(painter), 70),
  ]);
  return { [IMAGE]: avif(sheet, 39), 'charms.json': json, ...Object.fromEntries(backdrops) };
}
