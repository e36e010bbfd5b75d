// What enemies know and intend: each for itself, and all of them together.

import { bool, defineComponent, defineSingleton, defineTuning, f32, i32, ref, u8, u16, u32, vec3 } from 'retake-engine';

/** In `Mind.quarry`: it has not chosen yet. */
export const NO_QUARRY = 0xff;

/** Living enemies have one; corpses do not. */
export const Mind = defineComponent('game.Mind', {
  polygon: i32(),
  /** It walks straight at this point, at `pace` m/s. */
  waypoint: vec3(),
  pace: f32(),
  /** A horizontal unit vector. `Transform.rotation` follows it. */
  facing: vec3(0, 0, -1),
  /** It keeps its eyes on the player instead of on its way. */
  watching: bool(),
  /** The velocity of its own legs, and the one that knock-back adds. */
  stride: vec3(),
  knock: vec3(),
  /** What its neighbours do to it: the velocity that they add, and the speed that they hold it to. */
  jostle: vec3(),
  speedLimit: f32(100),

  /** Its wind-up is for a throw, not a blow. */
  throwing: bool(),

  /** The seat of the player that it is after, or whose noise it follows. */
  quarry: u8(NO_QUARRY),
  /** While that player stands, it turns to no other before this tick. */
  keepsQuarryUntil: u32(),
  seesPlayer: bool(),
  /** It always knows where the player is. */
  hunting: bool(),
  /** It gives up a chase or a search at this tick. */
  forgetsAt: u32(),
  /** It can spit or charge again, or ends its retreat, at this tick. */
  readyAt: u32(),
});

/** An enemy has one while it is off the mesh, on its way through a link. */
export const Passage = defineComponent('game.Passage', {
  /** The platform that it rides before it leaps off, if any. */
  lift: ref(),
  /** Where its leap begins, or on a lift, where it stands relative to the platform. */
  from: vec3(),
  to: vec3(),
  toPolygon: i32(),
  /** How long it has been in the air. */
  ticks: u16(),
  /** Always set, so that loops over a horde can tell from a column who has a passage. */
  isUnderWay: bool(true),
});

const knownOfPlayer = {
  /** The walkable place nearest to the player. */
  spot: vec3(),
  spotPolygon: i32(-1),
  /** Trails `spot`, so that the field is searched afresh only now and then. */
  beacon: vec3(),
  beaconPolygon: i32(-1),
  /** Where the player last made a noise. */
  noise: vec3(),
  noisePolygon: i32(-1),
  /** How long the player has been standing where enemies cannot walk. */
  perchedTicks: u16(),
  /** How many enemies press against the player from the way that the player is going. */
  pressing: u16(),
};

/** What enemies know of a player. The flow fields lead to places kept here, which makes them exact under rewind. */
export const Hunted = defineComponent('game.Hunted', knownOfPlayer);

/** What all enemies share, and for mods that know of one player, a copy of the first one's `Hunted`. */
export const Hunt = defineSingleton('game.Hunt', {
  ...knownOfPlayer,
  /** Nothing more is thrown at a perched player until this tick. */
  nextThrowAt: u32(),
});

export const EnemyTuning = defineTuning('game.Enemies', {
  /** Within this it notices the player whichever way it faces. */
  closeSense: f32(2.5, { min: 0, max: 20, unit: 'm' }),
  /** How long it chases a player that it cannot see, and how long it searches for a noise. */
  memory: f32(8, { min: 0, max: 120, unit: 's' }),
  curiosity: f32(20, { min: 0, max: 120, unit: 's' }),
  /** The most by which one is faster or slower than its kind. */
  speedVariety: f32(0.18, { min: 0, max: 0.9 }),
  acceleration: f32(14, { min: 1, max: 100, unit: 'm/s²' }),
  /** How fast it leaps, or steps onto a lift, and how far above the higher end a leap goes. */
  leapSpeed: f32(5, { min: 1, max: 20, unit: 'm/s' }),
  leapHeight: f32(0.4, { min: 0.05, max: 3, unit: 'm' }),
  stagger: f32(0.6, { min: 0.05, max: 5, unit: 's' }),
  /** How long a charge into a wall leaves the weak spot open. */
  crashStagger: f32(2.4, { min: 0.05, max: 10, unit: 's' }),
  corpseLife: f32(6, { min: 0.1, max: 60, unit: 's' }),
  /** The share of the player's speed that each enemy in the way takes. */
  drag: f32(0.3, { min: 0, max: 1 }),
  globSpeed: f32(14, { min: 3, max: 60, unit: 'm/s' }),
  globSplash: f32(1.1, { min: 0, max: 5, unit: 'm' }),
  /** A player out of reach for this long is pelted, once in each `throwInterval`. */
  patience: f32(3, { min: 0, max: 60, unit: 's' }),
  throwInterval: f32(0.9, { min: 0.1, max: 10, unit: 's' }),
});

export const QuarryTuning = defineTuning('game.Quarry', {
  /** It turns to another player whose way is no longer than this share of its present one. */
  nearerShare: f32(0.7, { min: 0, max: 1 }),
  /** How long it then keeps to that player, and how long to one who has hurt it. */
  loyalty: f32(2, { min: 0, max: 60, unit: 's' }),
  grudge: f32(4, { min: 0, max: 60, unit: 's' }),
  /** A player on a perch counts as this much further off. */
  perchDetour: f32(10, { min: 0, max: 100, unit: 'm' }),
});

export const SpreadTuning = defineTuning('game.Spread', {
  /** A crowd of more than this many is large. A smaller one takes the shortest way. */
  largeCrowd: f32(150, { min: 0, max: 10_000 }),
  /** The ground that each likes to have, and the most that all of them ask for together. */
  room: f32(10, { min: 0.5, max: 50, unit: 'm²' }),
  mostGround: f32(14_000, { min: 100, max: 100_000, unit: 'm²' }),
  /** This near to the player they put up with half the room, and nearer with less still. */
  press: f32(7, { min: 0, max: 100, unit: 'm' }),
  /** Further from every player than this, those of a large crowd plan, jostle and turn less often. */
  distant: f32(16, { min: 5, max: 500, unit: 'm' }),
});
