// What the `retake-engine/physics` entry exports of vehicles.

export {};
