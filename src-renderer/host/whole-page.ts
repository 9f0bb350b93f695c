/** The gallery shows while the browser is still reading the page. The packed parts come last, and are there once this is kept. */
export const wholePage = new Promise<void>((resolve) =>
  document.addEventListener('DOMContentLoaded', () => resolve()),
)
