// `retake check`: starts each of a game's scenarios, so that a build can refuse one that would not start.

import type { Command } from 'commander';
import type { SimDefinition } from '../sim/rules/definition.ts';
import { checkMod } from '../sim/rules/rules.ts';
import { Match } from '../sim/simulation.ts';
import { Timeline } from '../sim/timeline/timeline.ts';
import { describeFailure } from './failure.ts';
import { GAME_OPTION, loadGame } from './load-game.ts';

async function playFirstTick(sim: SimDefinition, scenario: string): Promise<void> {
  const match = await Match.create(sim, { scenario });

  try {
    // The timeline names the system behind a fault.
    new Timeline(match, 0).step();
  } finally {
    match.dispose();
  }
}

/** Throws an error that lists every scenario which fails before its first tick is over. */
export async function checkScenarios(sim: SimDefinition): Promise<void> {
  const failures: string[] = [];

  for (const scenario of Object.keys(sim.scenarios)) {
    await playFirstTick(sim, scenario).catch((error: unknown) => {
      failures.push(`The scenario "${scenario}" cannot start: ${describeFailure(error)}`);
    });
  }
  if (failures.length > 0) throw new Error(failures.join('\n'));
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('start every scenario headless, and fail if one cannot start')
    .option(...GAME_OPTION)
    .option('--json', 'print one JSON object')
    .action(async (options: { game?: string; json?: boolean }): Promise<void> => {
      const sim = await loadGame(options.game);
      const scenarios = Object.keys(sim.scenarios);

      await checkScenarios(sim);
      for (const mod of sim.mods ?? []) checkMod(sim, mod);
      console.log(options.json ? JSON.stringify({ scenarios }) : `Every scenario starts: ${scenarios.join(', ')}.`);
    });
}
