// The `hud` system. Everything in it is timed by the game's clock, so it pauses, slows and rewinds with the match.

import { defineFrameSystem, defineViewState } from 'retake-engine/client';
import { Player } from '../../sim/player/player.ts';
import { Crosshair } from './crosshair.ts';
import { Dashboard } from './dashboard.ts';
import { Mission } from './mission.ts';
import { Radar } from './radar.ts';
import { Readout } from './readout.ts';
import { Vitals } from './vitals.ts';
import './hud.css';

export const Hud = defineViewState(
  'game.Hud',
  ({ container }) => {
    const parts = {
      vitals: new Vitals(),
      mission: new Mission(),
      crosshair: new Crosshair(),
      dashboard: new Dashboard(),
      radar: new Radar(),
    };
    const root = new Readout('hud', parts.vitals.root, parts.mission.root, parts.crosshair.root, parts.dashboard.root);
    const hud = { ...parts, root, aspect: container.clientWidth / container.clientHeight, visible: true };

    root.node.append(parts.radar.canvas);
    container.append(root.node);
    new ResizeObserver(() => {
      hud.aspect = container.clientWidth / container.clientHeight;
    }).observe(container);
    return hud;
  },
  {
    lasting: true,
    handOver(old, fresh): void {
      old.root.node.remove();
      fresh.visible = old.visible;
    },
  },
);

export const hud = defineFrameSystem('hud', (context) => {
  const { root, vitals, mission, crosshair, dashboard, radar, aspect, visible } = context.state(Hud);
  const player = context.world.first(Player);

  root.flag('hidden', !visible);
  if (!visible) return;

  vitals.update(context, player);
  mission.update(context, player, aspect || 1);
  crosshair.update(context, player);
  dashboard.update(context, player);
  radar.update(context, player);
});
