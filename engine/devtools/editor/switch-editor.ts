// Switches a page between playing and editing. An editor lasts, with its history and camera, while its level is played.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import { messageOf } from '../workbench/attempt-action.ts';
import { COMMANDS } from './commands.ts';
import { LevelEditor } from './level-editor.ts';
import { openLevelSource } from './source/level-source.ts';

const editors = new WeakMap<EngineHost, LevelEditor>();
const opening = new WeakSet<EngineHost>();

async function editorOfMatch(host: EngineHost): Promise<LevelEditor> {
  const earlier = editors.get(host);

  if (earlier?.source.isOfMatch()) {
    await earlier.source.noteMatch();
    return earlier;
  }

  const editor = new LevelEditor(host, await openLevelSource(host));
  earlier?.dispose();
  editors.set(host, editor);
  return editor;
}

async function open(host: EngineHost): Promise<void> {
  await host.client.startsSettled();
  if (host.room) throw new Error('A level cannot be edited online. Leave the room, and press F4 again.');

  // The editor takes its camera and its sky from the game's last frame, and a page that is loading has had none.
  if (host.display.isCovered) host.presenter.presentation.frame(1, undefined);
  (await editorOfMatch(host)).open();
}

/** Never rejects: a notice says why the editor does not open. */
export async function switchEditor(host: EngineHost, fromStart = false): Promise<void> {
  const editor = editors.get(host);

  if (editor?.isShown) return editor.run(fromStart ? COMMANDS.playFromStart : COMMANDS.play);
  // The model viewer has the screen.
  if (host.matchLoop.overrideScene || opening.has(host)) return;

  opening.add(host);
  await open(host).catch((error) => host.client.notify(messageOf(error)));
  opening.delete(host);
}
