// The pause screen of a game that has no menus of its own.

import type { EngineHost } from '../tools/engine-host.ts';
import { element } from './element.ts';
import { copyDiagnosticsButton, safeModeLink } from './trouble.ts';

const TITLES = { playing: 'Paused', won: 'You won', lost: 'You lost' } as const;

/** A player whose match has just ended is still pressing buttons, which must not choose anything. */
const ENDING_WAIT_MS = 900;

export function plainMenus(host: EngineHost): void {
  const { client } = host;
  const title = element('h1');
  const hint = element('p');
  const resume = element('button', { type: 'button', onclick: play }, 'Resume');
  const restart = element('button', { type: 'button', onclick: playAgain }, 'Restart');
  const goOnline = element('button', { type: 'button', onclick: playOnline }, 'Play online');
  const safeMode = safeModeLink();
  const trouble = element(
    'nav',
    {},
    safeMode,
    copyDiagnosticsButton(() => client.diagnostics()),
  );
  const screen = element('div', { className: 'retake-screen retake-veil', hidden: true });
  let toolIsOpen = false;
  let hasRoomPanel = false;
  let readyMs = 0;
  /** Whether it was the end of its match that stopped the game, so that the next match is to run at once. */
  let stoppedByEnding = false;
  /** What has warned that it ends the match, and so acts at its next press. */
  let warned: EventTarget | null = null;

  async function play(): Promise<void> {
    hint.textContent = 'Resuming…';
    if (client.input.device === 'pad' || (await client.input.lock()) !== 'refused') client.resume();
  }

  /** The game has started a match of its own accord. Without the pointer it still runs, and a click takes that. */
  function playNext(): void {
    client.resume();
    if (client.input.device !== 'pad') void client.input.lock();
  }

  async function playAgain(): Promise<void> {
    if (restart.hidden) return;

    stoppedByEnding = false;
    await client.start(client.options).then(play, (error: Error) => client.notify(error.message));
  }

  /** The screen stays up, to show the link. The client itself says why a room could not be opened. */
  function playOnline(): void {
    stoppedByEnding = false;
    client.playOnline().catch(() => {});
  }

  async function followRoom(): Promise<void> {
    if (!screen.hidden) describe();
    if (hasRoomPanel) return;

    hasRoomPanel = true;
    const { roomPanel } = await import('../online/room-panel.ts');
    trouble.before(roomPanel(client, () => host.game.sim.bot !== undefined));
  }

  /** Stops a press that the player may not have meant. */
  function guardClick(event: MouseEvent): void {
    const { target, detail } = event;
    const dropsMatch =
      client.outcome === 'playing' && (target === restart || target === goOnline || target === safeMode);

    // A late shot lands on the backdrop, and must not take the focus that Enter needs.
    if (target === screen) focusFirst();

    if (detail <= 1 && performance.now() >= readyMs) {
      if (!dropsMatch || target === warned) return;

      warned = target;
      client.input.unlock();
      hint.textContent = 'That ends this game. Press it again to go ahead.';
    }
    event.preventDefault();
    event.stopPropagation();
  }

  function guardKey(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement) return;

    // Space is a jump in most games, and may be tapped for a while after the end.
    if (event.code === 'Space' ? resume.hidden : event.code === 'Enter' && event.repeat) event.preventDefault();
  }

  function advice(): string {
    const { online, input } = client;

    if (!resume.hidden) return online ? 'The match goes on.' : '';
    if (restart.hidden) return 'The host can start the next match.';
    return input.device === 'pad' || input.usesTouch ? '' : 'Press Enter to play again.';
  }

  function describe(): void {
    const { online, outcome } = client;

    title.textContent = online && outcome === 'playing' ? 'Online' : TITLES[outcome];
    resume.hidden = outcome !== 'playing';
    restart.hidden = online?.isHost === false;
    goOnline.hidden = online !== undefined || !client.canPlayOnline;
    hint.textContent = advice();
    warned = null;
  }

  function show(): void {
    if (toolIsOpen) return;

    client.pause();
    client.input.enabled = false;
    client.input.unlock();

    describe();
    readyMs = resume.hidden ? performance.now() + ENDING_WAIT_MS : 0;
    screen.hidden = false;
    focusFirst();
  }

  /** Another listener may answer an ending with the next level. The player then keeps the pointer, and sees no screen. */
  async function showEnding(): Promise<void> {
    if (toolIsOpen) return;

    stoppedByEnding = !client.paused;
    client.pause();
    await client.startsSettled();
    if (client.outcome !== 'playing') show();
  }

  function focusFirst(): void {
    (resume.hidden ? restart : resume).focus({ preventScroll: true });
  }

  function hide(): void {
    stoppedByEnding = false;
    client.input.enabled = true;
    screen.hidden = true;
  }

  screen.append(title, hint, element('nav', {}, resume, restart, goOnline), trouble);
  screen.addEventListener('click', guardClick, { capture: true });
  screen.addEventListener('keydown', guardKey);
  client.container.append(screen);

  client.on('menu', (cause) => {
    if (screen.hidden) show();
    else if (cause !== 'unlock' && !resume.hidden) void play();
  });
  client.on('resume', hide);
  client.on('online', followRoom);
  // A level that is saved and reloaded is not the next one, and its author is still in the editor.
  client.on('swap', () => {
    stoppedByEnding = false;
  });
  client.on('match', () => (stoppedByEnding ? playNext() : screen.hidden || show()));
  client.on('tool', (open) => {
    toolIsOpen = open;
    if (!open && (client.paused || client.outcome !== 'playing')) show();
    else hide();
  });
  client.on('outcome', (outcome) => (outcome === 'playing' ? hide() : showEnding()));
  client.on('lockRefused', () =>
    hint.replaceChildren('The browser kept the mouse. Click Resume, or choose it with Enter.'),
  );
  client.on('padMenu', (intent) => intent === 'accept' && (resume.hidden ? restart : resume).click());
}
