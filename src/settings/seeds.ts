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
