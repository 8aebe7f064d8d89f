import { defineConfig } from 'vite';

// One bundle starts faster than many modules. `open` stays outside, because it runs a script that lies beside it.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['open'] },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'wyrmhollow.js', chunkFileNames: '[name].js' } },
  },
});
