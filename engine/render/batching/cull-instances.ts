// Decides, for each instance, which passes see it and which batch it joins.

import type { ResidentModels } from '../models/resident-models.ts';
import { HAS_POSE, type InstanceList, NO_SHADOW, PLAYS_CLIP, RECORD } from '../scene/instance-list.ts';
import type { TierSettings } from '../tiers.ts';
import { type CameraView, FRUSTUM_PLANES, PLANE_FLOATS } from '../view/camera-view.ts';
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

/** Metres added around a caster, for the width of the shadow filter. */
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
  const { planes, position: eye } = view;
  const { right, up, toSun, radii, blockingPlanes, count: cascadeCount } = cascades;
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

    let casts = !(flags[index] & NO_SHADOW);
    if (radius >= SMALLEST_SCENERY_RADIUS && casts && !geometry.poseVertices) scenery.add(instances, index, geometry);

    // Written so that an instance with a NaN in its place or size is culled.
    const fromEyeX = x - eye[0];
    const fromEyeY = y - eye[1];
    const fromEyeZ = z - eye[2];
    const distance = Math.sqrt(fromEyeX * fromEyeX + fromEyeY * fromEyeY + fromEyeZ * fromEyeZ);
    if (!(radius > smallestSize * distance)) continue;

    const opacity = words[record + RECORD.tint] >>> 24;
    let seen = opacity > 0;
    for (let plane = 0; plane < FRUSTUM_PLANES; plane++) {
      const start = plane * PLANE_FLOATS;
      const inside = planes[start] * x + planes[start + 1] * y + planes[start + 2] * z + planes[start + 3] + radius;

      if (inside >= 0) continue;
      seen = false;
      if (inside < -SHADOW_MARGIN && blockingPlanes & (1 << plane)) casts = false;
    }

    let cascade = MAX_CASCADES;
    if (casts) {
      const across = Math.abs(fromEyeX * right[0] + fromEyeY * right[1] + fromEyeZ * right[2]);
      const above = Math.abs(fromEyeX * up[0] + fromEyeY * up[1] + fromEyeZ * up[2]);
      const beyond = -(fromEyeX * toSun[0] + fromEyeY * toSun[1] + fromEyeZ * toSun[2]);
      const gap = Math.max(across, above, beyond) - radius;

      for (let nearer = cascadeCount - 1; nearer >= 0 && gap < radii[nearer]; nearer--) cascade = nearer;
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
