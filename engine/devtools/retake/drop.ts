// Plays a replay or a level that is dropped on the page. The code for that loads on the first drop.

import type { Session } from '../../client/session.ts';

const OURS = /\.(replay|jsonc?)$/i;

async function open(session: Session, file: File): Promise<void> {
  try {
    await (await import('./files.ts')).openFile(session, file);
  } catch (error) {
    const { message } = error as Error;
    session.runner.faults.show({ title: 'The file was not opened', message, advice: 'The match is as it was.' });
  }
}

/** It listens in the capture phase, so that the model viewer finds these drops already taken. */
export function installFileDrop(session: Session): void {
  function drop(event: DragEvent): void {
    const files = event.dataTransfer?.files;
    if (files?.length !== 1 || !OURS.test(files[0].name)) return;

    event.preventDefault();
    void open(session, files[0]);
  }

  window.addEventListener('drop', drop, { capture: true });
}
