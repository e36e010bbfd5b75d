// Draws the wireframes that are switched on, and marks the selected entity.

import type { FrameContext } from '../../client/presentation/view.ts';
import type { Pen, Wireframe } from '../../client/tools/debug-view.ts';
import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { Joint } from '../../physics/joints/joint.ts';
import { colliderOutlines } from '../../physics/outlines.ts';
import { Body } from '../../physics/rapier-world.ts';
import { Transform } from '../../sim/components/transform.ts';
import type { Workbench } from '../workbench/workbench.ts';
import { drawJoint, joints } from './joint-wireframe.ts';
import { LinePen, NEAR_RANGE } from './line-pen.ts';

const COLLIDER_COLOR = 0x50ff90;
/** In metres. */
const MARKER = { color: 0xffffff, radius: 0.6, height: 2 };

function drawColliders(world: ReadonlyWorld, pen: Pen, eye: ReadonlyVec3): void {
  if (!world.first(Body)) return;
  for (const lines of colliderOutlines(world, eye, NEAR_RANGE)) pen.lines(lines, COLLIDER_COLOR);
}

export class Wireframes {
  /** By label, which outlasts a hot swap. */
  readonly shown = new Set<string>();

  private readonly workbench: Workbench;
  private pen: LinePen | undefined;
  private readonly eye = Vec3.create();

  constructor(workbench: Workbench) {
    this.workbench = workbench;
  }

  get all(): Wireframe[] {
    const colliders: Wireframe = { label: 'Colliders', draw: (world, pen) => drawColliders(world, pen, this.eye) };
    return [colliders, joints, ...(this.workbench.debug.wireframes ?? [])];
  }

  draw({ world, scene, between }: FrameContext, selected: Entity): void {
    if (this.shown.size === 0 && !selected) return;

    this.pen ??= new LinePen(scene);
    Vec3.copy(this.eye, scene.camera.position);
    const { pen } = this;

    for (const wireframe of this.all) {
      pen.onTop = wireframe.onTop ?? false;
      if (this.shown.has(wireframe.label)) wireframe.draw(world, pen);
    }

    pen.onTop = true;
    if (selected && world.has(selected, Joint)) drawJoint(world, pen, selected);
    if (selected && world.has(selected, Transform)) {
      pen.cylinder(between.position(selected), MARKER.radius, MARKER.height, MARKER.color);
    }
  }
}
