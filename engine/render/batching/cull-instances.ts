// Decides, for each instance, which passes see it and which batch it joins.

import type { ResidentModels } from '../models/resident-models.ts';
import { HAS_POSE, type InstanceList, NO_SHADOW, PLAYS_CLIP, RECORD } from '../scene/instance-list.ts';
import type { TierSettings } from '../tiers.ts';
import type { CameraView } from '../view/camera-view.ts';
import { type Cascades, MAX_CASCADES } from '../view/cascades.ts';
import { linkSharedPose, posedSphere } from './instance-poses.ts';
import { type Scenery, SMALLEST_SCENERY_RADIUS } from './scenery.ts';

/**
 * A batch is sorted into bands by the nearest cascade that an instance casts into:
 *
 *     unseen, cascade 2 | 1 | 0 | seen, cascade 0 | 1 | 2 | seen, no shadow
 *
 * Every pass then draws one unbroken run, so an instance is uploaded once however many passes draw it.
 */
export const BANDS = 2 * MAX_CASCADES + 1;
export const FIRST_SEEN_BAND = MAX_CASCADES;
export const CULLED = -1;

/** Metres added around an instance, for the width of the shadow filter. */
const SHADOW_MARGIN = 0.5;

export interface CullingContext {
  readonly models: ResidentModels;
  readonly view: CameraView;
  readonly cascades: Cascades;
  readonly scenery: Scenery;
  tier: TierSettings;
}

/** Writes `batch * BANDS + band`, or `CULLED`, for each instance. One flat loop, as it runs for every entity. */
export function cullInstances(
  keys: Int32Array,
  instances: InstanceList,
  context: CullingContext,
  scratch: Float32Array,
): void {
  const { models, view, cascades, scenery, tier } = context;
  const { floats, words, flags, count } = instances;
  const { radii, blockingPlanes, count: cascadeCount } = cascades;
  const { near, far, tanHalfWidth, tanHalfHeight } = view;
  const { 0: eyeX, 1: eyeY, 2: eyeZ } = view.position;
  const { 0: rightX, 1: rightY, 2: rightZ } = view.right;
  const { 0: upX, 1: upY, 2: upZ } = view.up;
  const { 0: forwardX, 1: forwardY, 2: forwardZ } = view.forward;
  const { 0: mapRightX, 1: mapRightY, 2: mapRightZ } = cascades.right;
  const { 0: mapUpX, 1: mapUpY, 2: mapUpZ } = cascades.up;
  const { 0: toSunX, 1: toSunY, 2: toSunZ } = cascades.toSun;
  const secantHalfWidth = Math.sqrt(1 + tanHalfWidth * tanHalfWidth);
  const secantHalfHeight = Math.sqrt(1 + tanHalfHeight * tanHalfHeight);
  const smallestSize = tier.smallestScreenShare * view.tanHalfHeight;
  const detail = tier.detail / view.tanHalfHeight;

  for (let index = 0; index < count; index++) {
    keys[index] = CULLED;

    const id = instances.models[index];
    const model = models.byId[id];
    if (!model) checkWasAdded(id, models);
    if (!model?.geometry) continue;

    const wantsPose = flags[index] & (HAS_POSE | PLAYS_CLIP);
    const geometry = wantsPose ? (model.posedGeometry ?? models.pose(model)) : model.geometry;
    if (!geometry) continue;

    const record = index * RECORD.words;
    const sphere = wantsPose ? posedSphere(instances, index, model, geometry, scratch) : model.sphere;
    const scaleX = floats[record + RECORD.scale];
    const scaleY = floats[record + RECORD.scale + 1];
    const scaleZ = floats[record + RECORD.scale + 2];
    const scale = Math.max(Math.abs(scaleX), Math.abs(scaleY), Math.abs(scaleZ));
    const radius = sphere[3] * scale;
    let x = floats[record + RECORD.position];
    let y = floats[record + RECORD.position + 1];
    let z = floats[record + RECORD.position + 2];

    if (sphere[0] !== 0 || sphere[1] !== 0 || sphere[2] !== 0) {
      const centerX = sphere[0] * scaleX;
      const centerY = sphere[1] * scaleY;
      const centerZ = sphere[2] * scaleZ;
      const axisX = floats[record + RECORD.rotation];
      const axisY = floats[record + RECORD.rotation + 1];
      const axisZ = floats[record + RECORD.rotation + 2];
      const real = floats[record + RECORD.rotation + 3];
      const turnX = 2 * (axisY * centerZ - axisZ * centerY);
      const turnY = 2 * (axisZ * centerX - axisX * centerZ);
      const turnZ = 2 * (axisX * centerY - axisY * centerX);

      x += centerX + real * turnX + axisY * turnZ - axisZ * turnY;
      y += centerY + real * turnY + axisZ * turnX - axisX * turnZ;
      z += centerZ + real * turnZ + axisX * turnY - axisY * turnX;
    }

    const casts = !(flags[index] & NO_SHADOW);
    if (radius >= SMALLEST_SCENERY_RADIUS && casts && !geometry.poseVertices) scenery.add(instances, index, geometry);

    // Written so that an instance with a NaN in its place or size is culled.
    const fromEyeX = x - eyeX;
    const fromEyeY = y - eyeY;
    const fromEyeZ = z - eyeZ;
    const distance = Math.sqrt(fromEyeX * fromEyeX + fromEyeY * fromEyeY + fromEyeZ * fromEyeZ);
    if (!(radius > smallestSize * distance)) continue;

    // A bit for each of the view's planes, in their order, that the instance is outside.
    const reach = radius + SHADOW_MARGIN;
    const across = fromEyeX * rightX + fromEyeY * rightY + fromEyeZ * rightZ;
    const above = fromEyeX * upX + fromEyeY * upY + fromEyeZ * upZ;
    const depth = fromEyeX * forwardX + fromEyeY * forwardY + fromEyeZ * forwardZ;
    const halfWidth = depth * tanHalfWidth + reach * secantHalfWidth;
    const halfHeight = depth * tanHalfHeight + reach * secantHalfHeight;
    const outside =
      (across < -halfWidth ? 1 : 0) |
      (across > halfWidth ? 2 : 0) |
      (above < -halfHeight ? 4 : 0) |
      (above > halfHeight ? 8 : 0) |
      (depth < near - reach ? 16 : 0) |
      (depth > far + reach ? 32 : 0);

    const opacity = words[record + RECORD.tint] >>> 24;
    const seen = outside === 0 && opacity > 0;

    let cascade = MAX_CASCADES;
    if (casts && !(outside & blockingPlanes)) {
      const sideways = Math.abs(fromEyeX * mapRightX + fromEyeY * mapRightY + fromEyeZ * mapRightZ);
      const upwards = Math.abs(fromEyeX * mapUpX + fromEyeY * mapUpY + fromEyeZ * mapUpZ);
      const beyond = -(fromEyeX * toSunX + fromEyeY * toSunY + fromEyeZ * toSunZ);

      for (let nearer = cascadeCount - 1; nearer >= 0; nearer--) {
        const limit = radii[nearer] + radius;
        if (sideways > limit || upwards > limit || beyond > limit) break;
        cascade = nearer;
      }
    }
    if (!seen && cascade === MAX_CASCADES) continue;

    const { levels } = geometry;
    let level = levels.length - 1;
    while (level > 0 && model.sphere[3] * scale * detail >= levels[level].maxScreenShare * distance) level--;

    const cutout = opacity < 255 || scaleX * scaleY * scaleZ < 0 ? 1 : 0;
    const band = seen ? FIRST_SEEN_BAND + cascade : FIRST_SEEN_BAND - 1 - cascade;
    keys[index] = (geometry.firstBatch + level * 2 + cutout) * BANDS + band;

    if (geometry.poseVertices && !(flags[index] & HAS_POSE)) linkSharedPose(instances, index, model, models.poses);
  }
}

function checkWasAdded(id: number, models: ResidentModels): void {
  if (id === 0 || id > models.library.lastId) {
    throw new Error(`An instance names the model ${id}, which was never added. Use an id from ModelLibrary.add.`);
  }
}
