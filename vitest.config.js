import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['www/**/*.test.js', 'tests/{node,docs}/*.test.js'], reporters: 'dot', testTimeout: 60_000 },
});
