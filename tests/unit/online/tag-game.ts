// A small game for several seats, in which every player's state depends on every other's input.

import {
  defineActions,
  defineCommandField,
  defineComponent,
  defineEvent,
  defineMod,
  defineSim,
  defineSystem,
  defineTuning,
  f32,
  moveDirection,
  seatOf,
  Transform,
  u8,
  u32,
  Vec3,
  vec3,
} from 'retake-engine';

export const Actions = defineActions(['shout']);
export const Lean = defineCommandField('lean', { min: -1, max: 1, step: 0.01 });
export const Runner = defineComponent('tag.Runner', { shouts: u32(), lean: f32() });
const Echo = defineComponent('tag.Echo', { ticks: u8(20), seat: u8() });
const Pace = defineTuning('tag.Pace', { speed: f32(5) });

export const Shouted = defineEvent('tag.Shouted', { seat: u8(), at: vec3() });
/** Follows a shout by a few ticks. */
export const Echoed = defineEvent('tag.Echoed', { seat: u8() });
export const Scored = defineEvent('tag.Scored', { seat: u8() }, { confirmed: true });

export const running = defineSystem('running', ({ world, commandOf, dt, emit }) => {
  const { position } = world.store(Transform);
  const { shouts, lean } = world.store(Runner);
  const leader = position.get(world.first(Runner));

  for (const runner of world.query(Runner)) {
    const command = commandOf(runner);
    const drawn = Vec3.lerp([0, 0, 0], position.get(runner), leader, 0.01);

    position.set(runner, Vec3.sum(drawn, Vec3.scaled(moveDirection(command), world.tuning(Pace).speed * dt)));
    lean[runner] += Lean.get(command);
    if (!(command.pressed & Actions.shout)) continue;

    shouts[runner]++;
    world.add(world.spawn(), Echo, { seat: seatOf(world, runner) });
    emit(Shouted, { seat: seatOf(world, runner), at: position.get(runner) });
    emit(Scored, { seat: seatOf(world, runner) });
  }
});

const fading = defineSystem('fading', ({ world, emit }) => {
  const { ticks, seat } = world.store(Echo);

  for (const echo of world.query(Echo)) {
    if (--ticks[echo] === 16) emit(Echoed, { seat: seat[echo] });
    if (ticks[echo] === 0) world.despawn(echo);
  }
});

export const tag = defineSim({
  name: 'tag',
  tick: { move: [running], resolve: [fading] },
  scenarios: { yard() {}, field: ({ world }) => void world.spawn() },
  mods: [defineMod('lasting', { disable: ['fading'] })],
  commandFields: [Lean],
  seats: {
    max: 4,
    join({ world, seat, command }) {
      const runner = world.spawn();

      world.add(runner, Runner);
      world.add(runner, Transform, { position: [seat, 0, 0] });
      command.yaw = 1000 * (seat + 1);
      return runner;
    },
  },
  bot(command, world) {
    command.moveY = 100;
    command.yaw += Math.round(world.store(Transform).position.x(world.first(Runner)) * 10);
  },
});

/** A player whose mouse never rests, and who shouts about twice a second, never twice within ten ticks. */
export function restlessPlayer(random) {
  let restTicks = 0;
  const player = (command) => {
    command.yaw += Math.round(random.between(-200, 200));
    command.moveY = 127;
    Lean.set(command, random.between(-1, 1));
    if (restTicks-- > 0 || !player.shouting || random.between(0, 20) > 1) return;

    restTicks = 10;
    command.pressed = Actions.shout;
    player.presses++;
  };

  return Object.assign(player, { presses: 0, shouting: true });
}
