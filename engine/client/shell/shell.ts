// The screens that every game needs before and around its own: loading, failure, and passing notices.

import { describePage } from '../diagnostics/diagnostics.ts';
import { element } from './element.ts';
import { SHELL_STYLES } from './styles.ts';
import { copyDiagnosticsButton, safeModeLink } from './trouble.ts';

const NOTICE_MS = 9000;

export class Shell {
  /** Replaced once there is a running game to describe. */
  diagnostics: () => string = () => describePage({});

  private readonly screen = element('div', { className: 'retake-screen' });
  private readonly notices = element('div', { className: 'retake-notices', role: 'status' });
  private readonly bar = element('progress', { max: 1, value: 0, ariaLabel: 'Loading' });
  private waiting: HTMLElement | undefined;
  private failed = false;

  constructor(container: HTMLElement) {
    this.screen.append(element('h1', {}, document.title), this.bar);
    container.append(element('style', {}, SHELL_STYLES), this.screen, this.notices);

    // Printed text makes room for the notices.
    new ResizeObserver(() => container.style.setProperty('--retake-notices', `${this.notices.offsetHeight}px`)).observe(
      this.notices,
    );
  }

  showProgress(share: number): void {
    this.bar.value = Math.max(this.bar.value, share);
  }

  finishLoading(): void {
    this.screen.hidden = !this.failed;
  }

  /** Says over the picture that the match has yet to start. Clicks pass through. */
  showWaiting(isWaiting: boolean): void {
    if (isWaiting === (this.waiting !== undefined)) return;

    this.waiting?.remove();
    this.waiting = isWaiting ? element('p', { className: 'retake-waiting', role: 'status' }, 'Loading…') : undefined;
    if (this.waiting) this.notices.after(this.waiting);
  }

  /** Covers the game with what went wrong. Only the first failure is shown, since later ones follow from it. */
  showFailure(error: unknown): void {
    if (this.failed) return;
    this.failed = true;

    const message = error instanceof Error ? error.message : String(error);
    const retry = element('button', { type: 'button', onclick: () => location.reload() }, 'Retry');
    const ways = element(
      'nav',
      {},
      retry,
      safeModeLink(),
      copyDiagnosticsButton(() => `${message}\n${this.diagnostics()}`),
    );
    if (location.search) ways.append(element('a', { href: location.pathname }, 'Start without options'));

    document.exitPointerLock?.();
    this.screen.role = 'alert';
    this.screen.replaceChildren(element('h1', {}, 'The game cannot run'), element('p', {}, message), ways);
    this.screen.hidden = false;
    retry.focus({ preventScroll: true });
  }

  notify(text: string): void {
    for (const earlier of [...this.notices.children]) if (earlier.textContent === text) earlier.remove();

    const notice = element('p', {}, text);
    this.notices.append(notice);
    setTimeout(() => notice.remove(), NOTICE_MS);
  }
}
