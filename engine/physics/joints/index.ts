// What the `retake-engine/physics` entry exports of joints.

export { Joint, JointKind, Motor } from './joint.ts';
export { type JointOptions, spawnJoint } from './spawn-joint.ts';
