// The `hud` system. Everything in it is timed by the game's clock, so it pauses, slows and rewinds with the match.

import { entityOfSeat } from 'retake-engine';
import { defineFrameSystem, defineViewState } from 'retake-engine/client';
import { hasTeam } from '../team/actors.ts';
import { Audience } from '../team/audience.ts';
import { shownPlayer } from '../team/viewpoint.ts';
import { Crosshair } from './crosshair.ts';
import { Dashboard } from './dashboard.ts';
import { Markers } from './markers.ts';
import { Mission } from './mission.ts';
import { Radar } from './radar.ts';
import { Readout } from './readout.ts';
import { RescuePanel } from './rescue-panel.ts';
import { TeamList } from './team-list.ts';
import { Vitals } from './vitals.ts';
import './hud.css';
import './team.css';

export const Hud = defineViewState(
  'game.Hud',
  ({ container }) => {
    const parts = {
      vitals: new Vitals(),
      mission: new Mission(),
      team: new TeamList(),
      crosshair: new Crosshair(),
      dashboard: new Dashboard(),
      markers: new Markers(),
      rescue: new RescuePanel(),
    };
    const radar = new Radar();
    const root = new Readout('hud', ...Object.values(parts).map((part) => part.root));
    const hud = { ...parts, radar, root, aspect: container.clientWidth / container.clientHeight };

    root.node.append(radar.canvas);
    container.append(root.node);
    new ResizeObserver(() => {
      hud.aspect = container.clientWidth / container.clientHeight;
    }).observe(container);
    return hud;
  },
  { lasting: true, handOver: (old) => old.root.node.remove() },
);

export const hud = defineFrameSystem('hud', (context) => {
  const { world, seat, state } = context;
  const { root, vitals, markers, mission, team, crosshair, dashboard, rescue, radar, aspect } = state(Hud);
  const { seesHud, isSpectator } = state(Audience);
  const player = shownPlayer(context);

  root.flag('hidden', !seesHud || !player);
  if (!seesHud || !player) return;

  root.flag('with-team', hasTeam(world));
  vitals.update(context, player);
  markers.update(context, player, aspect || 1);
  mission.update(context, player, aspect || 1);
  team.update(context, player);
  crosshair.update(context, player);
  dashboard.update(context, player);
  radar.update(context, player);

  // The key for `use` revives before it does anything else, and does nothing for one who only watches.
  const hasPanel = rescue.update(context, player);
  root.flag('promptless', hasPanel || isSpectator || player !== entityOfSeat(world, seat));
});
