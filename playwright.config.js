import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/support/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'target/browser-tests',
  fullyParallel: true,
  forbidOnly: true,
  // Two for each of two cores, since a test spends much of its time waiting for a move to be shown.
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: { launchOptions, viewport: { width: 1024, height: 768 }, actionTimeout: 20_000, serviceWorkers: 'block' },
});
