import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as glMatrix from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { checkArchitecture } from '../../../engine/tooling/architecture.ts';
import { projectRoot } from '../../../engine/tooling/entries.ts';

function check(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'retake-architecture-'));

  try {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    }
    return checkArchitecture(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** Plants `code` on the second line of `file`, and expects exactly one message there that contains `words`. */
function expectViolation(file: string, code: string, words: string) {
  const messages = check({ [file]: `export {};\n${code}` });

  expect(messages).toEqual([expect.stringContaining(words)]);
  expect(messages[0].startsWith(`${file}:2: `)).toBe(true);
}

test('this repository keeps its own rules', () => {
  expect(checkArchitecture(projectRoot)).toEqual([]);
});

describe('imports', () => {
  test.each([
    "import { a } from '../sim/a.ts';",
    "import '../sim/a';",
    "import type { A } from '../sim/a.ts';",
    "export { a } from '../sim/a.ts';",
    "export * from '../sim/a.ts';",
    "export type * from '../sim/a.ts';",
    "const load = () => import('../sim/a.ts');",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source text.
    'const load = (name) => import(`../sim/${name}.ts`);',
    "type A = import('../sim/a.ts').A;",
    "const all = import.meta.glob(['../sim/*.ts', '!../cli/*']);",
    "const a = require('./../model/../sim/a.ts');",
  ])('every form is seen: %s', (code) => {
    expectViolation('engine/model/x.ts', code, 'engine/model may not import engine/sim');
  });

  test.each([
    ['engine/math/x.ts', '../ecs/a.ts', 'may import no other folder'],
    ['engine/ecs/x.ts', '../math/a.ts', 'may not import engine/math'],
    ['engine/sim/x.ts', '../physics/a.ts', 'It may import engine/math, engine/ecs.'],
    ['engine/sim/x.ts', 'retake-engine/client', 'may not import engine/client'],
    ['engine/nav/x.ts', '../physics/a.ts', 'may not import engine/physics'],
    ['engine/index.ts', './client/index.ts', 'may not import engine/client'],
    ['engine/gpu/x.ts', './webgpu/a.ts', 'may not import engine/gpu/webgpu'],
    ['engine/gpu/webgl2/x.ts', '../webgpu/a.ts', 'may not import engine/gpu/webgpu'],
    ['engine/render/passes/x.ts', '../../gpu/webgl2/a.ts', 'may not import engine/gpu/webgl2'],
    ['engine/render/x.ts', '../ecs/a.ts', 'may not import engine/ecs'],
    ['engine/client/x.ts', '../testing/a.ts', 'may not import engine/testing'],
    ['engine/client/x.ts', '../devtools/a.ts', 'may not import engine/devtools'],
    ['engine/devtools/x.ts', '../cli/a.ts', 'may not import engine/cli'],
    ['engine/cli/x.ts', '../../game/sim/a.ts', 'may not import game/sim'],
    ['engine/cli/x.ts', '../../tests/support/a.ts', 'may not import tests'],
    ['engine/sim/x.ts', 'bitecs', 'Only engine/ecs'],
    ['game/sim/x.ts', '@dimforge/rapier3d-deterministic-compat', 'Only engine/physics'],
    ['engine/client/x.ts', '@recast-navigation/core', 'Only engine/nav'],
    ['engine/sim/x.ts', 'node:perf_hooks', 'also runs in browsers'],
    ['game/main.ts', '../engine/devtools/index.ts', 'by package name'],
    ['game/main.ts', 'retake-engine/cli', 'not a public entry'],
    ['game/sim/x.ts', 'retake-engine/client', 'may not import retake-engine/client'],
    ['game/sim/x.ts', '../view/a.ts', 'may not import game/view'],
    ['game/view/x.ts', '../main.ts', 'may not import game ('],
  ])('%s may not import %s', (file, specifier, words) => {
    expectViolation(file, `import '${specifier}';`, words);
  });

  test('what the table allows passes', () => {
    const importing = (...specifiers) => specifiers.map((specifier) => `import '${specifier}';`).join('\n');

    const messages = check({
      'engine/index.ts': importing('./math/a.ts', './ecs/a.ts', './sim/a.ts'),
      'engine/ecs/a.ts': importing('bitecs'),
      'engine/physics/a.ts': importing('@dimforge/rapier3d-deterministic-compat', '../sim/a.ts'),
      'engine/render/a.ts': importing('../gpu/device.ts', '../../shaders/generated/a.ts'),
      'engine/client/a.ts': importing('../gpu/webgpu/a.ts', '../render/a.ts', '../physics/a.ts'),
      'engine/cli/a.ts': importing('node:fs', '../testing/a.ts', '../../package.json'),
      'game/sim/a.ts': importing('retake-engine', 'retake-engine/physics', '../../assets/level.json?raw'),
      'game/mods/a.view.ts': importing('retake-engine/client', '../sim/a.ts'),
      'game/main.ts': importing('retake-engine/devtools', './view/a.ts', './mods/a.view.ts', './style.css'),
    });

    expect(messages).toEqual([]);
  });

  test.each(['engine/extras/a.ts', 'game/extras/a.ts'])('%s is in no layer, which is not a way round', (file) => {
    expect(check({ [file]: '' })).toEqual([expect.stringContaining('extras is not in the import table')]);
  });

  test('a cycle is shown whole, even through a type, and a diamond is no cycle', () => {
    const diamond = {
      'engine/sim/a.ts': "import './b.ts';\nimport './c.ts';",
      'engine/sim/b.ts': "export * from './d';",
      'engine/sim/c.ts': "import './d.ts';",
    };

    expect(check({ ...diamond, 'engine/sim/d.ts': '' })).toEqual([]);
    expect(check({ ...diamond, 'engine/sim/d.ts': "\nimport type { A } from './a.ts';" })).toEqual([
      expect.stringContaining(
        'engine/sim/d.ts:2: Import cycle: engine/sim/a.ts -> engine/sim/b.ts -> engine/sim/d.ts -> engine/sim/a.ts.',
      ),
    ]);
  });
});

describe('simulation code', () => {
  test.each([
    ['Math.sin(1);', 'Math.sin differs'],
    ['[1].map(Math.exp);', 'Math.exp differs'],
    ["Math['pow'](2, 3);", 'Math.pow differs'],
    ['const { floor, hypot: size } = Math;', 'Math.hypot differs'],
    ['const { floor, ...rest } = Math;', 'Math is aliased'],
    ['const maths = Math;', 'Math is aliased'],
    ['const tools = { Math };', 'Math is aliased'],
    ['const call = (name) => Math[name](1);', 'Math is aliased or indexed'],
    ['(Math as any).cos(1);', 'Math is aliased'],
    ['globalThis.Math.cos(1);', 'global globalThis'],
    ['const square = 3 ** 2;', '** operator'],
    ['let power = 3; power **= 2;', '** operator'],
    ['Math.random();', 'random stream'],
    ['Date.now();', 'Count ticks'],
    ['new Date();', 'Count ticks'],
    ['performance.now();', 'Count ticks'],
    ['setTimeout(() => {});', 'Count ticks'],
    ['requestAnimationFrame(() => {});', 'Count ticks'],
    ['document.title;', 'global document'],
    ['crypto.randomUUID();', 'global crypto'],
    ['process.hrtime();', 'global process'],
    ['class Panel extends HTMLElement {}', 'global HTMLElement'],
    ["import { quat as q } from 'gl-matrix'; q.slerp();", 'q.slerp differs'],
    ["import { vec3 } from 'gl-matrix'; const { angle } = vec3;", 'vec3.angle differs'],
    ["import { quat } from 'gl-matrix'; export { quat };", 'quat is aliased'],
    ["import { quat } from 'gl-matrix'; export const Quat = { ...quat };", 'quat is aliased'],
    ["import * as gl from 'gl-matrix';", 'cannot be checked'],
    ["import { slerp } from 'gl-matrix/quat';", 'cannot be checked'],
    ["export { quat } from 'gl-matrix';", 'cannot be checked'],
  ])('may not contain %s', (code, words) => expectViolation('game/sim/x.ts', code, words));

  test('is the headless engine, the rules and the mods, but not their views', () => {
    const simulation = ['math', 'ecs', 'sim', 'physics', 'nav'].map((folder) => `engine/${folder}/x.ts`);
    simulation.push('game/sim/deep/x.ts', 'game/mods/x.ts', 'game/mods/x.js');
    const others = ['engine/client/x.ts', 'engine/model/x.ts', 'game/view/x.ts', 'game/mods/x.view.ts'];

    const messages = check(Object.fromEntries([...simulation, ...others].map((file) => [file, 'Math.sin(1);'])));

    expect(messages.map((message) => message.split(':')[0]).sort()).toEqual(simulation.sort());
  });

  test('may use exact maths, and the forbidden names for things of its own', () => {
    const code = `
      import { vec3, type quat } from 'gl-matrix';
      /** Math.sin(x) ** 2 */
      const { floor, PI } = Math;
      const text = 'Math.random() and Date.now()';
      interface Pane extends HTMLElement { document: Document }
      class Clock implements EventListenerObject { performance = 1; }
      export function area(window: { top: number }, rotation: quat, date: typeof Date): number {
        const { location: place } = { location: Math.sqrt(window.top) };
        search: for (;;) break search;
        return vec3.length(new Float32Array(3)) + floor(place * PI) + new Clock().performance;
      }
      export { type Pane, text };`;

    expect(check({ 'game/sim/x.ts': code })).toEqual([]);
  });

  test('is kept from every gl-matrix function that calls inexact maths', () => {
    const inexact = /Math\.(a?sin|a?cos|a?tan2?|pow|exp|log|hypot)\(|RANDOM|\b(slerp|setAxisAngle|rotate[XYZ]|ln)\(/;
    const modules = Object.entries(glMatrix).filter(([name]) => /^(vec|mat|quat)/.test(name));

    const uses = modules.flatMap(([name, members]) =>
      Object.entries(members)
        .filter(([, member]) => inexact.test(String(member).replace(/\/\/.*/g, '')))
        .map(([member]) => `${name}.${member};`),
    );
    const code = `import { ${modules.map(([name]) => name)} } from 'gl-matrix';\n${uses.join('\n')}`;

    expect(uses.length).toBeGreaterThan(40);
    expect(check({ 'game/sim/x.ts': code })).toHaveLength(uses.length);
  });
});
