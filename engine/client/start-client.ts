// Starts a game in a page, from the first loading bar to the first frame.

import type { Client, Game } from './client.ts';
import { createConsoleHandle } from './diagnostics/console-handle.ts';
import { Display } from './graphics/display.ts';
import type { DevServerLink } from './hot/dev-server.ts';
import { ModelCatalog } from './presentation/model-catalog.ts';
import { Session } from './session.ts';
import { plainMenus } from './shell/plain-menus.ts';
import { Shell } from './shell/shell.ts';
import { readUrlOptions } from './url-options.ts';

/** How full the loading bar is when each part of the start has finished. */
const PROGRESS = { code: 0.25, pipelines: 0.6 };

const BLOCKED_NOTICE =
  'The browser has blocked 3D after a graphics fault. That lasts up to two minutes, and then the picture returns.';

/** What `startClient` needs. */
export interface ClientOptions {
  /** The game fills this element, which needs a size of its own. */
  readonly container: HTMLElement;
  /** Usually `() => import('./game.ts')`, so that the loading bar shows while the game downloads. Written just
   * so, it is also what the Vite plugin swaps on each save. */
  readonly load: () => Promise<Game>;
  /** Each is called before the first frame, as `installDevtools` expects. */
  readonly tools?: readonly ((client: Client) => void | Promise<void>)[];
  /** @internal The Vite plugin adds this under the dev server. */
  readonly devServer?: DevServerLink;
}

/** Starts a game and sets `window.retake`. A failure is shown in the page, and rejects `retake.ready`. */
export function startClient(options: ClientOptions): void {
  const shell = new Shell(options.container);
  const started = openSession(options, shell);

  started.catch((error) => {
    shell.showFailure(error);
    options.devServer?.accept(() => location.reload());
  });
  window.retake = createConsoleHandle(started);
}

async function openSession({ container, load, tools = [], devServer }: ClientOptions, shell: Shell): Promise<Session> {
  const url = readUrlOptions(location.search);
  const server = devServer && new (await import('./hot/dev-server.ts')).DevServer(devServer);
  const game = await load();
  const models = new ModelCatalog();
  const progress = (from: number, to: number) => (share: number) => shell.showProgress(from + (to - from) * share);
  let session: Session | undefined;

  shell.showProgress(PROGRESS.code);
  const display = await Display.open({
    container,
    backend: url.backend ?? game.view.backend?.(),
    models: models.library,
    materials: game.view.materials,
    postPasses: game.view.postPasses,
    onProgress: progress(PROGRESS.code, PROGRESS.pipelines),
    onChanged: () => session?.redraw(),
    onError: (error) => shell.notify(error.message),
    onLost: (reason) => shell.notify(`The graphics device was lost (${reason}). Restoring it…`),
    onBlocked(): void {
      // Nobody can play blind. This is how menus learn that the player can no longer play.
      if (session && !session.paused) session.listeners.emit('menu', 'unlock');
      shell.notify(BLOCKED_NOTICE);
    },
    onRestored: () => session && announceGraphics(session),
    onFailed(error: Error): void {
      session?.pause();
      shell.showFailure(error);
    },
  });

  const { scenario, seed, mods, systems } = url;
  session = new Session({ container, game, url, models, display, shell });
  await session.runner.start({ scenario, seed, mods, systems }, progress(PROGRESS.pipelines, 1));
  if (server) (await import('./hot/connect.ts')).connect(session, server);
  await begin(session, tools);
  return session;
}

async function begin(session: Session, tools: NonNullable<ClientOptions['tools']>): Promise<void> {
  const { shell, url, game } = session;

  shell.diagnostics = () => session.diagnostics();
  session.botPlays = url.bot ?? false;
  session.quality = url.quality ?? 'auto';
  window.addEventListener('keydown', ({ code, repeat, defaultPrevented }) => {
    if (code === 'Escape' && !repeat && !defaultPrevented) session.listeners.emit('menu', 'escape');
  });

  await (game.view.menus ?? plainMenus)(session);
  for (const tool of tools) await tool(session);

  await session.loop.nextFrame();
  shell.finishLoading();
  announceGraphics(session);
  if (!url.paused && !session.fault) session.resume();
}

function announceGraphics(session: Session): void {
  const { fallbackReason, notice } = session.graphics;

  for (const text of [fallbackReason, notice]) if (text) session.notify(text);
  session.redraw();
}
