// The list of teammates over the player's own health, and the player's own name.

import { type Entity, entityOfSeat, seatOf } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Health } from '../../sim/damage.ts';
import { BledOut, Downed } from '../../sim/player/downed.ts';
import { MAX_PLAYERS } from '../../sim/player/player.ts';
import { hasTeam } from '../team/actors.ts';
import { rescueOf } from '../team/rescue.ts';
import { nameOf } from '../team/viewpoint.ts';
import { ofSeat, Readout, seatBadge } from './readout.ts';
import { LOW_HEALTH_SHARE } from './vitals.ts';

interface Standing {
  readonly text: string;
  /** How full the bar is. */
  readonly share: number;
  readonly tone?: 'low' | 'helped' | 'out';
}

function standingOf({ world, seats }: FrameContext, player: Entity): Standing {
  if (world.has(player, BledOut)) return { text: 'Out', share: 0, tone: 'out' };

  if (world.has(player, Downed)) {
    const { helper, secondsLeft, share } = rescueOf(world, player);
    return helper
      ? { text: 'Being revived', share, tone: 'helped' }
      : { text: `Down · ${secondsLeft} s`, share, tone: 'low' };
  }

  const { current, full } = world.store(Health);
  const share = current[player] / full[player];
  const isAway = seats.some(({ seat, isConnected }) => seat === seatOf(world, player) && !isConnected);
  if (isAway) return { text: 'Away', share, tone: 'out' };

  return { text: `${Math.ceil(current[player])}`, share, tone: share <= LOW_HEALTH_SHARE ? 'low' : undefined };
}

class Row {
  readonly root: Readout;
  private readonly name = new Readout('name');
  private readonly standing = new Readout('standing');
  private readonly bar = new Readout('bar', new Readout('fill'));

  constructor(seat: number) {
    this.root = ofSeat(seat, new Readout('mate', seatBadge(seat), this.name, this.standing, this.bar));
  }

  update(context: FrameContext, player: Entity, isOwn: boolean): void {
    this.root.flag('empty', player === 0);
    if (!player) return;

    const { text, share, tone } = standingOf(context, player);
    this.name.text(nameOf(context, player));
    this.standing.text(text);
    this.bar.value('--fill', share);
    this.root.flag('own', isOwn);
    for (const each of ['low', 'helped', 'out']) this.root.flag(each, tone === each);
  }
}

export class TeamList {
  private readonly rows = Array.from({ length: MAX_PLAYERS }, (_, seat) => new Row(seat));
  readonly root = new Readout('team', ...this.rows.map(({ root }) => root));

  update(context: FrameContext, viewer: Entity): void {
    const { world } = context;

    for (const [seat, row] of this.rows.entries()) {
      const player = hasTeam(world) ? entityOfSeat(world, seat) : 0;
      row.update(context, player, player === viewer);
    }
  }
}
