// The table of the last frame's draw calls and triangles, by model.

import { html, nothing, type TemplateResult } from 'lit-html';
import { formatCount } from '../workbench/format.ts';
import { type DrawCount, type FrameDraws, type ModelDraws, trianglesOf } from './draw-tally.ts';
import { PHASE_COLORS } from './phases.ts';

function cells({ draws, triangles }: DrawCount): TemplateResult {
  if (draws === 0) return html`<td>–</td><td>–</td>`;
  return html`<td>${formatCount(draws)}</td><td title="${triangles} triangles">${formatCount(triangles)}</td>`;
}

function sum(counts: readonly DrawCount[]): DrawCount {
  return {
    draws: counts.reduce((total, { draws }) => total + draws, 0),
    triangles: counts.reduce((total, { triangles }) => total + triangles, 0),
  };
}

function rows({ models, rest }: FrameDraws): TemplateResult {
  const row = (model: ModelDraws): TemplateResult => {
    const style = `--color:${PHASE_COLORS.extract};--share:${(trianglesOf(model) / trianglesOf(models[0])).toFixed(2)}`;

    return html`<tr class="system" style=${style}>
      <th scope="row" title=${model.name}>${model.name}</th>${cells(model.camera)}${cells(model.shadow)}</tr>`;
  };

  return html`
    <tr class="total"><th scope="row">All models</th>
      ${cells(sum(models.map(({ camera }) => camera)))}${cells(sum(models.map(({ shadow }) => shadow)))}</tr>
    ${models.map(row)}
    <tr class="section" style="--color:${PHASE_COLORS.other};--share:0">
      <th scope="row" title="All that is no model, in any pass">sky, effects, post</th>${cells(rest)}<td></td><td></td></tr>`;
}

export function modelTable(frame: FrameDraws | undefined): TemplateResult {
  return html`
    <h2>Draws by model <small>in the last frame</small></h2>
    <table class="costs models" aria-label="Draws by model">
      <colgroup><col><col width="38"><col width="46"><col width="44"><col width="46"></colgroup>
      <thead>
        <tr><td></td><th colspan="2" scope="colgroup">camera</th><th colspan="2" scope="colgroup">shadow</th></tr>
        <tr><th>model</th><th>draws</th><th>tris</th><th>draws</th><th>tris</th></tr>
      </thead>
      <tbody>${frame ? rows(frame) : nothing}</tbody>
    </table>`;
}
