const MB = 1024 * 1024

/** What is refused at once, before the cost of reading or making it is paid. */
export const LIMITS = {
  fileBytes: 64 * MB,
  jsonDepth: 32,
  orbs: 100_000,
  imageBytes: 8 * MB,
  imagePixelsASide: 4096,
  linkBytes: 8 * MB,
  clipSeconds: 120,
  clipWidth: 1920,
} as const
