import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { ADDRESS } from './src/cli/address.ts';
import { ICON_NOTICE } from './tools/icon-credits.ts';
import { licenceNotices } from './tools/notices.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const APP_ICONS = [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: 'image/png' }));

/** The manifest names its icons, so they keep their file names. */
const appIcons: Plugin = {
  name: 'app-icons',
  generateBundle() {
    for (const { src } of APP_ICONS) {
      this.emitFile({ type: 'asset', fileName: src, source: readFileSync(inProject(`assets/baked/${src}`)) });
    }
  },
};

/** What Phaser's core requires but the game never calls: filters, map files, meshes, tween chains, keys, and all of its maths and geometry. */
const UNUSED_PHASER = new RegExp(
  `/phaser/src/(${[
    'filters/',
    'renderer/webgl/renderNodes/(filters/|DynamicTextureHandler|BatchHandler(PointLight|Strip))',
    'renderer/webgl/renderNodes/\\w+/\\w+(TilemapGPULayer|MeshToQuad|Stamp|Vertex)\\.js',
    'tilemaps/(TilemapGPULayer|ObjectHelper|parsers/Parse)',
    'tilemaps/components/(GetTilesWithin(Shape|WorldXY)|WeightedRandomize|RenderDebug|CreateFromTiles)',
    'tilemaps/components/(Hexagonal|Isometric|Staggered)',
    'textures/(DynamicTexture|parsers/(AtlasXML|KTX|PCT|PVR|SpriteSheet|UnityYAML))',
    'gameobjects/sprite/|animations/Animation\\.js',
    'math/(Hash|Quaternion|Euler|Matrix3|Vector4|RotateVec3|angle/index)',
    'geom/polygon/Earcut|utils/array/(matrix/|Range|QuickSelect)|renderer/snapshot/',
    'tilemaps/components/(SetCollision|Copy|Fill|Randomize|Shuffle|SwapBy|ReplaceBy|FindBy|RemoveTile|PutTile)',
    'renderer/webgl/renderNodes/(BatchHandlerTri|\\w+/\\w+TileSprite)\\.js',
    'tweens/(tween/(TweenChain|TweenFrameData)|builders/(TweenChain|Stagger)Builder)',
    'gameobjects/components/PathFollower|geom/(circle|ellipse|triangle)/|input/keyboard/',
  ].join('|')})`,
);

/** Phaser makes one tile sprite as it boots, for dynamic textures alone. It would bring all of sprite animation with it. */
const TILE_SPRITE = '/phaser/src/gameobjects/tilesprite/TileSprite.js';

/** For the build alone: the development server cannot serve Phaser's sources, and uses its stock bundle. */
const slimPhaser: Plugin = {
  name: 'slim-phaser',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (id.endsWith(TILE_SPRITE)) return 'module.exports = class { setOrigin() { return this; } };';
    return UNUSED_PHASER.test(id)
      ? `module.exports = function () { throw new Error('Left out of this build of Phaser'); };`
      : null;
  },
  config: () => ({
    resolve: {
      alias: [
        { find: /^phaser$/, replacement: inProject('src/web/stage/phaser-parts.js') },
        { find: /^phaser\/src\//, replacement: inProject('node_modules/phaser/src/') },
      ],
    },
    // The switches of Phaser's own build.
    define: {
      'typeof CANVAS_RENDERER': 'true',
      'typeof WEBGL_RENDERER': 'true',
      'typeof WEBGL_DEBUG': 'false',
      'typeof FEATURE_SOUND': 'false',
      'typeof PLUGIN_CAMERA3D': 'false',
      'typeof PLUGIN_FBINSTANT': 'false',
    },
  }),
};

/** Chromium then compiles each script in the background as it arrives, and not piece by piece while the player waits. */
const compileEarly: Plugin = {
  name: 'compile-early',
  // The hint must be the first line, and Vite writes above a banner.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** Vite puts the script's tags last in the head, where a slow link would first have to bring all the inline styles. */
const scriptFirst: Plugin = {
  name: 'script-first',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html) {
      const tags = /<script type="module"[^>]*><\/script>\s*|<link rel="modulepreload"[^>]*>\s*/g;
      return html.replace(tags, '').replace('<style>', (style) => `${html.match(tags)?.join('')}${style}`);
    },
  },
};

/** For scripts and styles alike. Firefox is the last to have `:has`, and Edge AVIF; the others are the oldest that Vite builds for. */
const BROWSERS = ['chrome111', 'edge121', 'firefox121', 'safari16.4', 'ios16.4'];

const notices = licenceNotices({
  packages: ['core', 'precaching', 'routing', 'strategies'].map((part) => `workbox-${part}`),
  notices: [ICON_NOTICE],
});

export default defineConfig({
  base: './',
  publicDir: false,
  appType: 'mpa',
  preview: { ...ADDRESS, strictPort: true },
  worker: { plugins: () => [notices.collect, compileEarly] },
  build: {
    outDir: 'dist/web',
    target: BROWSERS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 900,
  },
  plugins: [
    appIcons,
    slimPhaser,
    compileEarly,
    scriptFirst,
    notices.collect,
    notices.write,
    VitePWA({
      // A new release waits until every tab is closed, so it never reloads a game.
      registerType: 'prompt',
      injectRegister: false,
      manifest: {
        name: 'Wyrmhollow',
        short_name: 'Wyrmhollow',
        theme_color: '#0d0a12',
        background_color: '#0d0a12',
        icons: [...APP_ICONS, { ...APP_ICONS[1], purpose: 'maskable' }],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,avif,webp,png,svg,woff2,txt}'],
        // The worker answers only for the game's own files, with any query. Other pages of the site are not its own.
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        ignoreURLParametersMatching: [/.*/],
        clientsClaim: true,
      },
    }),
  ],
});
