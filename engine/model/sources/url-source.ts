// Fetches a model and its side files.

import { ModelProblem } from '../limits.ts';
import { type Bytes, createFileBudget, decodePath, type ModelSource, sideFilePaths } from './model-source.ts';

const NOT_FOUND = 404;

export function urlSource(url: URL): ModelSource {
  const countBytes = createFileBudget();
  const isInline = url.protocol === 'data:' || url.protocol === 'blob:';

  async function download(address: URL): Promise<Bytes | undefined> {
    const failed = (cause: string): ModelProblem =>
      new ModelProblem(`the download of ${isInline ? 'its data' : address} failed (${cause}). Try again.`);
    const response = await fetch(address).catch((error: Error) => {
      throw failed(error.message);
    });

    // Development servers answer for a missing file with their index page.
    const isMissing = response.status === NOT_FOUND || (response.ok && isPage(response));
    if (isMissing) return undefined;
    if (!response.ok) throw failed(`HTTP ${response.status}`);

    return readBody(response, countBytes).catch((error: Error) => {
      throw error instanceof ModelProblem ? error : failed(error.message);
    });
  }

  return {
    name: isInline ? 'inline model' : decodePath(url.pathname),

    async readModel(): Promise<Bytes> {
      const bytes = await download(url);
      if (!bytes) throw new ModelProblem('the server has no such file. Check the address.');
      return bytes;
    },

    async readSideFile(uri: string): Promise<Bytes | undefined> {
      if (isInline) return undefined;

      for (const path of sideFilePaths(uri)) {
        const bytes = await download(new URL(path.split('/').map(encodeURIComponent).join('/'), url));
        if (bytes) return bytes;
      }
      return undefined;
    },
  };
}

function isPage(response: Response): boolean {
  return response.headers.get('content-type')?.startsWith('text/html') ?? false;
}

/** Reads in chunks, so that a download past the limit stops early whether or not the server declares its length. */
async function readBody(response: Response, countBytes: (bytes: number) => void): Promise<Bytes> {
  const chunks: Bytes[] = [];
  const declared = Number(response.headers.get('content-length'));
  let received = 0;

  await response.body?.pipeTo(
    new WritableStream({
      start: (): void => countBytes(declared),
      write(chunk: Bytes): void {
        received += chunk.byteLength;
        if (received > declared) countBytes(Math.min(chunk.byteLength, received - declared));
        chunks.push(chunk);
      },
    }),
  );
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
