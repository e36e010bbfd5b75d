// Decides, for each instance, which passes see it and which batch it joins.

import type { ResidentModels } from '../models/resident-models.ts';
import { HAS_POSE, type InstanceList, MOVING, NO_SHADOW, PLAYS_CLIP, RECORD } from '../scene/instance-list.ts';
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

/**
 * Writes `batch * BANDS + band`, or `CULLED`, for each instance. The outer loop takes a run of neighbours with one model.
 * The inner one runs for every entity, so it calls nothing and reads only locals: the `entities` benchmark times it.
 */
export function cullInstances(keys: Int32Array, instances: InstanceList, context: CullingContext): void {
  const { models, view, cascades, scenery, tier } = context;
  const { models: ids, floats, words, flags, count } = instances;
  const { radii, blockingPlanes, count: cascadeCount } = cascades;
  const { near, far, tanHalfWidth, tanHalfHeight } = view;
  const [eyeX, eyeY, eyeZ] = view.position;
  const [rightX, rightY, rightZ] = view.right;
  const [upX, upY, upZ] = view.up;
  const [forwardX, forwardY, forwardZ] = view.forward;
  const [mapRightX, mapRightY, mapRightZ] = cascades.right;
  const [mapUpX, mapUpY, mapUpZ] = cascades.up;
  const [toSunX, toSunY, toSunZ] = cascades.toSun;
  const secantHalfWidth = Math.sqrt(1 + tanHalfWidth * tanHalfWidth);
  const secantHalfHeight = Math.sqrt(1 + tanHalfHeight * tanHalfHeight);
  const smallestSize = tier.smallestScreenShare * view.tanHalfHeight;
  const detail = tier.detail / view.tanHalfHeight;
  const nearestRadius = radii[0];

  keys.fill(CULLED, 0, count);

  for (let start = 0, end = 1; start < count; start = end++) {
    const id = ids[start];
    const kind = flags[start];
    if (!(kind & HAS_POSE)) while (end < count && ids[end] === id && flags[end] === kind) end++;

    const model = models.byId[id];
    if (!model) checkWasAdded(id, models);
    if (!model?.geometry) continue;

    const wantsPose = kind & (HAS_POSE | PLAYS_CLIP);
    const geometry = wantsPose ? (model.posedGeometry ?? models.pose(model)) : model.geometry;
    if (!geometry) continue;

    const sphere = wantsPose ? posedSphere(instances, start, model, geometry) : model.sphere;
    const sphereX = sphere[0];
    const sphereY = sphere[1];
    const sphereZ = sphere[2];
    const sphereRadius = sphere[3];
    const isCentered = sphereX === 0 && sphereY === 0 && sphereZ === 0;
    const casts = !(kind & NO_SHADOW);
    const canBeScenery = casts && !(kind & MOVING) && !geometry.poseVertices;
    const { levels, firstBatch } = geometry;
    const coarsest = levels.length - 1;
    const restRadius = model.sphere[3];
    let hasScenery = false;

    for (let index = start; index < end; index++) {
      const record = index * RECORD.words;
      const scaleX = floats[record + RECORD.scale];
      const scaleY = floats[record + RECORD.scale + 1];
      const scaleZ = floats[record + RECORD.scale + 2];
      const isUniform = scaleX === scaleY && scaleY === scaleZ;
      const scale = isUniform ? Math.abs(scaleX) : Math.max(Math.abs(scaleX), Math.abs(scaleY), Math.abs(scaleZ));
      const radius = sphereRadius * scale;
      let x = floats[record];
      let y = floats[record + 1];
      let z = floats[record + 2];

      if (!isCentered) {
        const centerX = sphereX * scaleX;
        const centerY = sphereY * scaleY;
        const centerZ = sphereZ * scaleZ;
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

      const isScenery = canBeScenery && radius >= SMALLEST_SCENERY_RADIUS;
      hasScenery ||= isScenery;

      // Written so that an instance with a NaN in its place or size is culled.
      const fromEyeX = x - eyeX;
      const fromEyeY = y - eyeY;
      const fromEyeZ = z - eyeZ;
      const distance = Math.sqrt(fromEyeX * fromEyeX + fromEyeY * fromEyeY + fromEyeZ * fromEyeZ);
      if (!(radius > smallestSize * distance)) continue;

      const reach = radius + SHADOW_MARGIN;
      const across = fromEyeX * rightX + fromEyeY * rightY + fromEyeZ * rightZ;
      const above = fromEyeX * upX + fromEyeY * upY + fromEyeZ * upZ;
      const depth = fromEyeX * forwardX + fromEyeY * forwardY + fromEyeZ * forwardZ;
      const halfWidth = depth * tanHalfWidth + reach * secantHalfWidth;
      const halfHeight = depth * tanHalfHeight + reach * secantHalfHeight;

      // A bit for each of the view's planes, in their order, that the instance is outside.
      let outside = 0;
      if (Math.abs(across) > halfWidth) outside = (across < -halfWidth ? 1 : 0) | (across > halfWidth ? 2 : 0);
      if (Math.abs(above) > halfHeight) outside |= (above < -halfHeight ? 4 : 0) | (above > halfHeight ? 8 : 0);
      if (depth < near - reach) outside |= 16;
      if (depth > far + reach) outside |= 32;

      let cascade = MAX_CASCADES;
      if (casts && !(outside & blockingPlanes) && !(isScenery && scenery.castsApart)) {
        if (distance < nearestRadius) {
          cascade = 0;
        } else {
          const sideways = Math.abs(fromEyeX * mapRightX + fromEyeY * mapRightY + fromEyeZ * mapRightZ);
          const upwards = Math.abs(fromEyeX * mapUpX + fromEyeY * mapUpY + fromEyeZ * mapUpZ);
          const beyond = -(fromEyeX * toSunX + fromEyeY * toSunY + fromEyeZ * toSunZ);

          for (let nearer = cascadeCount - 1; nearer >= 0; nearer--) {
            const limit = radii[nearer] + radius;
            if (sideways > limit || upwards > limit || beyond > limit) break;
            cascade = nearer;
          }
        }
      }

      const opacity = words[record + RECORD.tint] >>> 24;
      const seen = outside === 0 && opacity > 0;
      if (!seen && cascade === MAX_CASCADES) continue;

      let level = coarsest;
      while (level > 0 && restRadius * scale * detail >= levels[level].maxScreenShare * distance) level--;

      const cutout = opacity < 255 || scaleX * scaleY * scaleZ < 0 ? 1 : 0;
      const band = seen ? FIRST_SEEN_BAND + cascade : FIRST_SEEN_BAND - 1 - cascade;
      keys[index] = (firstBatch + level * 2 + cutout) * BANDS + band;
    }

    if (hasScenery) {
      for (let index = start; index < end; index++) scenery.addIfLarge(instances, index, geometry, sphereRadius);
    }
    if (geometry.poseVertices && !(kind & HAS_POSE)) {
      for (let index = start; index < end; index++)
        if (keys[index] !== CULLED) linkSharedPose(instances, index, model, models.poses);
    }
  }
}

function checkWasAdded(id: number, models: ResidentModels): void {
  if (id === 0 || id > models.library.lastId) {
    throw new Error(`An instance names the model ${id}, which was never added. Use an id from models.id.`);
  }
}
