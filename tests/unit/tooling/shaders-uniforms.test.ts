// No GLSL reads a struct by value from a uniform block, which makes ANGLE on Direct3D copy the whole block.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findStructReads, readByMembers } from '../../../engine/tooling/shaders-uniforms.ts';
import { translateUserShader } from '../../../engine/vite/user-shader.ts';
import * as committed from '../../../shaders/generated/glsl.ts';

const DECLARATIONS = `struct Lamp { vec3 at; float reach[2]; };
struct Room { Lamp door; Lamp lamps[2]; uint picks[4]; };
layout(std140) uniform Block { Room room; };
`;
const readsIn = (...stages) => stages.flatMap(findStructReads).map(({ text }) => text);

test.each([
  ['Lamp a = room.door;', ['room.door']],
  ['shine(room.lamps[room.picks[i] + 1u], 2.0);', ['room.lamps[room.picks[i] + 1u]']],
  ['Room a = room;', ['room']],
  ['Lamp a[2] = room.lamps;', ['room.lamps']],
  ['float a = room.lamps[i].at.x + room.door.reach[1] + other.room;', []],
])('in `%s` the structs read by value are %j', (code, reads) => {
  expect(readsIn(DECLARATIONS + code)).toEqual(reads);
});

test.each([
  ['f(room.lamps[room.picks[i]]);', 'f(Lamp(room.lamps[room.picks[i]].at, room.lamps[room.picks[i]].reach));'],
  [
    'f(room.lamps, room.door);',
    'f(Lamp[2](Lamp(room.lamps[0].at, room.lamps[0].reach), Lamp(room.lamps[1].at, room.lamps[1].reach)), ' +
      'Lamp(room.door.at, room.door.reach));',
  ],
])('`%s` is rewritten to read members', (code, rewritten) => {
  expect(readByMembers(DECLARATIONS + code)).toBe(DECLARATIONS + rewritten);
});

test('the committed GLSL has no such read', () => {
  const programs = Object.values(committed).flatMap((variants) => Object.values(variants));

  expect(programs.length).toBeGreaterThan(20);
  expect(programs.flatMap(({ vertex, fragment }) => readsIn(vertex, fragment))).toEqual([]);
});

test("a user's material may read one, and its GLSL reads members", () => {
  const folder = mkdtempSync(join(tmpdir(), 'retake-shaders-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, 'mine.wgsl'),
    `fn surface(input: SurfaceInput, base: Surface) -> Surface {
      let all = frame;
      let lamp = lightGrid.lights[7];
      var mine = base;
      mine.emissive = lamp.color * all.exposure;
      return mine;
    }`,
  );

  const { variants } = translateUserShader(join(folder, 'mine.wgsl'), new Set());
  expect(variants.size).toBeGreaterThan(0);
  for (const { glsl } of variants.values()) {
    expect(readsIn(glsl.vertex, glsl.fragment)).toEqual([]);
    expect(glsl.fragment).toMatch(/Light\(\w+\.lights\[7\]\.position, /);
  }
});
