import { type Files, png } from './output.ts';
import { INK } from './paint/palette.ts';
import { centred, flood, place } from './paint/pen.ts';
import { icon, star } from './paint/shapes.ts';
import { styled } from './paint/style.ts';
import { dragonEmblem } from './sprites/tokens.ts';

const SYMBOLS: Record<string, string> = {
  health: icon('hearts'),
  strength: icon('biceps'),
  defense: icon('checked-shield'),
  speed: icon('wingfoot'),
  shoot: icon('high-shot'),
  hint: icon('lantern-flame'),
  undo: icon('anticlockwise-rotation'),
  menu: icon('hamburger-menu'),
  run: icon('leather-boot'),
  daily: icon('sunrise'),
  help: icon('open-book'),
  settings: icon('cog'),
  explore: icon('boot-prints'),
  mark: 'M96 32h44v448H96zM164 56h284l-84 112l84 112H164z',
  recentre:
    'M232 16h48v66a176 176 0 0 1 150 150h66v48h-66a176 176 0 0 1-150 150v66h-48v-66A176 176 0 0 1 82 280H16v-48h66A176 176 0 0 1 232 82zM256 128a128 128 0 0 0 0 256a128 128 0 0 0 0-256zM256 188a68 68 0 0 1 0 136a68 68 0 0 1 0-136z',
  fit: 'M40 40h150v52H92v98H40zM472 40v150h-52V92h-98V40zM40 472V322h52v98h98v52zM472 472H322v-52h98v-98h52zM176 176h160v160H176z',
  restart: icon('cycle'),
  link: icon('linked-rings'),
  replay: icon('film-projector'),
  export: 'M220 40h72v160h96L256 352L124 200h96zM48 328h56v88h304v-88h56v144H48z',
  import: 'M220 352h72V192h96L256 40L124 192h96zM48 328h56v88h304v-88h56v144H48z',
  records: icon('trophy-cup'),
  sound: icon('speaker'),
  mute: icon('speaker-off'),
  play: 'M120 56l328 200l-328 200z',
  pause: 'M104 64h112v384H104zM296 64h112v384H296z',
  quit: icon('exit-door'),
  resign: icon('flying-flag'),
  shield: icon('cross-shield'),
  sword: icon('broadsword'),
  dice: icon('rolling-dices'),
  tick: 'M32 280l64-64l104 104L416 80l64 60l-278 310z',
  keys: icon('keyboard'),
  speak: icon('talk'),
  enter: icon('leather-boot'),
  chart: 'M150 24h40v376h-40zM210 40l250 100l-250 100zM256 320a224 84 0 1 1-126 14v86h80V322z',
  pencil: 'M372 28l112 112l-52 52L320 80zM298 102l112 112l-222 222L76 324zM60 352l100 100L24 488z',
  redo: icon('clockwise-rotation'),
  stairs: 'M32 64h128v104h106v104h106v104h108v96H32z',
  rope: icon('rope-coil'),
  focus: 'M256 16l200 240l-200 240L56 256z',
  codex: icon('spell-book'),
  calendar: icon('calendar'),
  share: icon('share'),
  backup: 'M32 64h448v104H32zM64 196h384v268H64zM184 248v52h144v-52z',
  trials: 'M40 40h200v200H40zM272 40h200v200H272zM40 272h200v200H40zM372 256l116 116l-116 116l-116-116z',
  star: star(256, 276, 250, 112, 5),
  map: icon('treasure-map'),
};

/** The token's frame is 192 units wide and its ring 126; `span` is how many of them the icon shows. */
function appIcon(size: number, span: number, background?: string): Buffer {
  const scale = size / span;
  const canvas = centred(size, (pen) => {
    if (background) flood(pen, background);
    place(pen, { scale }, styled({ ink: 2 * scale }, dragonEmblem));
  });
  return png(canvas);
}

/** An icon is 512 units wide and is drawn small, so finer figures would only lengthen the download. */
function coarse(shape: string): string {
  return shape.replace(/(\.\d)\d+/g, '$1');
}

export function bakeIcons(): Files {
  const symbols = Object.entries(SYMBOLS).map(
    ([id, shape]) =>
      `<symbol id="${id}" viewBox="0 0 512 512"><path fill="currentColor" d="${coarse(shape)}"/></symbol>`,
  );
  return {
    'icons.svg': `<svg xmlns="http://www.w3.org/2000/svg">\n${symbols.join('\n')}\n</svg>\n`,
    'icon-192.png': appIcon(192, 192, INK),
    'icon-512.png': appIcon(512, 192, INK),
    'favicon.png': appIcon(64, 140),
  };
}
