// The command behind `npm run bench -- [name] [--json FILE]`.

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { runBenchmarks } from './runner.ts';

await program
  .name('npm run bench --')
  .argument('[name...]', 'the benchmarks to run; all of them by default')
  .option('--json <file>', 'also write the results to this file')
  .action(async (names, { json }) => {
    // npm runs scripts in the project root, and keeps the folder that the user was in here.
    const jsonFile = json && resolve(process.env.INIT_CWD ?? '.', json);

    await runBenchmarks(fileURLToPath(new URL('.', import.meta.url)), names, jsonFile).catch((error) =>
      program.error(error.message),
    );
  })
  .parseAsync();
