import { defineConfig } from 'vitest/config';

// Generous on purpose: a timeout here only catches a hang. Speed belongs to the benchmarks.
const patience = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      // Files share their imports, because loading discord.js takes longer than most of them run.
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/hosting/install/**'],
          isolate: false,
          ...patience,
        },
      },
      { test: { name: 'browser', include: ['test/browser/**/*.test.ts'], ...patience } },
      // Each of these installs from the registry and may compile SQLite.
      { test: { name: 'install', include: ['test/hosting/install/*.test.ts'], testTimeout: 900_000 } },
    ],
  },
});
