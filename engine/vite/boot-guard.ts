// Puts a small script into a game's page that speaks up if the game's own script cannot be downloaded. From then on
// the engine's error screen takes over.

import type { Plugin } from 'vite';

const GUARD = `addEventListener('error', ({ target }) => {
  if (!(target instanceof HTMLScriptElement) || window.retake) return;
  const [screen, text, retry] = ['div', 'p', 'button'].map((tag) => document.createElement(tag));
  screen.role = 'alert';
  screen.style.cssText = 'position:fixed;inset:0;display:grid;place-content:center;justify-items:center;' +
    'padding:24px;background:#11141f;color:#eef1f8;font:18px system-ui,sans-serif';
  text.textContent = location.protocol === 'file:'
    ? 'Browsers do not run this game from a file. Serve its folder over HTTP.'
    : 'The download of ' + target.src + ', or of a file that it needs, failed.';
  retry.textContent = 'Retry';
  retry.onclick = () => location.reload();
  screen.append(text, retry);
  const show = () => document.body.append(screen);
  if (document.body) show();
  else addEventListener('DOMContentLoaded', show);
}, true);`;

export function bootGuardPlugin(): Plugin {
  return { name: 'retake:boot-guard', transformIndexHtml: () => [{ tag: 'script', children: GUARD }] };
}
