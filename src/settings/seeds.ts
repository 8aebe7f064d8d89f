import { pick } from '../core/random.ts';

const ADJECTIVES =
  `amber ancient ashen bitter bold brave bright brisk broken bronze calm clever copper crimson crooked dim
distant dusky eager faded fierce frosty gentle gilded gloomy golden grim hidden hollow hungry idle iron ivory jagged
keen lone lost lucky merry misty mossy muddy nimble noble pale proud quiet restless royal rusty secret shy silent silver
sleepy sly smoky solemn stony stormy swift velvet weary wild`.split(/\s+/);

const NOUNS = `adder anvil badger banner bear beetle boar candle cinder crane crow crown dagger eel ember falcon fern
ferret finch flint fox gecko goblet hare harp hawk heron hound kestrel lantern lark lynx magpie marten mole moth newt
oak opal otter owl pebble pike quartz raven river robin rook shrew sparrow spider stag stoat thistle thorn toad torch
tower viper vole weasel willow wolf wren`.split(/\s+/);

export function randomSeed(): string {
  return `${pick(Math.random, ADJECTIVES)}-${pick(Math.random, NOUNS)}`;
}

/** One picture, with a selector only where that turns a letter-like sign into an emoji, and the tags of a flag. */
const PICTURE = String.raw`(?:🏴[\u{e0020}-\u{e007f}]+|\p{Emoji_Presentation}\p{Emoji_Modifier}?|\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)`;
/** Emoji are built from the same invisible characters that are noise anywhere else. */
const EMOJI = new RegExp(String.raw`(${PICTURE}(?:\u200d${PICTURE})*|[#*\d]\ufe0f\u20e3)`, 'u');

function foldLookalikes(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(/[\p{Dash}\u02d7\u2043]/gu, '-')
    .replace(/[‘’‚‛ʼ′]/g, "'")
    .replace(/[“”„‟]/g, '"');
}

/** Gives seeds that look the same one spelling, since phones, chat apps and word processors each have their own. */
export function tidySeed(text: string): string {
  const tidied = text
    .toLowerCase()
    .split(EMOJI)
    .map((part, index) => (index % 2 === 1 ? part : foldLookalikes(part)))
    .join('')
    .replace(/[\p{White_Space}\u2800]+/gu, ' ')
    .trim()
    // From a capital, lowering picks the sigma that belongs at that place in a word.
    .replace(/[σς]/g, 'Σ')
    .toLowerCase()
    .normalize('NFC');
  // Characters that were kept apart may join into something that needs tidying in its turn.
  return tidied === text ? text : tidySeed(tidied);
}
