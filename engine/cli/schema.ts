// `retake schema`: writes the JSON schema of a game's levels.

import { existsSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { unknownName } from '../ecs/unknown-name.ts';
import { levelJsonSchema } from '../level/json-schema.ts';
import type { LevelFormat } from '../level/level.ts';
import { isLevelScenario } from '../level/scenario.ts';
import { MOST_LEVEL_BYTES, type SimDefinition } from '../sim/rules/definition.ts';
import { GAME_OPTION, loadGame } from './load-game.ts';
import { readUserFile } from './read-file.ts';

const EMPTY_OR_SCHEMA = /^\s*$|"\$schema":\s*"https?:\/\/json-schema\.org\//;

/** That of the scenario with this name, or else of the first that has a level. */
export function formatOf({ scenarios }: SimDefinition, name?: string): LevelFormat {
  if (name !== undefined && !Object.hasOwn(scenarios, name))
    throw unknownName('scenario', name, Object.keys(scenarios));

  const scenario = (name === undefined ? Object.values(scenarios) : [scenarios[name]]).find(isLevelScenario);
  if (scenario) return scenario.format;

  const subject = name === undefined ? 'This game' : `The scenario "${name}"`;
  throw new Error(`${subject} has no level file, so there is no schema. Make a scenario with levelScenario.`);
}

/** A level's name is easily typed in place of the schema's. */
export function writeSchema(file: string, format: LevelFormat): void {
  if (existsSync(file) && !EMPTY_OR_SCHEMA.test(new TextDecoder().decode(readUserFile(file, MOST_LEVEL_BYTES)))) {
    throw new Error(
      `${file}: this exists and is not a schema, so it is left alone. Choose a name like level.schema.json.`,
    );
  }

  const text = levelJsonSchema(format);
  try {
    writeFileSync(file, text);
  } catch {
    throw new Error(`${file}: this cannot be written. Check that its folder exists, and that you may write there.`);
  }
}

export function addSchemaCommand(program: Command): void {
  program
    .command('schema')
    .description("write the JSON schema of the game's levels, for completion in a text editor")
    .argument('[file]', 'where to write it (default: print it)')
    .option(...GAME_OPTION)
    .option('--scenario <name>', 'whose levels, in a game with several formats (default: the first)')
    .option('--json', 'print one JSON object')
    .action(async (file: string | undefined, options: { game?: string; scenario?: string; json?: boolean }) => {
      const format = formatOf(await loadGame(options.game), options.scenario);
      if (file === undefined) return void process.stdout.write(levelJsonSchema(format));

      writeSchema(file, format);
      console.log(options.json ? JSON.stringify({ file }) : `Wrote ${file}. Name it in a level's "$schema".`);
    });
}
