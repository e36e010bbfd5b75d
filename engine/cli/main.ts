#!/usr/bin/env node
// The `retake` command.

import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { SystemFault } from '../sim/fault.ts';
import { addCompareCommand } from './compare.ts';
import { addInspectCommand } from './inspect.ts';
import { addNewCommand } from './new.ts';
import { addPlayCommand } from './play.ts';
import { addReplayCommand } from './replay.ts';
import { addSimCommand } from './sim.ts';

/** A stack's first place outside the engine and its libraries. */
const GAME_FRAME = /^\s+at (?:.*\()?(?!.*(?:[\\/](?:engine|node_modules)[\\/]|node:))(.+:\d+):\d+\)?$/m;

function describeFailure(error: unknown): string {
  const place = error instanceof SystemFault && GAME_FRAME.exec((error.cause as Error | undefined)?.stack ?? '')?.[1];
  return `${error instanceof Error ? error.message : error}${place ? ` (${place})` : ''}`;
}

const program = new Command('retake').description(manifest.description).version(manifest.version);

addPlayCommand(program);
addNewCommand(program);
addSimCommand(program);
addReplayCommand(program);
addCompareCommand(program);
addInspectCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`retake: ${describeFailure(error)}`);
  process.exitCode = 1;
}
