// Answers a game's page under the dev server: finds the source line of a fault, and saves tuning and levels.

import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import type { Plugin, ViteDevServer } from 'vite';
import { MOST_LEVEL_BYTES } from '../sim/rules/definition.ts';
import { TUNING_FILE_NAME, updateTuningFile } from '../sim/rules/tuning-file.ts';
import { saveLevel } from './save-level.ts';
import { locateInSource, nameInProject } from './source-line.ts';

const ROUTE = /\/__retake\/(locate|tuning|level)$/;
const SHORT_BODY_BYTES = 256 * 1024;
const tuningSchema = v.record(v.string(), v.record(v.string(), v.pipe(v.number(), v.finite())));

/** The request names no file: the one that is written is the tuning file that the game has imported. */
function saveTuning(server: ViteDevServer, body: unknown): string {
  const files = [...server.environments.client.moduleGraph.idToModuleMap.values()]
    .filter(({ id, importers }) => /[?&]raw\b/.test(id ?? '') && importers.size > 0)
    .flatMap(({ file }) => (file && basename(file) === TUNING_FILE_NAME ? file : []));

  if (new Set(files).size !== 1) {
    throw new Error(
      `The game must import one ${TUNING_FILE_NAME}, with "?raw", and give defineSim "tuning: readTuningFile(text)".`,
    );
  }

  const [file] = files;
  writeFileSync(file, updateTuningFile(readFileSync(file, 'utf8'), v.parse(tuningSchema, body)));
  return nameInProject(server, file);
}

interface Topic {
  readonly mostBytes: number;
  reply(server: ViteDevServer, body: unknown): unknown;
}

const TOPICS: Readonly<Record<string, Topic>> = {
  locate: { mostBytes: SHORT_BODY_BYTES, reply: (server, stack) => locateInSource(server, String(stack)) },
  tuning: { mostBytes: SHORT_BODY_BYTES, reply: saveTuning },
  // It holds the old text and the new one, and quoting can double each.
  level: { mostBytes: 4 * MOST_LEVEL_BYTES, reply: saveLevel },
};

function isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === `http://${host}` || origin === `https://${host}`;
}

async function answer(server: ViteDevServer, topic: Topic, request: IncomingMessage): Promise<[number, string]> {
  if (request.method !== 'POST' || !isOwnOrigin(request)) return [403, "Only this server's own pages may ask this."];
  if (!(Number(request.headers['content-length']) <= topic.mostBytes)) {
    return [413, `A request must state its length, of at most ${topic.mostBytes} bytes.`];
  }

  try {
    const result = await topic.reply(server, await json(request));
    return [200, JSON.stringify(result ?? null)];
  } catch (error) {
    return [400, (error as Error).message];
  }
}

export function workbenchPlugin(): Plugin {
  return {
    name: 'retake:workbench',

    configureServer(server: ViteDevServer): void {
      server.middlewares.use(async (request: IncomingMessage, response: ServerResponse, next: () => void) => {
        const topic = ROUTE.exec(request.url ?? '')?.[1];
        if (!topic) return next();

        const [status, body] = await answer(server, TOPICS[topic], request);
        response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(body);
      });
    },
  };
}
