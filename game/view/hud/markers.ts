// What stands over each teammate and each marked spot, and at the picture's edge for those out of view.

import { type Entity, entityOfSeat, labelText, type ReadonlyVec3, Transform, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { BledOut, Downed } from '../../sim/player/downed.ts';
import { Mark } from '../../sim/player/marks.ts';
import { MAX_PLAYERS, Player } from '../../sim/player/player.ts';
import { patientOf, rescueOf } from '../team/rescue.ts';
import { nameOf } from '../team/viewpoint.ts';
import { makeRoom, type Place, placeMarker } from './placement.ts';
import { ofSeat, Readout, seatBadge } from './readout.ts';

/** Metres above the feet. */
const LIFT = { standing: 2, crouching: 1.5, downed: 1.1 };
/** Seen from straight above, a tag is this many metres up the picture, or it would hide the body. */
const OVERHEAD_CLEARANCE = 1;
/** A standing teammate's distance is given from this many metres. */
const FAR = 20;
/** A mark fades over its last ticks. */
const FADE_TICKS = 30;
const MARK_LABELS: Readonly<Record<string, string | undefined>> = { enemy: 'Infected', pickup: 'Supplies' };

/** What the markers of one frame share. */
interface Layout {
  readonly context: FrameContext;
  /** The player whom the view follows. */
  readonly viewer: Entity;
  readonly aspect: number;
  readonly taken: Place[];
}

function put(marker: Readout, point: ReadonlyVec3, { context, aspect, taken }: Layout): void {
  const { x, y, isAtEdge } = makeRoom(placeMarker(context.scene.camera, point, aspect), taken, aspect);

  marker.value('--x', 50 + 50 * x);
  marker.value('--y', 50 - 50 * y);
  marker.flag('at-edge', isAtEdge);
  if (isAtEdge) marker.value('--angle', Math.atan2(x * aspect, y));
}

function metresTo(point: ReadonlyVec3, { context, viewer }: Layout): number {
  return Math.round(Vec3.distance(point, context.world.store(Transform).position.get(viewer)));
}

class NameTag {
  readonly root: Readout;
  private readonly name = new Readout('name');
  private readonly detail = new Readout('detail');

  constructor(seat: number) {
    const sign = new Readout('sign', new Readout('arrow'), new Readout('ring'), seatBadge(seat));
    this.root = ofSeat(seat, new Readout('tag hidden', new Readout('caption', this.name, this.detail), sign));
  }

  update(layout: Layout, player: Entity): void {
    const { world, between, scene } = layout.context;
    const isShown = player !== 0 && player !== layout.viewer && !world.has(player, BledOut);

    this.root.flag('hidden', !isShown);
    if (!isShown) return;

    const feet = between.position(player);
    const metres = metresTo(feet, layout);
    const rescue = world.has(player, Downed) ? rescueOf(world, player) : undefined;
    const isLow = world.store(Player).crouching[player] || patientOf(world, player);
    const posture = rescue ? 'downed' : isLow ? 'crouching' : 'standing';
    const up = Vec3.rotated([0, 1, 0], scene.camera.rotation);

    put(this.root, Vec3.moved(Vec3.raised(feet, LIFT[posture]), up, OVERHEAD_CLEARANCE * (1 - up[1])), layout);
    this.name.text(nameOf(layout.context, player));
    this.root.flag('downed', rescue !== undefined);
    this.root.flag('helped', Boolean(rescue?.helper));
    this.root.value('--fill', rescue?.share ?? 0);

    if (rescue) this.detail.text(rescue.helper ? 'Being revived' : `Down · ${rescue.secondsLeft} s`);
    else this.detail.text(metres >= FAR ? `${metres} m` : '');
  }
}

class MarkPin {
  readonly root: Readout;
  private readonly detail = new Readout('detail');

  constructor(seat: number) {
    const sign = new Readout('sign', new Readout('arrow'), new Readout('drop'), new Readout('digit', `${seat + 1}`));
    this.root = ofSeat(seat, new Readout('mark hidden', new Readout('caption', this.detail), sign));
  }

  update(layout: Layout, player: Entity): void {
    const { world } = layout.context;
    const isShown = world.has(player, Mark);

    this.root.flag('hidden', !isShown);
    if (!isShown) return;

    const { position, kind, ticksLeft } = world.store(Mark);
    const point = position.get(player);
    const label = MARK_LABELS[labelText(kind[player])];

    put(this.root, point, layout);
    this.root.value('--life', Math.min(1, ticksLeft[player] / FADE_TICKS));
    this.detail.text(`${label ? `${label} · ` : ''}${metresTo(point, layout)} m`);
  }
}

export class Markers {
  private readonly pins = Array.from({ length: MAX_PLAYERS }, (_, seat) => new MarkPin(seat));
  private readonly tags = Array.from({ length: MAX_PLAYERS }, (_, seat) => new NameTag(seat));
  readonly root = new Readout('markers', ...[...this.pins, ...this.tags].map(({ root }) => root));

  update(context: FrameContext, viewer: Entity, aspect: number): void {
    const layout: Layout = { context, viewer, aspect, taken: [] };
    const players = this.tags.map((_, seat) => entityOfSeat(context.world, seat));
    const isDown = (seat: number): number => Number(context.world.has(players[seat], Downed));

    // Later markers give way upwards. A mark must stay on its spot, and a downed player's tag is the tallest.
    for (const [seat, pin] of this.pins.entries()) pin.update(layout, players[seat]);
    for (const seat of [...players.keys()].sort((a, b) => isDown(a) - isDown(b))) {
      this.tags[seat].update(layout, players[seat]);
    }
  }
}
