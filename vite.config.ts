import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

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

/** For the build alone: the development server cannot serve Phaser's sources, and uses its stock bundle. */
const slimPhaser: Plugin = {
  name: 'slim-phaser',
  apply: 'build',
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

export default defineConfig({
  base: './',
  publicDir: false,
  build: { outDir: 'dist/web', assetsInlineLimit: 0, chunkSizeWarningLimit: 900 },
  plugins: [
    appIcons,
    slimPhaser,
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
        globPatterns: ['**/*.{html,js,css,webp,png,svg,woff2}'],
        ignoreURLParametersMatching: [/.*/],
        clientsClaim: true,
      },
    }),
  ],
});
