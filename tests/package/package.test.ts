// The package as a stranger gets it. The working tree is copied into a new repository, so dist/ here is not touched.

import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { projectRoot, readEntries } from '../../engine/tooling/entries.ts';
import manifest from '../../package.json' with { type: 'json' };
import { writeFixtures } from '../models/fixtures.ts';
import { BACKENDS, launchBrowser } from '../support/browser.ts';
import { openGame } from '../support/game.ts';
import { pixel, screenshot } from '../support/pictures.ts';
import { serveFolders } from '../support/serve.ts';
import { run, serve } from './shell.ts';
import { YARD_FILES } from './yard-files.ts';

const CLI = 'node_modules/retake-engine/dist/engine/cli/main.js';
const NPM_START = ['npm', 'start', '--', '--host', '127.0.0.1', '--port', '0'] as const;
const SIM = ['sim', '--bot', '--ticks', '120', '--json'];

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'retake-package-')));
const at = (...parts: string[]) => join(scratch, ...parts);
const read = (...parts: string[]) => readFileSync(at(...parts), 'utf8');
const retakeIn = (folder: string, ...words: string[]) => run(at(folder), 'npx', '--no', 'retake', ...words);
const filesIn = (folder: string) =>
  readdirSync(at(folder), { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll(sep, '/'));

const tarball = at(`${manifest.name}-${manifest.version}.tgz`);
const gitUrl = `git+${pathToFileURL(at('clone'))}`;
let cloneHash: string;
let browser: Browser;

async function copyWorkingTree() {
  const { stdout } = await run(projectRoot, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of stdout.split('\0').filter((path) => path && existsSync(join(projectRoot, path)))) {
    cpSync(join(projectRoot, file), at('clone', file));
  }

  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  await run(at('clone'), 'git', 'init');
  await run(at('clone'), 'git', 'add', '.');
  await run(at('clone'), 'git', ...identity, 'commit', '--no-verify', '--message', 'The working tree');
}

function install(folder: string, source: string) {
  mkdirSync(at(folder));
  writeFileSync(at(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return run(at(folder), 'npm', 'install', source);
}

async function installFromTarball() {
  await run(at('clone'), 'npm', 'ci');
  cloneHash = JSON.parse((await retakeIn('clone', ...SIM)).stdout).hash;
  await run(at('clone'), 'npm', 'pack', '--pack-destination', scratch);
  await install('from tarball', tarball);
}

let starterInstall: Promise<unknown>;

/** Once for all: the small templates borrow its `node_modules`. */
function installStarter() {
  starterInstall ??= retakeIn('from tarball', 'new', at('my game')).then(() =>
    run(at('my game'), 'npm', 'install', '--save-dev', 'naga-wasm@30.1.0'),
  );
  return starterInstall;
}

function edit(file: string, from: string, to: string) {
  expect(read(file)).toContain(from);
  writeFileSync(at(file), read(file).replace(from, to));
}

beforeAll(async () => {
  await copyWorkingTree();
  await Promise.all([installFromTarball(), install('from git', gitUrl), writeFixtures(at('models'))]);
  browser = await launchBrowser();
});

afterAll(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true, force: true });
});

describe.concurrent.each([
  { folder: 'from tarball', source: `file:${tarball}` },
  { folder: 'from git', source: `${gitUrl}#` },
])('installed $folder', ({ folder, source }) => {
  it('plays Overrun headless, to the same hash as a fresh clone', async () => {
    const { stdout, stderr } = await retakeIn(folder, ...SIM);

    expect(JSON.parse(stdout)).toMatchObject({ ticks: 120, outcome: 'playing', hash: cloneHash });
    expect(stderr).toBe('');
  });

  it('serves the game with its notices', async () => {
    const server = await serve(at(folder), process.execPath, CLI, 'play', '--port', '0');
    const text = async (path: string) => (await fetch(new URL(path, server.url))).text();

    try {
      const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(await text(''));
      expect(await text(script)).toContain('retake-screen');

      const notices = await text('third-party-notices.md');
      for (const words of ['SIL OPEN FONT LICENSE', 'Mozilla Public License', 'Apache License', 'Mononen', 'Draco']) {
        expect(notices).toContain(words);
      }
    } finally {
      await server.stop();
    }
  });

  it('names the commit that it was built from in a recording', async () => {
    const commit = (await run(at('clone'), 'git', 'rev-parse', 'HEAD')).stdout.slice(0, 7);
    await run(at(folder), process.execPath, CLI, 'sim', '--ticks', '1', '--record', 'run.replay');

    expect(JSON.parse(read(folder, 'run.replay')).release).toBe(commit);
  });

  it('imports in plain Node', async () => {
    const script = `for (const entry of ['', '/physics', '/nav', '/level', '/testing']) await import('retake-engine' + entry);
      console.log((await import('retake-engine')).TICKS_PER_SECOND)`;

    expect((await run(at(folder), process.execPath, '--input-type=module', '-e', script)).stdout).toBe('60\n');
  });

  it('inspects a Draco model', async () => {
    const { stdout } = await run(at(folder), process.execPath, CLI, 'inspect', at('models/draco/model.glb'), '--json');

    expect(JSON.parse(stdout).triangles).toBe(2);
  });

  it('creates a game that depends on the same source', async () => {
    await run(at(folder), process.execPath, CLI, 'new', 'game');

    expect(JSON.parse(read(folder, 'game/package.json')).dependencies['retake-engine']).toContain(source);
  });
});

describe.concurrent('the command', () => {
  const command = (...words: string[]) => run(at('from tarball'), process.execPath, CLI, ...words);
  const failure = (...words: string[]) =>
    command(...words).then(
      () => undefined,
      ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
    );

  it('lists its commands and tells its version', async () => {
    const listed = (await command('--help')).stdout.match(/(?<=^ {2})[a-z]+/gm);

    expect(listed).toEqual([
      'play',
      'serve',
      'join',
      'new',
      'sim',
      'check',
      'schema',
      'replay',
      'compare',
      'inspect',
      'help',
    ]);
    expect((await command('--version')).stdout).toBe(`${manifest.version}\n`);
  });

  it('finds a free port by itself, and refuses a taken one that was asked for', async () => {
    const first = await serve(at('from tarball'), process.execPath, CLI, 'play');
    const second = await serve(at('from tarball'), process.execPath, CLI, 'play');
    const { port } = new URL(first.url);
    const refusal = await failure('play', '--port', port);
    await Promise.all([first.stop(), second.stop()]);

    expect(second.url).not.toBe(first.url);
    expect(refusal).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(`Port ${port} is taken`) });
  });

  it.each([['play --port 70000'], ['play --port http'], ['new .'], ['new']])(
    'refuses "%s" in one line',
    async (line) => {
      expect(await failure(...line.split(' '))).toEqual({
        code: 1,
        stdout: '',
        stderr: expect.stringMatching(/^.+\n$/),
      });
    },
  );
});

describe.concurrent('the package', () => {
  const installed = 'from tarball/node_modules/retake-engine';

  it('holds the same files either way, with source maps and without tests or tools', () => {
    const files = filesIn(installed).sort();

    expect(filesIn('from git/node_modules/retake-engine').sort()).toEqual(files);
    expect(files).toContain('dist/engine/index.js');
    expect(files).toContain('dist/engine/ecs/world.js.map');
    expect(files.filter((file) => /^(tests|assets\/scripts|engine\/(?!cli$|cli\/starter))/.test(file))).toEqual([]);
  });

  it('passes publint', async () => {
    expect((await publint({ pkgDir: at(installed), pack: false })).messages).toEqual([]);
  });
});

// The starter and the template are installed and built side by side.
describe.concurrent('the starter', () => {
  /** Sky above, grass below and the red player between: a blank or wrong picture has none of them. */
  async function expectIsland(page: Page, name: string) {
    await page.addStyleTag({ content: '.retake-notices, .retake-text-bottom { display: none !important }' });
    const picture = await screenshot(page, `starter/${name}`);
    const strongestChannel = (x: number, y: number) => {
      const channels = pixel(picture, x * picture.width, y * picture.height).slice(0, 3);
      return ['red', 'green', 'blue'][channels.indexOf(Math.max(...channels))];
    };

    expect([strongestChannel(0.75, 0.05), strongestChannel(0.3, 0.9), strongestChannel(0.5, 0.62)]).toEqual([
      'blue',
      'green',
      'red',
    ]);
  }

  beforeAll(installStarter);

  it('passes its test', async () => {
    expect((await run(at('my game'), 'npm', 'test')).stdout).toMatch(/Tests\s+2 passed/);
  });

  it('plays headless with its mod', async () => {
    const { stdout } = await run(at('my game'), 'npm', 'run', '--silent', 'sim', '--', '--mods', 'magnet', '--json');

    expect(JSON.parse(stdout).outcome).toBe('won');
    expect(JSON.parse(stdout).systems.map(({ name }) => name)).toContain('attraction');
  });

  it('type-checks, builds without a warning, and draws on both back ends under a sub-path', async () => {
    expect((await run(at('my game'), 'npm', 'run', 'build')).stderr).toBe('');
    const server = await serveFolders({ '/a/b/': at('my game/dist') });

    try {
      for (const backend of BACKENDS) {
        const game = await openGame(browser, `${server.url}a/b/?paused=1&quality=low&bot=1&backend=${backend}`);
        await expectIsland(game.page, backend);
        expect((await game.stats()).backend).toBe(backend);

        await game.step(600);
        expect(await game.page.getByText('You won').isVisible()).toBe(true);
        expect(game.errors).toEqual([]);
        await game.page.close();
      }
    } finally {
      server.close();
    }
  });

  it("has declarations that Node's own resolution accepts, with libraries checked too", async () => {
    const entries = [...readEntries().keys()].filter((entry) => entry !== 'retake-engine/vite');
    writeFileSync(
      at('from git/check.ts'),
      entries.map((entry, index) => `export * as e${index} from '${entry}';`).join('\n'),
    );

    const tsc = at('my game/node_modules/typescript/bin/tsc');
    const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2023'];
    expect((await run(at('from git'), process.execPath, tsc, ...options, 'check.ts')).stdout).toBe('');
  });

  it.sequential('writes the schema that it came with', async () => {
    const shipped = read('my game/src/level.schema.json');
    rmSync(at('my game/src/level.schema.json'));
    await run(at('my game'), 'npm', 'run', 'schema');

    expect(read('my game/src/level.schema.json')).toBe(shipped);
  });

  it.sequential('takes a glTF level and a model by one import each: typed, headless, in a test and prebaked', async () => {
    const npx = (...words: string[]) => run(at('my game'), 'npx', '--no', '--', ...words);
    mkdirSync(at('my game/yard'));
    for (const [name, content] of Object.entries(YARD_FILES)) writeFileSync(at('my game/yard', name), content);

    const { stdout } = await retakeIn('my game', 'sim', '--game', 'yard/sim.ts', '--ticks', '5', '--json');
    expect(JSON.parse(stdout).ticks).toBe(5);
    expect((await npx('vitest', 'run', 'yard')).stdout).toMatch(/Tests\s+1 passed/);
    expect((await npx('tsc', '-p', 'yard')).stdout).toBe('');

    await npx('vite', 'build', 'yard');
    expect(filesIn('my game/yard/dist').join()).toMatch(/first-nav-mesh-.+\.json/);
    expect(filesIn('my game/yard/dist').join()).toMatch(/model-\w+\/rock\.bin/);
  });

  it.sequential('swaps code, takes a shader and a Draco model, rewinds and has the workbench under the dev server', async () => {
    cpSync(at('models/draco/model.glb'), at('my game/public/sign.glb'));
    cpSync(join(projectRoot, 'shaders/post/unchanged.wgsl'), at('my game/src/look.wgsl'));
    edit(
      'my game/src/view.ts',
      'const DAY',
      "import { loadModel } from 'retake-engine/render';\nimport look from './look.wgsl';\nconst DAY",
    );
    edit(
      'my game/src/view.ts',
      'prepare(_world, { models }) {',
      "postPasses: [look], async prepare(_world, { models }) { models.set('sign', await loadModel('sign.glb'));",
    );
    const server = await serve(at('my game'), ...NPM_START);

    try {
      const { page, errors, step, hash } = await openGame(
        browser,
        `${server.url}?paused=1&quality=low&bot=1&backend=webgl2`,
      );
      await expectIsland(page, 'dev-server');
      const start = await hash();
      await step(90);

      edit('my game/src/view.ts', '} gems`', '} jewels`');
      await page.getByText('1 of 5 jewels').waitFor();
      expect(await page.evaluate(() => retake.tick)).toBe(90);

      await page.evaluate(() => retake.seek(0));
      expect(await hash()).toBe(start);

      await page.keyboard.press('F3');
      await page.getByText('Gems drift to the player').waitFor({ state: 'attached' });
      expect(errors).toEqual([]);
    } finally {
      await server.stop();
    }
  });
});

describe.concurrent.each(['platformer', 'racer', 'tactics'])('the %s template', (name) => {
  it('is copied out of the package as a project that builds without a warning', async () => {
    await retakeIn('from tarball', 'new', at(name), '--template', name);
    await installStarter();
    const { dependencies } = JSON.parse(read(name, 'package.json'));
    expect(dependencies).toEqual(JSON.parse(read('my game/package.json')).dependencies);

    symlinkSync(at('my game/node_modules'), at(name, 'node_modules'), 'junction');
    expect((await run(at(name), 'npm', 'run', 'build')).stderr).toBe('');
    expect(filesIn(`${name}/dist`)).toContain('third-party-notices.md');
  });
});

describe.concurrent('Overrun from its source', () => {
  it('is copied out of the package as a project that type-checks, builds and passes its test', async () => {
    await retakeIn('from tarball', 'new', at('my shooter'), '--template', 'overrun');
    await run(at('my shooter'), 'npm', 'install');

    expect((await run(at('my shooter'), 'npm', 'run', 'build')).stderr).toBe('');
    expect(filesIn('my shooter/dist').join()).toMatch(/cast\.models-[\w-]+\.bin/);
    expect(filesIn('my shooter/dist').filter((file) => /nav-mesh-.+\.json$/.test(file))).toHaveLength(4);
    expect((await run(at('my shooter'), 'npm', 'test')).stdout).toMatch(/Tests\s+1 passed/);
  });

  it('starts in a fresh clone with "npm start"', async () => {
    const server = await serve(at('clone'), ...NPM_START);

    try {
      const address = `${server.url}?scenario=range&paused=1&quality=low&backend=webgl2`;
      const { page, errors, stats } = await openGame(browser, address, {
        viewport: { width: 160, height: 90 },
        meshes: false,
      });

      expect((await stats()).triangles).toBeGreaterThan(10_000);
      expect(errors).toEqual([]);
      await page.close();
    } finally {
      await server.stop();
    }
  });
});

describe('an edited clone', () => {
  it('runs a new gun headless without a build', async () => {
    edit(
      'clone/game/sim/weapons/kinds.ts',
      "defineWeapon('rifle', RIFLE),",
      "defineWeapon('rifle', RIFLE), defineWeapon('pea', RIFLE),",
    );
    const { stdout } = await run(at('clone'), process.execPath, manifest.bin.retake, ...SIM);

    expect(JSON.parse(stdout).ticks).toBe(120);
    expect(JSON.parse(stdout).hash).not.toBe(cloneHash);
  });
});

describe('a clone with an architecture violation', () => {
  beforeAll(() => writeFileSync(at('clone/engine/math/wrong.ts'), "export { Match } from '../sim/simulation.ts';\n"));

  it.concurrent('fails to build', async () => {
    await expect(run(at('clone'), 'npm', 'run', 'build')).rejects.toThrow(/wrong\.ts:1: engine\/math may not import/);
  });

  it.concurrent('cannot be packed', async () => {
    await expect(run(at('clone'), 'npm', 'pack', '--dry-run')).rejects.toThrow(/may not import/);
  });

  it.concurrent('still installs, and says that the build failed', async () => {
    expect((await run(at('clone'), 'npm', 'install')).stderr).toContain('The build failed');
  });
});
