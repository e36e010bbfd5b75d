// The pause screen of a game that has no menus of its own.

import type { Client } from '../client.ts';
import { element } from './element.ts';
import { copyDiagnosticsButton, safeModeLink } from './trouble.ts';

const TITLES = { playing: 'Paused', won: 'You won', lost: 'You lost' } as const;

export function plainMenus(client: Client): void {
  const title = element('h1');
  const hint = element('p');
  const resume = element('button', { type: 'button', onclick: play }, 'Resume');
  const restart = element('button', { type: 'button', onclick: playAgain }, 'Restart');
  const trouble = element(
    'nav',
    {},
    safeModeLink(),
    copyDiagnosticsButton(() => client.diagnostics()),
  );
  const screen = element('div', { className: 'retake-screen retake-veil', hidden: true });
  let toolIsOpen = false;

  async function play(): Promise<void> {
    if (client.input.device === 'pad' || (await client.input.lock()) !== 'refused') client.resume();
  }

  async function playAgain(): Promise<void> {
    await client.start(client.options);
    await play();
  }

  function show(): void {
    if (toolIsOpen) return;

    client.pause();
    client.input.enabled = false;
    client.input.unlock();

    title.textContent = TITLES[client.outcome];
    hint.textContent = '';
    resume.hidden = client.outcome !== 'playing';
    screen.hidden = false;
    (resume.hidden ? restart : resume).focus({ preventScroll: true });
  }

  function hide(): void {
    client.input.enabled = true;
    screen.hidden = true;
  }

  screen.append(title, hint, element('nav', {}, resume, restart), trouble);
  client.container.append(screen);

  client.on('menu', show);
  client.on('resume', hide);
  client.on('match', () => screen.hidden || show());
  client.on('tool', (open) => {
    toolIsOpen = open;
    if (open) hide();
    else if (client.paused || client.outcome !== 'playing') show();
  });
  client.on('outcome', (outcome) => (outcome === 'playing' ? hide() : show()));
  client.on('lockRefused', () => hint.replaceChildren('The browser needs a moment. Click Resume again.'));
  client.on('padMenu', (intent) => intent === 'accept' && (resume.hidden ? restart : resume).click());
}
