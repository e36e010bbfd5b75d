// `npm run assets -- [part]`: rebuilds the game's generated art, or one part of it, and writes it under assets/.

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PARTS } from './parts.ts';

const assets = fileURLToPath(new URL('..', import.meta.url));
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part of the art called "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const files = Object.entries(await PARTS[name]());

  for (const [path, contents] of files) {
    await mkdir(dirname(join(assets, path)), { recursive: true });
    await writeFile(join(assets, path), contents);
  }

  console.log(`${name}: wrote ${files.length} files`);
}
