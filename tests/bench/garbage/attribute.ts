// Shares out a sampled heap profile among our source files, Rapier and the browser's APIs.

import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { BROWSER_CALL } from './browser-calls.ts';

interface ProfileNode {
  callFrame: { functionName: string; url: string; lineNumber: number; columnNumber: number };
  selfSize: number;
  children: ProfileNode[];
}

export interface Shares {
  /** Bytes by file and function. Libraries other than Rapier, and JavaScript's own built-ins, count as ours. */
  ours: Map<string, number>;
  rapier: number;
  browser: number;
}

/** `folder` holds the build, with its source maps. Whatever has no frame of the game above it is the harness's. */
export function attribute(head: ProfileNode, folder: string): Shares {
  const shares: Shares = { ours: new Map(), rapier: 0, browser: 0 };
  const maps = new Map<string, SourceMap>();

  function sourceOf({ url, lineNumber, columnNumber }: ProfileNode['callFrame']): string {
    const file = join(folder, new URL(url).pathname);
    if (!maps.has(file)) maps.set(file, new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8'))));

    const { originalSource, originalLine } = maps.get(file).findEntry(lineNumber, columnNumber);
    return `${relative(projectRoot, resolve(file, '..', originalSource))}:${originalLine + 1}`;
  }

  function visit({ callFrame, selfSize, children }: ProfileNode, caller?: string) {
    const isScript = callFrame.url.endsWith('.js');
    let owner = caller;

    if (callFrame.url.startsWith('wasm:')) owner = 'rapier';
    else if (isScript) owner = sourceOf(callFrame);
    else if (caller && callFrame.functionName === BROWSER_CALL) owner = 'browser';

    if (owner?.includes('rapier3d') || owner === 'rapier') shares.rapier += selfSize;
    else if (owner === 'browser') shares.browser += selfSize;
    else if (owner) shares.ours.set(owner, (shares.ours.get(owner) ?? 0) + selfSize);

    for (const child of children) visit(child, owner);
  }

  visit(head);
  return shares;
}
