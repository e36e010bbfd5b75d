// How the workbench lists and draws joints.

import { Vec3 } from 'retake-engine';
import { spawnJoint } from 'retake-engine/physics';
import { expect, onTestFinished, test } from 'vitest';
import { listEntities } from '../../../engine/devtools/inspect/entity-list.ts';
import { joints } from '../../../engine/devtools/inspect/joint-wireframe.ts';
import type { WorldState } from '../../../engine/ecs/world-state.ts';
import { box, createYard } from '../physics/yard.ts';

async function openJoint(options) {
  const sim = await createYard();
  onTestFinished(() => sim.dispose());

  const world = sim.world as WorldState;
  const body = box(world, [0, 5, 0], [1, 1, 1], { type: 'dynamic' });
  const joint = spawnJoint(world, { body, ...options });

  function drawnPoints() {
    const points: Vec3[] = [];
    joints.draw(world, { isNear: () => true, sphere() {}, line: (from, to) => points.push(from, to) } as never);
    return points;
  }
  return { world, body, joint, drawnPoints };
}

test("a slider's track runs from one limit to the other, and goes with its body", async () => {
  const { world, body, drawnPoints } = await openJoint({ kind: 'slider', axis: [0, 0, 1], limits: [-2, 3] });
  const depths = drawnPoints().map(([, , z]) => z);

  expect(Math.min(...depths)).toBeCloseTo(-2);
  expect(Math.max(...depths)).toBeCloseTo(3);
  world.despawn(body);
  expect(drawnPoints()).toEqual([]);
});

test("a hinge's dial spans only its limits", async () => {
  const { drawnPoints } = await openJoint({ kind: 'hinge', axis: [1, 0, 0], limits: [-0.5, 1] });
  const offAxis = drawnPoints().filter(([, y, z]) => Math.hypot(y - 5, z) > 0.1);
  const angles = offAxis.map(([, y, z]) => Math.atan2(z, y - 5));

  expect(Math.min(...angles)).toBeCloseTo(-0.5);
  expect(Math.max(...angles)).toBeCloseTo(1);
});

test.each(['rope', 'spring'])('a %s is listed by its kind, and drawn to its far end', async (kind) => {
  const stiffness = kind === 'spring' ? 10 : undefined;
  const { world, joint, drawnPoints } = await openJoint({ kind, baseAt: [3, 9, 0], stiffness });

  expect(listEntities(world, {}).find(({ entity }) => entity === joint).name).toBe(`${kind} joint`);
  expect(Math.min(...drawnPoints().map((point) => Vec3.distance(point, [3, 9, 0])))).toBeLessThan(0.1);
});
