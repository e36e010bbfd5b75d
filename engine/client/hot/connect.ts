// Takes each save into the running game: new code and assets between two ticks, and a new level in place.

import type { UnportableCall } from '../../sim/checks/math-watch.ts';
import type { Scenario } from '../../sim/rules/definition.ts';
import type { Game } from '../client.ts';
import { prepareMatch } from '../level/level-picture.ts';
import type { Fault, SourceLine } from '../shell/fault-banner.ts';
import type { EngineHost } from '../tools/engine-host.ts';
import type { CodeUpdate, DevServer, SavedAsset } from './dev-server.ts';
import { reloadAfter } from './level-change.ts';
import { clipsChanged, layoutChanged, reloadLevel, restartRoom } from './reload-level.ts';
import { reloadSound } from './reload-sound.ts';
import { SavedAssets } from './saved-assets.ts';

const NOT_LOADED = {
  title: 'The new code was not loaded',
  advice: 'The old code stays in use. Fix this and save again.',
};
const NO_FILE = { title: 'The file was not loaded', advice: 'The last good one stays. Save it again.' };
const NO_LEVEL = { title: 'The level was not loaded', advice: 'The last good level stays. Fix this and save again.' };

function withScenario({ sim, view }: Game, name: string, scenario: Scenario): Game {
  return { view, sim: { ...sim, scenarios: { ...sim.scenarios, [name]: scenario } } };
}

function controlsOf({ view: { actions, controls } }: Game): string {
  return JSON.stringify([actions, controls]);
}

/** Every save of the rules makes `prepare` anew too, and loading all the models again would slow each of them. */
function modelsChanged(before: Game, after: Game): boolean {
  const [old, fresh] = [before.view.prepare, after.view.prepare];
  return String(fresh) !== String(old) || (fresh !== old && after.sim === before.sim);
}

/** False if `prepare` fails on the world as it is, but may not on the one that the new rules would build. */
async function prepareInPlace(host: EngineHost, game: Game, hasNewAssets: boolean): Promise<boolean> {
  try {
    if (hasNewAssets)
      await prepareMatch(
        game.view,
        host.world,
        host.client,
        () => {},
        () => host.client.redraw(),
      );
    else if (modelsChanged(host.game, game)) await game.view.prepare?.(host.world, host.client, () => {});
    return true;
  } catch (error) {
    if (game.sim === host.game.sim) throw error;
    return false;
  }
}

function report(host: EngineHost, words: Pick<Fault, 'title' | 'advice'>, error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  host.banner.show({ ...words, message }, error);
}

/** The swap is done before this first waits, since online it has to fall on one tick. */
async function swapIn(host: EngineHost, game: Game, files: readonly string[], isPrepared: boolean): Promise<void> {
  const old = host.game;

  try {
    if (controlsOf(game) !== controlsOf(old))
      host.client.input.redefine(game.view.actions ?? {}, game.view.controls ?? {});
    host.swap(game);
    host.client.input.keepFields(game.sim.commandFields);
  } catch (error) {
    report(host, NOT_LOADED, error);
    return;
  }

  await host.client.startsSettled();

  const { scenario: name, startedWith } = host.controller.match;
  const [before, after] = [old, game].map(({ sim }) => sim.scenarios[name]);

  // A guest gets the new level with the host's next match.
  if (!before || !after || host.room?.isHost === false) return;

  try {
    const { level } = startedWith;
    let reload = isPrepared ? await reloadAfter({ before, after, files }, level, () => layoutChanged(host)) : { level };

    if (!reload && after !== before && (await clipsChanged(host))) reload = { level };
    if (reload) await (host.room ? restartRoom : reloadLevel)(host, reload.level);
  } catch (error) {
    // The others have the new code, and this page must keep the same.
    if (!host.room) host.swap(withScenario(game, name, before));
    report(host, NO_LEVEL, String((error as Error).message));
  }
}

async function takeUpdate(host: EngineHost, update: CodeUpdate, assets: SavedAssets): Promise<void> {
  const { files, load } = update;
  const isOfAssets = assets.add(update);
  let game: Game;
  let isPrepared: boolean;

  try {
    await assets.check();
    game = await load();
    if (!game.sim || !game.view) throw new Error('The game\'s module must export "sim" and "view".');

    isPrepared = await prepareInPlace(host, game, assets.areWaiting);

    // A match that is being built has the old code, and it is the one that may need the new level.
    await host.client.startsSettled();
    if (host.room) host.checkSwap(game);
  } catch (error) {
    report(host, isOfAssets ? NO_FILE : NOT_LOADED, error);
    return;
  }

  assets.finish();
  if (host.room) host.room.offerCode(game.sim, () => void swapIn(host, game, files, isPrepared));
  else await swapIn(host, game, files, isPrepared);
}

export function connect(host: EngineHost, server: DevServer): void {
  const { banner } = host;
  const locate = async (stack: string): Promise<SourceLine | undefined> =>
    ((await server.ask('locate', stack)) as SourceLine | null) ?? undefined;
  const assets = new SavedAssets();
  const soundFaults = new Map<string, Fault | undefined>();
  let latest = Promise.resolve();
  let refusal: Fault | undefined;

  function warn(text: string): void {
    console.warn(text);
    host.client.notify(text);
  }

  async function warnOfCall({ message, stack }: UnportableCall): Promise<void> {
    const source = await locate(stack).catch(() => undefined);
    warn(source ? `${message} (${source.file}:${source.line})` : message);
  }

  async function takeSound(sound: SavedAsset): Promise<void> {
    const problem = await reloadSound(sound);

    if (problem) report(host, NO_FILE, `"${sound.name}" ${problem}.`);
    else if (banner.current === soundFaults.get(sound.name)) banner.clear();
    soundFaults.set(sound.name, problem ? banner.current : undefined);
  }

  banner.locate = locate;
  server.listen({
    match: () => host.controller.match,
    onWarning: warn,
    onUnportableCall: warnOfCall,

    onUpdate(update: CodeUpdate): void {
      latest = latest.then(() => takeUpdate(host, update, assets)).catch(console.error);
    },
    onSound(sound: SavedAsset): void {
      latest = latest.then(() => takeSound(sound)).catch(console.error);
    },
    onRefusal(message: string): void {
      report(host, NOT_LOADED, message);
      refusal = banner.current;
    },
    // A swap takes its own banner down. This is for a save that brings none, as of a style sheet.
    onTranslated(): void {
      latest = latest.then(() => (banner.current === refusal ? banner.clear() : undefined));
    },
  });
}
