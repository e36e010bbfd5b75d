// What the soldier does from the chest up. Each action starts and ends in the aiming pose.

import { SOLDIER } from '../models/soldier.ts';
import { type Clip, keyed, nudge, wave } from '../motion/stance.ts';
import { deathBackwards, deathForwards } from './falls.ts';
import { AIMING, READY } from './soldier-holds.ts';

const BULK = { seconds: 1.5, hipsHeight: 0.17, backProp: 22, frontProp: 4 };

const aim = (): Clip => ({
  name: 'aim',
  seconds: 2.5,
  gaps: 12,
  stanceAt: (phase) =>
    nudge(AIMING, { chestTurn: [0.6 * wave(phase), 0, 0], weapon: [0, 0.002 * wave(phase, 0.15), 0] }),
});

const fire = (): Clip =>
  keyed('fire', 0.2, AIMING, [
    [
      1 / 6,
      {
        weapon: [0.193, -0.04, -0.198],
        weaponTurn: [3, 0, -1],
        chestTurn: [-5.5, -34.5, 0],
        headTurn: [-5.5, -2, -10],
        loadTurn: [-2, 0, 0],
      },
    ],
  ]);

/** The gun tips up, the left hand goes to the belt and back, slaps the rounds home and racks the action. */
const reload = (): Clip =>
  keyed('reload', 1.6, AIMING, [
    [
      0.12,
      {
        weapon: [0.2, -0.13, -0.25],
        weaponTurn: [30, 24, -28],
        chestTurn: [-8, -20, 0],
        headTurn: [-18, -8, -4],
        grip: [1, 0, 0],
        LeftHand: [-0.5, -0.2, -0.5],
        LeftWrist: [10, 0, 0],
      },
    ],
    [0.22, { LeftHand: [-0.3, -0.48, -0.5], weaponTurn: [36, 20, -32] }],
    [0.36, { LeftHand: [0.12, -0.8, 0.12], LeftElbow: [1, -0.2, 0.8], chestTurn: [-11, -8, 4], headTurn: [-24, 8, 0] }],
    [0.44, { LeftHand: [0.08, -0.76, 0.05] }],
    [
      0.58,
      {
        LeftHand: [-0.4, -0.42, -0.52],
        LeftElbow: [0.7, -1, 0],
        chestTurn: [-9, -22, 0],
        headTurn: [-18, -8, -4],
        weapon: [0.2, -0.14, -0.25],
        weaponTurn: [32, 24, -30],
      },
    ],
    [
      0.65,
      {
        LeftHand: [-0.52, -0.14, -0.5],
        weapon: [0.2, -0.095, -0.25],
        weaponTurn: [41, 22, -26],
        chestTurn: [-5, -23, 0],
      },
    ],
    [0.74, { LeftHand: [-0.42, 0.08, -0.56], weapon: [0.19, -0.13, -0.26], weaponTurn: [20, 16, -14] }],
    [0.82, { LeftHand: [-0.45, 0, -0.36], grip: [1, 0, 0], weapon: [0.185, -0.11, -0.22], headTurn: [-10, -4, -6] }],
    [0.93, { grip: [1, 1, 0] }],
  ]);

/** A two-handed shove with the side of the gun. It lands a fifth of the way in. */
const melee = (): Clip =>
  keyed('melee', 0.55, AIMING, [
    [0.08, { chestTurn: [-2, -42, 0], weapon: [0.22, -0.1, -0.13], weaponTurn: [14, 30, -20] }],
    [
      0.24,
      {
        chestTurn: [-22, 14, 4],
        headTurn: [-12, 0, 0],
        weapon: [0.1, -0.02, -0.5],
        weaponTurn: [14, 86, -50],
        RightElbow: [1, -0.3, 0.2],
        LeftElbow: [1, -0.6, 0],
        loadTurn: [-6, 0, 0],
      },
    ],
    [0.42, { chestTurn: [-19, 18, 4], weapon: [0.07, -0.06, -0.46], weaponTurn: [10, 90, -45] }],
  ]);

/** Overarm with the left hand, while the right keeps the gun. It lets go a third of the way in. */
const lob = (): Clip =>
  keyed('throw', 0.6, AIMING, [
    [
      0.17,
      {
        grip: [1, 0, 0],
        chestTurn: [6, 26, -6],
        headTurn: [4, 0, 0],
        LeftHand: [0.45, 0.45, 0.45],
        LeftElbow: [1, -0.3, 0.2],
        LeftWrist: [-30, 0, 0],
        weapon: [0.27, -0.3, -0.26],
        weaponTurn: [-18, 4, 0],
      },
    ],
    [0.33, { chestTurn: [-10, -20, -6], LeftHand: [0.15, 0.72, -0.6], LeftWrist: [10, 0, 0] }],
    [
      0.52,
      {
        chestTurn: [-22, -44, 0],
        headTurn: [-6, -6, 0],
        LeftHand: [-0.3, -0.35, -0.8],
        LeftElbow: [1, -0.6, 0],
        LeftWrist: [35, 0, 0],
        weapon: [0.27, -0.3, -0.04],
      },
    ],
    [0.7, { grip: [1, 0, 0] }],
  ]);

/** Brings a newly chosen gun up from below. */
const draw = (): Clip =>
  keyed('draw', 0.35, AIMING, [
    [0.25, { weapon: [0.2, -0.3, -0.16], weaponTurn: [-42, 34, -10], chestTurn: [-12, -20, 0], headTurn: [-14, 0, 0] }],
  ]);

/** Only the trunk moves, so that it can be added to any hold. */
const hit = (): Clip => ({
  ...keyed('hit', 0.35, READY, [[0.2, { chestTurn: [5, -34, 5], headTurn: [12, -10, 8], loadTurn: [-6, 0, 0] }]]),
  joints: ['Chest', 'Load', 'Neck', 'Head'],
});

export function soldierActions(): Clip[] {
  return [
    aim(),
    fire(),
    reload(),
    melee(),
    lob(),
    draw(),
    hit(),
    deathBackwards(SOLDIER, READY, BULK),
    deathForwards(SOLDIER, READY, BULK),
  ];
}
