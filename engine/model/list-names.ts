// Puts names from a model file into a message, which a long list would swamp.

const MOST_NAMES_LISTED = 5;

export function listNames(names: readonly string[]): string {
  const listed = names.slice(0, MOST_NAMES_LISTED);
  const more = names.length > listed.length ? ` and ${names.length - listed.length} more` : '';

  return `"${listed.join('", "')}"${more}`;
}
