#!/usr/bin/env node
// The `retake` command.

import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addInspectCommand } from './inspect.ts';
import { addPlayCommand } from './play.ts';
import { addSimCommand } from './sim.ts';

const program = new Command('retake').description(manifest.description).version(manifest.version);

addPlayCommand(program);
addSimCommand(program);
addInspectCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`retake: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
