// Chooses which earlier take is shown beside the playing one, and draws both while a retake loops.

import type { FrameContext } from '../../client/presentation/view.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { Take } from '../../match/retake/take.ts';
import { addToolSystem } from '../workbench/tool-system.ts';
import { drawGhosts, drawTrail, GHOST_COLOR, TAKE_COLOR } from './draw-ghost.ts';

export class Ghosts {
  private readonly host: EngineHost;
  private chosen: Take | undefined;

  constructor(host: EngineHost) {
    const slot = addToolSystem(host, 'retakeGhost', 'extract', (context) => this.draw(context));

    this.host = host;
    slot.enabled = host.mode === 'retake';
    host.controller.on('mode', (mode) => {
      slot.enabled = mode === 'retake';
      this.chosen = undefined;
    });
  }

  /** The chosen take, or else the one before the last. There is none while a retake has only one take. */
  get take(): Take | undefined {
    const takes = this.host.controller.retake?.takes;
    return takes?.find((take) => take === this.chosen) ?? takes?.at(-2);
  }

  choose(take: Take): void {
    this.chosen = take;
    this.host.client.redraw();
  }

  private draw(context: FrameContext): void {
    const { retake } = this.host.controller;
    const { take } = this;
    if (!retake) return;

    drawTrail(context.scene, retake.playing.tracks, TAKE_COLOR);
    if (!take) return;

    drawTrail(context.scene, take.tracks, GHOST_COLOR);
    drawGhosts(context, take.tracks, Math.max(0, context.world.tick - retake.from - 1 + context.alpha));
  }
}
