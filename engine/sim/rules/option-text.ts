// Match options as people type them, read alike from an address and from a command line.

export function parseWholeNumber(name: string, text: string, most: number): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value <= most) return value;

  throw new Error(`The ${name} cannot be "${text.slice(0, 40)}". Give a whole number from 0 to ${most}.`);
}

/** `a:b,c:d` or `a=b,c=d`. `example` shows one pair in a refusal. */
export function parsePairs(text: string, example: string): Record<string, string> {
  const pairs = parseNames(text.replace(/\s*[:=]\s*/g, ':')).map((pair) => {
    const parts = pair.split(':');
    if (parts.length === 2 && parts.every(Boolean)) return parts;
    throw new Error(`"${pair.slice(0, 40)}" is not a name and a value. Write it like ${example}.`);
  });
  return Object.fromEntries(pairs);
}

/** `a,b`, with any spaces and empty places. */
export function parseNames(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
