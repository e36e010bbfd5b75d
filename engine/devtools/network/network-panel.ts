// The Network panel: how the room's connection does, what rollbacks cost, and desyncs. It can make the line worse.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { PageRoom } from '../../client/online/page-room.ts';
import type { Desync } from '../../net/session/session-events.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import { replayFile } from '../files/open-file.ts';
import { type Reading, readingList } from '../profile/meter-list.ts';
import { formatMs } from '../workbench/format.ts';
import { button, download, field, parseNumber } from '../workbench/widgets.ts';
import type { Panel, Workbench } from '../workbench/workbench.ts';

const MOST_ADDED_MS = { delayMs: 1000, jitterMs: 500 };
const ADDED_STEP_MS = 10;

function formatRate(bytesPerSecond: number): string {
  return `${(bytesPerSecond / 1000).toFixed(1)} kB/s`;
}

function readings({ session, socket, rollbacks, status }: PageRoom): Reading[] {
  const { pingMs, inputDelayTicks, predictedTicks, desyncs } = session.meters;
  const { perSecond, meanTicks, mostTicks, meanMs, mostMs } = rollbacks.last;

  return [
    ['Status', status],
    ['Ping', `${pingMs.toFixed(0)} ms`, 'The round trip to the relay'],
    ['Input delay', `${(inputDelayTicks * TICK_SECONDS * 1000).toFixed(0)} ms`, 'Half of the ping beyond 100 ms'],
    ['Predicted', `${predictedTicks} ticks`, 'How far the picture is ahead of the confirmed tick'],
    ['Rollbacks', `${perSecond.toFixed(0)}/s`],
    ['Desyncs', String(desyncs)],
    ['Rollback depth', `${meanTicks.toFixed(1)} ticks`, 'Ticks that were run again: the mean of the last second'],
    ['Deepest', `${mostTicks} ticks`],
    ['Rollback cost', `${formatMs(meanMs)} ms`, 'The restore and its ticks: the mean of the last second'],
    ['Slowest', `${formatMs(mostMs)} ms`],
    ['Sent', formatRate(socket.bytesPerSecond.sent), 'Without the framing of WebSocket and TCP'],
    ['Received', formatRate(socket.bytesPerSecond.received), 'Without the framing of WebSocket and TCP'],
  ];
}

export class NetworkPanel implements Panel {
  readonly title = 'Network';
  private readonly workbench: Workbench;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
  }

  view(): TemplateResult {
    const { workbench } = this;
    const { room } = workbench.host;
    if (!room) return this.offline();

    return html`
      <h2>Room <span>${room.isHost ? 'You are the host' : 'Only the host makes changes'}</span></h2>
      <p class="note">${room.link}</p>
      <div class="row">
        ${button(workbench, 'Copy link', () => room.copyLink())}${button(workbench, 'Leave', () => room.leave())}
      </div>
      ${readingList(readings(room))}
      <h2>Make the line worse</h2>
      ${this.slider(room, 'delayMs', 'Added delay')}${this.slider(room, 'jitterMs', 'Added jitter')}
      <p class="note">Both lengthen this page's round trips. Messages keep their order, as over TCP.</p>
      ${room.desyncs.length > 0 ? html`<h2>Desyncs</h2>${room.desyncs.map((each) => this.desync(each))}` : nothing}`;
  }

  private offline(): TemplateResult {
    const { workbench } = this;

    return html`
      <p class="note">This page is offline. Open a room, and then its link in a second tab.</p>
      <div class="row">${button(workbench, 'Play online', () => workbench.client.playOnline())}</div>`;
  }

  private slider({ socket: { added } }: PageRoom, name: keyof typeof MOST_ADDED_MS, label: string): TemplateResult {
    const { workbench } = this;
    const most = MOST_ADDED_MS[name];

    const set = (ms: number): void => {
      if (ms < 0 || ms > most) throw new Error(`${label} cannot be ${ms} ms. Use 0 to ${most}.`);
      added[name] = ms;
    };
    const slide = (event: Event): void => workbench.act(() => set((event.target as HTMLInputElement).valueAsNumber));

    return html`<div class="tuned ${added[name] > 0 ? 'changed' : ''}">
      <span>${label}</span><span></span>
      ${field(workbench, label, String(added[name]), (text) => set(parseNumber(label, text)))}<small>ms</small>
      <input type="range" aria-label=${label} max=${most} step=${ADDED_STEP_MS} .value=${live(String(added[name]))} @input=${slide}>
    </div>`;
  }

  private desync({ tick, field: name, replay }: Desync): TemplateResult {
    const save = async (): Promise<void> => {
      const file = await replayFile(`desync-at-tick-${tick}`, replay);
      download(file.name, file);
    };

    return html`<div class="desync">
      <p class="warning">${name} <small>at tick ${tick}</small></p>${button(this.workbench, 'Save replay', save)}
    </div>`;
  }
}
