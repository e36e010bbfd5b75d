// The files that were frozen from the release. They are never edited: a later release gets a folder of its own.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../../engine/tooling/entries.ts';

export const frozenPath = (name: string) => join(projectRoot, 'tests/fixtures/release-cf35518', name);
export const readFrozen = (name: string) => readFileSync(frozenPath(name), 'utf8');
