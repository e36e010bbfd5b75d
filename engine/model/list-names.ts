// Lists names from a model file in a message, cutting a long list short.

const MOST_NAMES_LISTED = 5;

export function listNames(names: readonly string[]): string {
  const listed = names.slice(0, MOST_NAMES_LISTED);
  const more = names.length > listed.length ? ` and ${names.length - listed.length} more` : '';

  return `"${listed.join('", "')}"${more}`;
}
