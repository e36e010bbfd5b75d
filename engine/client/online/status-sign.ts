// Says over the picture why an online match is not running, or why the page is out of its room.

import type { SessionStatus } from '../../net/session/session-events.ts';
import { element } from '../shell/element.ts';
import { showRoomInAddress } from './room-link.ts';

const TEXTS: Partial<Record<SessionStatus, string>> = {
  connecting: 'Joining…',
  loading: 'Catching up with the room…',
  waiting: 'Waiting for the network…',
  reconnecting: 'The connection was lost. Reconnecting…',
};
/** A shorter stall is over before anyone could read about it. */
const QUIET_MS = 500;
/** A player who has gone on with the pointer locked cannot click the reason away. */
const REASON_MS = 30_000;

const STYLES = `
.retake-room-sign {
  position: absolute; z-index: 45; top: 8px; left: 50%; translate: -50% 0; box-sizing: border-box; display: flex;
  flex-wrap: wrap; gap: 8px 12px; align-items: center; justify-content: center; width: max-content;
  max-width: min(92%, 40em); padding: 10px 16px; background: #11141fee; color: #eef1f8; text-align: center;
  font: 500 16px/1.4 var(--retake-font, system-ui, sans-serif); overflow-wrap: anywhere; pointer-events: none;
}
.retake-room-sign[role='alert'] { border-left: 4px solid #ff6b5e; pointer-events: auto; }
.retake-room-sign p { margin: 0; }
.retake-room-sign button {
  min-height: 36px; padding: 4px 14px; border: 1px solid #fff4; background: #fff1; color: inherit; font: inherit;
  cursor: pointer;
}`;

export class StatusSign {
  private readonly container: HTMLElement;
  private sign: HTMLElement | undefined;
  private timeout: ReturnType<typeof setTimeout> | undefined;

  constructor(container: HTMLElement) {
    this.container = container;
    container.querySelector('.retake-room-sign')?.remove();
  }

  showStatus(status: SessionStatus): void {
    const text = TEXTS[status];

    this.clear();
    if (text) this.timeout = setTimeout(() => this.show('status', text), status === 'connecting' ? 0 : QUIET_MS);
  }

  /** The address still holds the room, so a reload tries again, with the newest version of the game. */
  showReason(text: string): void {
    const retry = element('button', { type: 'button', onclick: () => location.reload() }, 'Try again');
    const dismiss = element('button', { type: 'button', onclick: () => this.stayOffline() }, 'Stay offline');

    this.clear();
    this.show('alert', text, retry, dismiss);
    this.timeout = setTimeout(() => this.clear(), REASON_MS);
  }

  private stayOffline(): void {
    this.clear();
    showRoomInAddress(undefined);
  }

  private show(role: string, text: string, ...buttons: HTMLElement[]): void {
    const content = [element('style', {}, STYLES), element('p', {}, text), ...buttons];

    this.sign = element('aside', { className: 'retake-room-sign', role }, ...content);
    this.container.append(this.sign);
  }

  private clear(): void {
    clearTimeout(this.timeout);
    this.sign?.remove();
  }
}
