import { defineConfig } from 'vite';
import { licenceNotices } from './tools/notices.ts';

// One bundle starts faster than many modules. `open` stays outside, because it runs a script that lies beside it.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['open'] },
  plugins: Object.values(licenceNotices()),
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20.19',
    rolldownOptions: { output: { entryFileNames: 'wyrmhollow.js', chunkFileNames: '[name].js' } },
  },
});
