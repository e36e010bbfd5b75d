// What the `retake-engine/physics` entry exports of joints.

export {};
