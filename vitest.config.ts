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
          exclude: ['test/browser/**'],
          isolate: false,
          ...patience,
        },
      },
      { test: { name: 'browser', include: ['test/browser/**/*.test.ts'], ...patience } },
    ],
  },
});
