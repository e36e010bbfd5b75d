// Takes each save into the running game: new code between two ticks, and a new level in place.

import type { Scenario } from '../../sim/definition.ts';
import type { Game } from '../client.ts';
import type { SourceLine } from '../faults.ts';
import type { Session } from '../session.ts';
import type { CodeUpdate, DevServer } from './dev-server.ts';
import { layoutChanged, reloadLevel } from './reload-level.ts';

const LEVEL_FILE = /(?<!\btuning)\.json$/;

/** A scenario that names no sources is judged by its code, by the game's JSON files and by what it builds. */
async function levelChanged(
  session: Session,
  before: Scenario,
  after: Scenario,
  files: readonly string[],
): Promise<boolean> {
  if (after.sources) return String(after.sources) !== String(before.sources);
  if (String(after) !== String(before) || files.some((file) => LEVEL_FILE.test(file))) return true;
  return after !== before && layoutChanged(session);
}

function withScenario({ sim, view }: Game, name: string, scenario: Scenario): Game {
  return { view, sim: { ...sim, scenarios: { ...sim.scenarios, [name]: scenario } } };
}

function controlsOf({ view: { actions, controls } }: Game): string {
  return JSON.stringify([actions, controls]);
}

function report(session: Session, title: string, advice: string, error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  session.runner.faults.show({ title, message, advice }, error);
}

async function takeUpdate(session: Session, { files, load }: CodeUpdate): Promise<void> {
  const { scenario: name, startedWith } = session.playthrough.match;
  const before = session.game.sim.scenarios[name];
  const preparedBy = String(session.game.view.prepare);
  let game: Game;

  try {
    game = await load();
    if (!game.sim || !game.view) throw new Error('The game\'s module must export "sim" and "view".');

    if (controlsOf(game) !== controlsOf(session.game))
      session.input.redefine(game.view.actions ?? {}, game.view.controls ?? {});
    session.editor.swap(game);
  } catch (error) {
    report(session, 'The new code was not loaded', 'The old code stays in use. Fix this and save again.', error);
    return;
  }

  const after = game.sim.scenarios[name];
  if (!before || !after) return;

  const modelsChanged = String(game.view.prepare) !== preparedBy;
  try {
    if (modelsChanged || (!startedWith.level && (await levelChanged(session, before, after, files))))
      await reloadLevel(session);
  } catch (error) {
    session.editor.swap(withScenario(game, name, before));
    report(
      session,
      'The level was not loaded',
      'The last good level stays. Fix this and save again.',
      String((error as Error).message),
    );
  }
}

export function connect(session: Session, server: DevServer): void {
  let latest = Promise.resolve();

  session.devServer = server;
  session.runner.faults.locate = async (stack) =>
    ((await server.ask('locate', stack)) as SourceLine | null) ?? undefined;
  server.onUpdate((update) => {
    latest = latest.then(() => takeUpdate(session, update)).catch(console.error);
  });
}
