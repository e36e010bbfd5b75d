// Garbage collections in words: those on the graph, and that of one frame.

import { html, nothing, type TemplateResult } from 'lit-html';
import { formatMs } from '../workbench/format.ts';
import type { Collection, Frame } from './frame-history.ts';

export function collectionSummary(frames: readonly Frame[]): TemplateResult {
  const collections = frames.flatMap(({ collection }) => collection ?? []);
  const inSystems = collections.filter(({ span }) => span);
  const [longest] = inSystems.toSorted((first, second) => (second.pauseMs ?? 0) - (first.pauseMs ?? 0));

  return html`
    <h2>Garbage collections <output aria-label="Garbage collections">${collections.length} on the graph</output></h2>
    <dl>
      <div><dt>In a system</dt><dd>${inSystems.length}</dd></div>
      <div title="Between frames, in input, the bot or recording, or a full collection"><dt>Others</dt><dd>${collections.length - inSystems.length}</dd></div>
    </dl>
    ${longest?.pauseMs === undefined ? nothing : html`<p>The longest: about ${formatMs(longest.pauseMs)} ms, in ${longest.span?.name}.</p>`}
    <p class="note">The frame and the system are measured. A length is estimated, from that system's time over its usual; the others have none.</p>`;
}

export function describeCollection({ span, pauseMs }: Collection): TemplateResult {
  if (!span)
    return html`<p>Garbage was collected shortly before this frame ended: outside the systems, or in a full collection.</p>`;

  const estimate = pauseMs === undefined ? '' : `, which took ${formatMs(pauseMs)} ms longer than usual`;
  return html`<p>Garbage was collected during ${span.name}${estimate}.</p>`;
}
