// Each player's part in a run, for the screens that end one.

import { entityOfSeat } from 'retake-engine';
import { type Client, element } from 'retake-engine/client';
import { Score } from '../../sim/match.ts';
import { seatBadge } from '../hud/readout.ts';
import { formatShare } from './score.ts';

const COLUMNS = ['Kills', 'Heads', 'Aim', 'Revives', 'Downs'];

/** A table, or nothing for one who is alone. */
export function teamResults({ world, seats }: Client): HTMLElement[] {
  const rows = seats.list.flatMap(({ seat, name }) => {
    const player = entityOfSeat(world, seat);
    if (!player) return [];

    const { kills, headshotKills, shots, hits, revives, downs } = world.get(player, Score);
    const figures = [kills, headshotKills, formatShare(shots > 0 ? hits / shots : 0), revives, downs];
    const who = element('th', { scope: 'row' }, element('div', {}, seatBadge(seat).node, element('bdi', {}, name)));

    return [element('tr', {}, who, ...figures.map((figure) => element('td', {}, `${figure}`)))];
  });
  const head = element('tr', {}, ...['Team', ...COLUMNS].map((label) => element('th', { scope: 'col' }, label)));

  return rows.length > 1 ? [element('table', { className: 'parts' }, head, ...rows)] : [];
}
