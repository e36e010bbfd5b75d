#!/usr/bin/env node
// The `retake` command.

import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addCheckCommand } from './check.ts';
import { addCompareCommand } from './compare.ts';
import { describeFailure } from './failure.ts';
import { addInspectCommand } from './inspect.ts';
import { addJoinCommand } from './join.ts';
import { addNewCommand } from './new.ts';
import { addPlayCommand } from './play.ts';
import { addReplayCommand } from './replay.ts';
import { addSchemaCommand } from './schema.ts';
import { addServeCommand } from './serve.ts';
import { addSimCommand } from './sim.ts';

const program = new Command('retake').description(manifest.description).version(manifest.version);

addPlayCommand(program);
addServeCommand(program);
addJoinCommand(program);
addNewCommand(program);
addSimCommand(program);
addCheckCommand(program);
addSchemaCommand(program);
addReplayCommand(program);
addCompareCommand(program);
addInspectCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`retake: ${describeFailure(error)}`);
  process.exitCode = 1;
}
