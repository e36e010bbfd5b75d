// The timeline: time's controls, and a track with marks that scrubs through the recording.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { labelId } from '../../ecs/labels.ts';
import type { TickRange } from '../../match/retake/retake.ts';
import type { Mark } from '../../sim/timeline/marks.ts';
import { formatTime } from '../workbench/format.ts';
import { button, choice } from '../workbench/widgets.ts';
import { type Workbench, whyTimeIsFixed } from '../workbench/workbench.ts';
import { marksOf } from './timeline-marks.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
/** Marks that fall in one of this many places along the track are shown as one. */
const MARK_PLACES = 150;
const MOST_MARKS_NAMED = 8;

const ICONS = {
  back: 'M1 3h2v10H1zM13 3v10L4 8z',
  play: 'M3 2v12l10-6z',
  pause: 'M2 2h4v12H2zM8 2h4v12H8z',
  forward: 'M11 3h2v10h-2zM1 3v10l9-5z',
} as const;

function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg viewBox="0 0 14 16" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
}

function percentAlong({ from, to }: TickRange, tick: number): number {
  return (100 * (tick - from)) / Math.max(1, to - from);
}

/** The developer's own changes stand tall. Events take a colour from their name. */
function markRow(workbench: Workbench, track: TickRange): TemplateResult[] {
  const { host } = workbench;
  const places: Mark[][] = [];

  for (const mark of marksOf(host.controller.timeline)) {
    if (mark.tick < track.from || mark.tick > track.to) continue;

    const place = Math.round((percentAlong(track, mark.tick) * MARK_PLACES) / 100);
    places[place] ??= [];
    places[place].push(mark);
  }

  return places.flatMap((marks) => {
    const { tick, kind, label } = marks.find((mark) => mark.kind !== 'event') ?? marks[0];
    const title = marks.slice(0, MOST_MARKS_NAMED).map((mark) => `${formatTime(mark.tick)} ${mark.label}`);

    return html`<i class="mark ${kind}" style="left:${percentAlong(track, tick)}%;--hue:${labelId(label) % 360}"
      title=${title.join('\n')} @click=${() => workbench.act(() => host.seek(tick))}></i>`;
  });
}

/** `marked` is the span chosen for a retake. Marks are laid out afresh only when `revision` changes. */
export function timelineBar(workbench: Workbench, marked: TickRange | undefined, revision: number): TemplateResult {
  const { host, client } = workbench;
  const { controller } = host;
  const { paused, world } = client;
  const { loop } = host.matchLoop;
  const { mode, retake, seeking } = controller;
  const { firstTick, lastTick, canRewind } = controller.timeline;
  const track = retake ?? { from: firstTick, to: lastTick };
  const fixed = whyTimeIsFixed(workbench);
  const offlineOnly = fixed ? { disabled: true, title: fixed } : {};

  const scrub = (event: Event): void =>
    workbench.act(() => host.seek((event.target as HTMLInputElement).valueAsNumber));
  const stepBack = (): Promise<boolean> => host.seek(Math.max(track.from, world.tick - 1));
  const setSpeed = (text: string): void => {
    loop.speed = Number.parseFloat(text);
  };
  const takeOver = async (): Promise<void> => {
    controller.takeOver();
    client.botPlays = false;
    await client.input.lock();
    host.resume();
  };

  const offlineLabel = retake ? `Take ${retake.playing.number}` : mode === 'live' ? '' : 'Recorded';
  const span =
    marked && !retake && `left:${percentAlong(track, marked.from)}%;right:${100 - percentAlong(track, marked.to)}%`;

  return html`
    <header ?inert=${seeking !== undefined}>
      ${button(workbench, icon('back'), stepBack, { name: 'Step back', disabled: retake ? world.tick <= retake.from : !canRewind, ...offlineOnly })}
      ${button(workbench, icon(paused ? 'play' : 'pause'), () => (paused ? host.resume() : host.pause()), { name: paused ? 'Run' : 'Pause', title: fixed && 'Online, only your own player stands still' })}
      ${button(workbench, icon('forward'), () => host.step(1), { name: 'Step forward', ...offlineOnly })}
      ${choice(
        workbench,
        'Speed',
        SPEEDS.map((speed) => `${speed}×`),
        `${fixed ? 1 : loop.speed}×`,
        setSpeed,
        fixed,
      )}
      <h1>${formatTime(world.tick)} <small>tick ${world.tick}${world.tick < track.to ? ` of ${track.to}` : ''}</small></h1>
      <span class="warning" title=${fixed ?? nothing}>${fixed ? 'Online: no rewinding' : offlineLabel}</span>
      ${button(workbench, 'Take over', takeOver, { disabled: mode === 'live', title: 'Forget the future and play on from here' })}
    </header>
    <div class="track">
      <div>
        ${span ? html`<i class="span" style=${span}></i>` : nothing}
        ${guard([revision], () => markRow(workbench, track))}
      </div>
      <input type="range" aria-label="Timeline" ?disabled=${fixed !== undefined} title=${fixed ?? nothing}
        min=${track.from} max=${track.to} .value=${live(String(seeking?.to ?? world.tick))} @input=${scrub}>
    </div>`;
}
