// `npm run shaders`: regenerates shaders/generated from the WGSL sources.

import { join, relative } from 'node:path';
import { projectRoot } from './entries.ts';
import { updateShaders } from './shaders-update.ts';

const { changed, errors } = updateShaders(join(projectRoot, 'shaders'));

for (const path of changed) console.log(`Updated ${relative(projectRoot, path)}`);
for (const error of errors) console.error(error.message);
if (errors.length > 0) process.exitCode = 1;
