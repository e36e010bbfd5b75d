// Translates WGSL written in a test into plain data that can be sent to a page.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectRoot } from '../../engine/tooling/entries.ts';
import { translateFile } from '../../engine/tooling/shaders-translate.ts';

/** `#include "shaders/..."` reaches the engine's own files. */
export function inlineShader(source: string) {
  const folder = mkdtempSync(join(tmpdir(), 'retake-shader-'));
  const file = join(folder, 'inline.wgsl');

  try {
    writeFileSync(file, source.replaceAll('"shaders/', `"${join(projectRoot, 'shaders')}/`));
    return translateFile(file).get('default');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
