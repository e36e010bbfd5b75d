// The two ways out of graphics trouble, for any pause or error screen.

import { element } from './element.ts';

function safeAddress(): string {
  const address = new URL(location.href);
  address.searchParams.set('backend', 'webgl2');
  address.searchParams.set('quality', 'low');
  return address.href;
}

/** A link to this page on WebGL2 at low quality. */
export function safeModeLink(): HTMLAnchorElement {
  const link = element('a', { href: safeAddress(), title: 'Restart on WebGL2 at low quality' }, 'Safe mode');

  // The address may have gained a room since.
  link.addEventListener('click', () => link.setAttribute('href', safeAddress()));
  return link;
}

/** A button that copies a report. Where the clipboard is closed, as in many frames, it shows the report selected. */
export function copyDiagnosticsButton(report: () => string): HTMLButtonElement {
  const button = element('button', { type: 'button' }, 'Copy diagnostics');
  const shown = element('textarea', { className: 'retake-report', readOnly: true, ariaLabel: 'Diagnostics' });

  button.addEventListener('blur', () => button.replaceChildren('Copy diagnostics'));
  button.addEventListener('click', async () => {
    shown.value = report();
    try {
      await navigator.clipboard.writeText(shown.value);
      button.replaceChildren('Copied');
    } catch {
      button.after(shown);
      shown.select();
    }
  });
  return button;
}
