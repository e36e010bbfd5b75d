// `retake inspect` lists what a model holds.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, it, vi } from 'vitest';
import { addInspectCommand } from '../../../engine/cli/inspect.ts';
import { build } from './model-files.ts';

const folder = mkdtempSync(join(tmpdir(), 'retake-inspect-'));
const file = join(folder, 'hero.glb');
afterAll(() => rmSync(folder, { recursive: true }));

const hero = build((gltf) => {
  const hips = gltf.root({ name: 'Hips', extras: { mass: 3 } });
  gltf.add('skins', { joints: [hips] });
  gltf.root({ mesh: gltf.square({ material: gltf.material([1, 0, 0, 1], { name: 'Cloak', doubleSided: true }) }) });
  gltf.clip('Running', hips, 'scale', [0, 1.5], [1, 1, 1, 2, 2, 2]);
});
writeFileSync(file, hero.glb());

async function inspect(...words: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command();
  addInspectCommand(program);

  try {
    await program.parseAsync(['inspect', ...words], { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

it('prints one JSON object', async () => {
  expect(JSON.parse(await inspect(file, '--json'))).toMatchObject({
    triangles: 2,
    skinJointCounts: [1],
    animations: [{ name: 'Running', duration: 1.5 }],
    bounds: { min: [-1, -1, 0], max: [1, 1, 0] },
    bones: ['Hips'],
    warnings: ['Custom properties (extras) are left out: "mass".'],
    roles: { run: 'Running' },
    materials: [{ name: 'Cloak', baseColor: [1, 0, 0, 1] }],
  });
});

it('lists clips, bones and materials as text', async () => {
  const text = await inspect(file);

  expect(text).toContain('Clips (1)\n  Running  1.50 s  run');
  expect(text).toContain('Warnings (1)\n  Custom properties (extras) are left out: "mass".');
  expect(text).toContain('Bones (1)\n  Hips');
  expect(text).toContain('Cloak  opaque, metallic 0, roughness 1, double-sided');
});

it('fails with the name of a file that it cannot load', async () => {
  await expect(inspect(join(folder, 'none.glb'))).rejects.toThrow('none.glb": there is no such file');
});
