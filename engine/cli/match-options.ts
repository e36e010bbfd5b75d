// The options that say which match to play, as `sim` and `join` take them.

import type { Command } from 'commander';
import type { SimDefinition } from '../sim/rules/definition.ts';
import { parseNames, parsePairs, parseWholeNumber } from '../sim/rules/option-text.ts';
import { MAX_SEED, type MatchOptions } from '../sim/simulation.ts';
import { joinLists } from './join-lists.ts';
import { GAME_OPTION } from './load-game.ts';
import { readLevel } from './match-files.ts';

export interface MatchFlags {
  game?: string;
  level?: string;
  scenario?: string;
  seed?: string;
  mods?: string;
  choices?: string;
  difficulty?: string;
  bot?: boolean;
}

export function addMatchFlags(command: Command): Command {
  return command
    .option(...GAME_OPTION)
    .option('--level <file>', "a level (.json, .glb or .gltf) to play in place of the scenario's own")
    .option('--scenario <name>', "default: the game's first; Overrun has campaign, range, horde and station")
    .option('--seed <number>', 'the random seed (default: 1)')
    .option('--mods <a,b>', 'mods to switch on', joinLists)
    .option('--choices <a=b,c=d>', "the game's own choices for the match", joinLists)
    .option('--difficulty <name>', 'short for --choices difficulty=NAME; Overrun has easy, normal and hard')
    .option('--bot', 'let the bot play; otherwise the player stands idle');
}

export function matchOptions({ scenario, seed, mods = '', choices = '', difficulty, level }: MatchFlags): MatchOptions {
  return {
    scenario,
    seed: seed === undefined ? undefined : parseWholeNumber('seed', seed, MAX_SEED),
    mods: parseNames(mods),
    choices: { ...parsePairs(choices, 'difficulty=hard'), ...(difficulty === undefined ? {} : { difficulty }) },
    level: readLevel(level),
  };
}

export function checkBot({ bot }: MatchFlags, sim: SimDefinition): void {
  if (bot && !sim.bot) throw new Error('This game has no bot. Give defineSim a "bot", or leave out --bot.');
}
