// What is wrong with the game's code or level at the moment, and the banner that says so.

import type { SystemFault } from '../../sim/checks/fault.ts';
import { element } from './element.ts';

export interface SourceLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

export interface Fault {
  readonly title: string;
  readonly message: string;
  /** What happens next, or what to do. */
  readonly advice: string;
  /** The system that failed. While there is one, the match stands still. */
  readonly system?: string;
  /** Under the dev server, it arrives a moment after the rest. */
  source?: SourceLine;
}

const STYLES = `
.retake-fault {
  position: absolute; z-index: 60; top: 16px; left: 50%; translate: -50% 0; box-sizing: border-box; display: grid;
  gap: 8px; width: min(92%, 680px); max-height: 80%; padding: 14px 18px; overflow: auto; user-select: text;
  border-left: 4px solid #ff6b5e; border-radius: 4px; background: #1b1418f5; box-shadow: 0 8px 32px #0009;
  color: #eef1f8; font: 14px/1.45 system-ui, sans-serif; text-align: left; overflow-wrap: anywhere;
}
.retake-fault > * { margin: 0; white-space: pre-wrap; }
.retake-fault strong { color: #ff9c92; font-size: 16px; }
.retake-fault pre { padding: 8px 10px; background: #0007; font: 13px/1.5 ui-monospace, monospace; }
.retake-fault footer { display: flex; gap: 16px; align-items: center; justify-content: space-between; color: #aab2c5; }
.retake-fault button {
  flex: none; padding: 4px 12px; border: 1px solid #fff4; background: #fff1; color: #eef1f8; font: inherit;
  cursor: pointer;
}`;

export interface BannerCallbacks {
  onChange(): void;
  /** "Try again" was pressed. */
  onRetry(): void;
}

export class FaultBanner {
  current: Fault | undefined;
  /** Finds the line of the game's source that a stack points to. Set under the dev server, where a save can mend it. */
  locate: ((stack: string) => Promise<SourceLine | undefined>) | undefined;

  private readonly container: HTMLElement;
  private readonly callbacks: BannerCallbacks;
  private banner: HTMLElement | undefined;

  constructor(container: HTMLElement, callbacks: BannerCallbacks) {
    this.container = container;
    this.callbacks = callbacks;
  }

  show(fault: Fault, cause?: unknown): void {
    this.set(fault);
    if (!(cause instanceof Error) || !cause.stack) return;

    this.locate?.(cause.stack).then((source) => {
      fault.source = source;
      if (this.current === fault) this.set(fault);
    }, console.warn);
  }

  showSystemFault({ system, tick, problem, cause }: SystemFault): void {
    const advice = `Paused at tick ${tick}.${this.locate ? ' Save a fix to go on.' : ''}`;
    this.show({ title: `The system "${system}" failed`, message: problem, advice, system }, cause);
  }

  clear(): void {
    if (this.current) this.set(undefined);
  }

  /** A banner about something else, such as code that was not loaded, stays. */
  clearSystemFault(): void {
    if (this.current?.system !== undefined) this.clear();
  }

  private set(fault: Fault | undefined): void {
    this.current = fault;
    this.banner?.remove();
    this.banner = fault && this.container.appendChild(this.draw(fault));
    this.callbacks.onChange();
  }

  private draw({ title, message, advice, system, source }: Fault): HTMLElement {
    const onclick = system ? this.callbacks.onRetry : (): void => this.clear();
    const button = element('button', { type: 'button', onclick }, system ? 'Try again' : 'Dismiss');

    return element(
      'aside',
      { className: 'retake-fault', role: 'alert' },
      element('style', {}, STYLES),
      element('strong', {}, title),
      // A compiler's message draws its excerpt in columns.
      element(message.includes('\n') ? 'pre' : 'p', {}, message),
      ...(source ? [element('pre', {}, `${source.file}:${source.line}\n${source.text}`)] : []),
      element('footer', {}, advice, button),
    );
  }
}
