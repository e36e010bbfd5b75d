// Starts a game in a page, from the first loading bar to the first frame.

import { Listeners } from '../match/listeners.ts';
import { showFileProblems } from '../model/file-problems.ts';
import { pageSound } from './audio/page-sound.ts';
import type { Client, Game, PageEvents } from './client.ts';
import { Display } from './graphics/display.ts';
import type { DevServerLink } from './hot/dev-server.ts';
import { connectInput } from './input/connect-input.ts';
import { assembleParts } from './match/client-parts.ts';
import { MatchLoader } from './match/match-loader.ts';
import { PageClient } from './page-client.ts';
import { ModelCatalog } from './presentation/model-catalog.ts';
import { MatchStarter } from './room/match-starter.ts';
import { findRelay } from './room/relay-option.ts';
import { Shell } from './shell/shell.ts';
import { standardMenus } from './shell/standard-menus.ts';
import { gameStorage, hasStoredSettings, storagePrefixOf } from './stored/game-storage.ts';
import { createConsoleHandle } from './tools/console-handle.ts';
import { createHost, type EngineHost } from './tools/engine-host.ts';
import { readUrlOptions } from './url-options.ts';

/** How full the loading bar is when each part of the start has finished. */
const PROGRESS = { code: 0.25, renderer: 0.35, models: 0.8 };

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
  /** The relay for online play, such as `wss://play.example.com`. `retake serve` and the dev server name their own. */
  readonly relay?: string;
  /** @internal The Vite plugin adds this under the dev server. */
  readonly devServer?: DevServerLink;
}

/** Starts a game and sets `window.retake`. A failure is shown in the page, and rejects `retake.ready`. */
export function startClient(options: ClientOptions): void {
  const shell = new Shell(options.container);
  const started = openGame(options, shell);

  started.catch((error) => {
    shell.showFailure(error);
    options.devServer?.accept(() => location.reload());
  });
  window.retake = createConsoleHandle(started);
}

async function openGame(options: ClientOptions, shell: Shell): Promise<EngineHost> {
  const { container, load, tools = [], relay, devServer } = options;
  const url = readUrlOptions(location.search);
  const server = devServer && new (await import('./hot/dev-server.ts')).DevServer(devServer);
  const game = await load();
  const stored = await openStorage(game, shell);
  const models = new ModelCatalog();
  const listeners = new Listeners<PageEvents>();
  const progress = (from: number, to: number) => (share: number) => shell.showProgress(from + (to - from) * share);
  let client: Client | undefined;

  applyTheme(container, game);
  shell.showProgress(PROGRESS.code);
  const display = await Display.open({
    container,
    backend: url.backend ?? game.view.backend?.() ?? stored?.storedBackend(),
    models: models.library,
    materials: game.view.materials,
    postPasses: game.view.postPasses,
    antialias: game.view.antialias,
    // Those of the whole display, since the player may fill it at any time.
    mostPixels: screen.width * screen.height * devicePixelRatio ** 2,
    onProgress: progress(PROGRESS.code, PROGRESS.renderer),
    onChanged: () => client?.redraw(),
    onError(error: Error): void {
      console.error(error);
      shell.notify(error.message);
    },
    onLost: (reason) => shell.notify(`The graphics device was lost (${reason}). Restoring it…`),
    onBlocked(): void {
      // Nobody can play blind. This is how menus learn that the player can no longer play.
      if (client && !client.paused) listeners.emit('menu', 'unlock');
      shell.notify(BLOCKED_NOTICE);
    },
    onRestored: () => client && announceGraphics(client),
    onFailed(error: Error): void {
      client?.pause();
      shell.showFailure(error);
    },
  });

  display.isCovered = true;

  const { scenario, seed, mods, systems } = url;
  const page = { container, models, input: connectInput(container, game.view, listeners) };
  const loader = new MatchLoader(game, page, display);
  const match = await loader.load({ scenario, seed, mods, systems }, progress(PROGRESS.renderer, PROGRESS.models));
  const parts = assembleParts({ page, display, shell, listeners, loader }, match);
  const starter = new MatchStarter(parts, findRelay(relay));

  client = new PageClient(parts, starter, url);
  pageSound.client = client;
  pageSound.speakers?.connect(client);

  const host = createHost(client, parts, starter, server);
  if (server) (await import('./hot/connect.ts')).connect(host, server);

  window.addEventListener('keydown', ({ code, repeat, defaultPrevented }) => {
    if (code === 'Escape' && !repeat && !defaultPrevented) listeners.emit('menu', 'escape');
  });
  client.quality = url.quality ?? 'auto';
  stored?.settingsOf(client);
  listeners.on('swap', () => applyTheme(container, host.game));
  await begin(host, shell, tools);
  return host;
}

function applyTheme({ style }: HTMLElement, { view }: Game): void {
  for (const [name, value] of Object.entries(view.theme ?? {})) style.setProperty(`--retake-${name}`, value);
}

/** Gives the code that applies settings, if there are any to apply. */
async function openStorage(
  game: Game,
  shell: Shell,
): Promise<typeof import('./stored/player-settings.ts') | undefined> {
  gameStorage.prefix = storagePrefixOf(game);
  gameStorage.notify = (text): void => shell.notify(text);
  if (!game.view.settings && !hasStoredSettings()) return undefined;

  return import('./stored/player-settings.ts').catch(
    () => void shell.notify('Your settings could not be applied, since a download failed. Reload the page.'),
  );
}

async function begin(host: EngineHost, shell: Shell, tools: NonNullable<ClientOptions['tools']>): Promise<void> {
  const { client, game, display, matchLoop, banner } = host;
  const { url } = client;

  shell.diagnostics = () => client.diagnostics();
  client.botPlays = url.bot ?? false;

  await game.view.menus?.(client);
  const waits = !game.view.menus && (await standardMenus(host));
  for (const tool of tools) await tool(client);

  await display.showFirstFrame(() => matchLoop.loop.nextFrame());
  shell.finishLoading();
  showFileProblems((text) => shell.notify(text));
  announceGraphics(client);

  // Before joining, since a later resume would close the ending of a match that is already over.
  if (!url.paused && !waits && !banner.current) client.resume();

  // A page that is refused has said why, and plays on by itself.
  const { room, name, spectate } = url;
  if (room && client.seats.max > 1) await client.playOnline({ room, name, spectate }).catch(() => {});
}

function announceGraphics(client: Client): void {
  const { fallbackReason, notice } = client.graphics;

  for (const text of [fallbackReason, notice]) if (text) client.notify(text);
  client.redraw();
}
