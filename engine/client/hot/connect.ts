// Takes each save into the running game: new code between two ticks, and a new level in place.

import type { UnportableCall } from '../../sim/checks/math-watch.ts';
import type { Scenario } from '../../sim/rules/definition.ts';
import type { Game } from '../client.ts';
import type { Fault, SourceLine } from '../shell/fault-banner.ts';
import type { EngineHost } from '../tools/engine-host.ts';
import type { CodeUpdate, DevServer } from './dev-server.ts';
import { layoutChanged, reloadLevel } from './reload-level.ts';

const LEVEL_FILE = /(?<!\btuning)\.json$/;
const NOT_LOADED = {
  title: 'The new code was not loaded',
  advice: 'The old code stays in use. Fix this and save again.',
};
const NO_LEVEL = { title: 'The level was not loaded', advice: 'The last good level stays. Fix this and save again.' };

/** A scenario that names no sources is judged by its code, by the game's JSON files and by what it builds. */
async function levelChanged(
  host: EngineHost,
  before: Scenario,
  after: Scenario,
  files: readonly string[],
): Promise<boolean> {
  if (after.sources) return String(after.sources) !== String(before.sources);
  if (String(after) !== String(before) || files.some((file) => LEVEL_FILE.test(file))) return true;
  return after !== before && layoutChanged(host);
}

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
async function prepareInPlace(host: EngineHost, game: Game): Promise<boolean> {
  try {
    if (modelsChanged(host.game, game)) await game.view.prepare?.(host.world, host.client, () => {});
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

async function takeUpdate(host: EngineHost, { files, load }: CodeUpdate): Promise<void> {
  const { scenario: name, startedWith } = host.controller.match;
  const before = host.game.sim.scenarios[name];
  let game: Game;
  let isPrepared: boolean;

  try {
    game = await load();
    if (!game.sim || !game.view) throw new Error('The game\'s module must export "sim" and "view".');

    isPrepared = await prepareInPlace(host, game);
    if (controlsOf(game) !== controlsOf(host.game))
      host.client.input.redefine(game.view.actions ?? {}, game.view.controls ?? {});
    host.swap(game);
  } catch (error) {
    report(host, NOT_LOADED, error);
    return;
  }

  const after = game.sim.scenarios[name];
  if (!before || !after) return;

  try {
    if (!isPrepared || (!startedWith.level && (await levelChanged(host, before, after, files))))
      await reloadLevel(host);
  } catch (error) {
    host.swap(withScenario(game, name, before));
    report(host, NO_LEVEL, String((error as Error).message));
  }
}

export function connect(host: EngineHost, server: DevServer): void {
  const { banner } = host;
  const locate = async (stack: string): Promise<SourceLine | undefined> =>
    ((await server.ask('locate', stack)) as SourceLine | null) ?? undefined;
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

  banner.locate = locate;
  server.listen({
    match: () => host.controller.match,
    onWarning: warn,
    onUnportableCall: warnOfCall,

    onUpdate(update: CodeUpdate): void {
      latest = latest.then(() => takeUpdate(host, update)).catch(console.error);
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
