import { defineConfig } from 'vitest/config';

// Generous, because a slow machine must not fail a correct test.
export default defineConfig({ test: { include: ['test/**/*.test.ts'], isolate: false, testTimeout: 120_000 } });
