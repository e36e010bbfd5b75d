// Plays a run on screen in the page's match, beside the ghost of an earlier one.

import type { FrameContext } from '../../../client/presentation/view.ts';
import type { EngineHost } from '../../../client/tools/engine-host.ts';
import type { Outcome } from '../../../sim/rules/definition.ts';
import { drawGhost } from '../../retake/draw-ghost.ts';
import { addToolSystem } from '../../workbench/tool-system.ts';
import { drawTrail } from './draw-trail.ts';
import { playersOf } from './players.ts';
import { endsRetake, type Run, retakeOf } from './run.ts';
import type { Trail } from './trail.ts';

export interface Show {
  readonly run: Run;
  /** How the run went when it was recorded. */
  readonly trail: Trail;
  readonly hasGhost: boolean;
  /** Called once. `isOver` is false if something else came first, such as a restart or the user's taking over. */
  onEnd(isOver: boolean): void;
}

function drawEarlier(context: FrameContext, { controller, client }: EngineHost, trail: Trail): void {
  const tick = Math.max(0, context.world.tick - 1 + context.alpha);
  const drawn = context.scene.instances.count;
  const players = playersOf(controller.match);

  for (const seat of trail.seats) {
    const pose = trail.poseAt(seat, Math.min(tick, trail.lastTick));
    if (pose) drawGhost(context, players.get(seat) ?? 0, pose, drawn);
  }
  drawTrail(context.scene, client.models, trail, 'last');
}

/** Call once the page has a fresh match. Returns a function that ends it. */
export function showRun(host: EngineHost, { run, trail, hasGhost, onEnd }: Show): () => void {
  const { controller, presenter } = host;
  const slot = addToolSystem(host, 'editorGhost', 'extract', (context) => drawEarlier(context, host, trail));
  let hasEnded = false;
  let losses = 0;

  function end(isOver: boolean): void {
    if (hasEnded) return;

    hasEnded = true;
    for (const stop of stopListening) stop();
    presenter.toolSystems.splice(presenter.toolSystems.indexOf(slot), 1);
    if (isOver) controller.pause();
    if (controller.mode === 'replay') controller.takeOver();
    onEnd(isOver);
  }

  function noteOutcome(outcome: Outcome): void {
    if (outcome === 'lost') losses++;
    if (endsRetake(outcome, losses, trail)) end(true);
  }

  const recording = retakeOf(run, controller.match);
  const stopListening = [
    controller.on('outcome', noteOutcome),
    controller.on('match', () => end(false)),
    controller.on('mode', (mode) => mode === 'replay' || end(controller.match.world.tick === recording.log.length)),
  ];

  slot.enabled = hasGhost;
  controller.playReplay((timeline) => timeline.setFuture(recording), { isQuiet: true });
  return () => end(false);
}
