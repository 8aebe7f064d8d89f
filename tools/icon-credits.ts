/** The pictures that `assets/` takes from Game-icons.net, under the folders that hold them in its repository. */
export const ICONS_BY_AUTHOR: Readonly<Record<string, readonly string[]>> = {
  Lorc: `boot-prints broadsword checked-shield claw-slashes cog crystal-cluster crystal-growth cycle dinosaur-bones egg-clutch
    flying-flag high-shot lantern-flame leather-boot linked-rings mushroom-gills open-book ribcage tombstone
    treasure-map visored-helm wingfoot`.split(/\s+/),
  Delapouite: `anticlockwise-rotation bat biceps calendar candles clockwise-rotation coral cross-shield exit-door
    film-projector fish-monster golem-head hamburger-menu keyboard mine-wagon old-lantern orc-head rolling-dices
    rope-coil share speaker speaker-off spell-book trophy-cup`.split(/\s+/),
  // Each drew one of this name, and the package does not say whose it holds.
  'Lorc or Delapouite': ['sunrise'],
  Skoll: ['hearts', 'talk'],
  'Carl Olsen': ['brutal-helm'],
  Sbed: ['death-skull'],
};

export const ICON_NOTICE = [
  'Icons and figures from Game-icons.net (CC-BY-3.0)',
  '',
  'From https://game-icons.net, under the Creative Commons Attribution 3.0 Unported licence:',
  'https://creativecommons.org/licenses/by/3.0/',
  'They are modified: recoloured, shaded, and worked into larger pictures.',
  '',
  ...Object.entries(ICONS_BY_AUTHOR).map(([author, icons]) => `Icons made by ${author}: ${icons.join(', ')}.`),
].join('\n');
