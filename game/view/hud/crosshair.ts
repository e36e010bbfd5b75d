// The middle of the HUD: true spread, a blocked muzzle, hit markers, and arcs that point at whatever hurts.

import { type Entity, wrapAngle } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { Hurt, isAlive } from '../../sim/damage.ts';
import { Aim } from '../../sim/player/player.ts';
import { Driver } from '../../sim/range/car-state.ts';
import { heldWeapon, kindOfWeapon, spreadOf } from '../../sim/weapons/arms.ts';
import { createTrace, traceShot } from '../../sim/weapons/trace.ts';
import { shrugsOff } from '../dark/stalkers.ts';
import { actorOf } from '../team/actors.ts';
import { lookOf } from '../team/viewpoint.ts';
import { fading, Readout } from './readout.ts';

const MARKER_SECONDS = { hit: 0.18, kill: 0.4 };
const ARC_SECONDS = 1.4;
const ARCS = 4;

const HitIndicators = defineViewState('game.HitIndicators', () => ({
  marker: { since: -Infinity, critical: false, killed: false, glancing: false },
  /** Newest first. `yaw` looks at where the hit came from. */
  taken: [] as { since: number; yaw: number }[],
}));

export class Crosshair {
  private readonly sight = new Readout(
    'sight',
    ...['up', 'down', 'left', 'right', 'dot'].map((part) => new Readout(part)),
  );
  private readonly marker = new Readout('marker', ...[0, 1, 2, 3].map(() => new Readout('stroke')));
  private readonly arcs = Array.from({ length: ARCS }, () => new Readout('arc'));
  readonly root = new Readout('crosshair', this.sight, this.marker, ...this.arcs);

  update(context: FrameContext, player: Entity): void {
    const { world, scene, state, seconds } = context;
    const look = lookOf(context, player);
    const { marker, taken } = state(HitIndicators);
    const { range } = world.tuning(kindOfWeapon(world, heldWeapon(world, player)).tuning);
    const trace = createTrace();

    this.recordHits(context, player);
    traceShot(world, player, world.store(Aim).direction.get(player), range, trace);

    // As a percentage of the picture's height.
    this.sight.value(
      '--spread',
      (50 * Math.tan((spreadOf(world, player) * Math.PI) / 180)) / Math.tan(scene.camera.fovY / 2),
    );
    this.sight.flag('blocked', trace.blocked && !trace.zone);
    this.sight.flag('on-target', trace.zone !== '');
    this.sight.flag('hidden', !isAlive(world, player) || world.has(player, Driver));

    this.marker.value(
      '--life',
      fading(seconds, marker.since, marker.killed ? MARKER_SECONDS.kill : MARKER_SECONDS.hit),
    );
    this.marker.flag('critical', marker.critical);
    this.marker.flag('glancing', marker.glancing);
    this.marker.flag('kill', marker.killed);

    for (let index = 0; index < ARCS; index++) {
      const life = index < taken.length ? fading(seconds, taken[index].since, ARC_SECONDS) : 0;
      this.arcs[index].value('--life', life);
      if (life > 0) this.arcs[index].value('--angle', wrapAngle(look.yaw - taken[index].yaw));
    }
  }

  private recordHits({ world, events, state, seconds }: FrameContext, player: Entity): void {
    const { marker, taken } = state(HitIndicators);

    for (const { target, killed, zone, direction, by } of events(Hurt)) {
      const outranksMarker = killed || !marker.killed || seconds - marker.since > MARKER_SECONDS.hit;

      if (target === player) {
        taken.unshift({ since: seconds, yaw: Math.atan2(direction[0], direction[2]) });
        taken.length = Math.min(taken.length, ARCS);
      } else if (actorOf(world, by) === player && outranksMarker) {
        Object.assign(marker, {
          since: seconds,
          killed,
          critical: zone !== 'body',
          glancing: shrugsOff(world, target),
        });
      }
    }
  }
}
