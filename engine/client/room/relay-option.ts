// Finds the relay that a page is to use. There is no default outside address.

export const NO_RELAY =
  'This page knows no relay, so it cannot go online. Host the game with "retake serve", or give startClient a "relay".';

/** The game's own choice, or else what `retake serve` or the dev server has written into the page. */
export function findRelay(given: string | undefined): string | undefined {
  const relay = given || document.querySelector<HTMLMetaElement>('meta[name="retake-relay"]')?.content;

  return relay && /^[./]/.test(relay) ? new URL(relay, location.href).href : relay || undefined;
}
