// Match options as people type them, read alike from an address and from a command line.

export function parseWholeNumber(name: string, text: string, most: number): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value <= most) return value;

  throw new Error(`The ${name} cannot be "${text.slice(0, 40)}". Give a whole number from 0 to ${most}.`);
}

/** `a,b`, with any spaces and empty places. */
export function parseNames(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
