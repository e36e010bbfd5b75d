// Plays a replay or a level that is dropped on the page, with its models. The code for that loads on the first drop.

import type { Session } from '../../client/session.ts';
import { droppedFiles } from '../dropped-files.ts';

const OURS = /\.(replay|jsonc?)$/i;

async function open(session: Session, file: File, transfer: DataTransfer): Promise<void> {
  try {
    const [all, { openFile }] = await Promise.all([droppedFiles(transfer), import('./files.ts')]);
    await openFile(session, file, all.length > 1 ? all : undefined);
  } catch (error) {
    const { message } = error as Error;
    session.runner.faults.show({ title: 'The file was not opened', message, advice: 'The match is as it was.' });
  }
}

/** It listens in the capture phase, so that the model viewer finds these drops already taken. */
export function installFileDrop(session: Session): void {
  function drop(event: DragEvent): void {
    const transfer = event.dataTransfer;
    const ours = Array.from(transfer?.files ?? []).filter(({ name }) => OURS.test(name));
    if (!transfer || ours.length !== 1) return;

    event.preventDefault();
    void open(session, ours[0], transfer);
  }

  window.addEventListener('drop', drop, { capture: true });
}
