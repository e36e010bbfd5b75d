// Finds import cycles. Type-only imports count: they tie two files together for a reader just the same.

import type { Import, Violation } from './architecture-imports.ts';

/** One violation for each import that leads back to a file that is still being followed. */
export function findCycles(importsByFile: ReadonlyMap<string, readonly Import[]>): Violation[] {
  const violations: Violation[] = [];
  const seen = new Set<string>();
  const trail: string[] = [];

  const follow = (file: string): void => {
    if (seen.has(file)) return;

    seen.add(file);
    trail.push(file);

    for (const { target, line } of importsByFile.get(file) ?? []) {
      if (target === null) continue;

      if (trail.includes(target)) {
        const cycle = [...trail.slice(trail.indexOf(target)), target].join(' -> ');
        violations.push({
          file,
          line,
          message: `Import cycle: ${cycle}. Move what they share into a file of its own.`,
        });
      }

      follow(target);
    }

    trail.pop();
  };

  for (const file of importsByFile.keys()) follow(file);
  return violations;
}
