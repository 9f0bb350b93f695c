import { defineConfig } from 'vitest/config'
import { compressedFiles } from './scripts/bundling.mjs'

export default defineConfig({
  plugins: [compressedFiles()],
  // The timeout only ends a hang. Speed belongs in benchmarks.
  test: { maxWorkers: 2, include: ['tests/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 240_000 },
})
