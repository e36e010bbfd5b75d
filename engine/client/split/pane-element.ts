// The element that covers one view's part of the page, and that the view's frame systems get as their `container`.

import { element } from '../shell/element.ts';

/** Clicks go through it to the canvas, but what a game puts in it takes them as it would in the page. */
const STYLES = `
.retake-view { position: absolute; inset: 0; contain: strict; container-type: size; pointer-events: none; }
.retake-view:not([data-views="1"]) { box-shadow: 0 0 0 1px #000; }
.retake-view:not([data-views="1"]) .retake-text-bottom { bottom: 0 !important; }
:where(.retake-view) > * { pointer-events: auto; }
`;

/** It covers the whole page until it is given a place. */
export function createPaneElement(): HTMLElement {
  const pane = element('div', { className: 'retake-view' });

  pane.dataset.views = '1';
  return pane;
}

export function addFirstPane(container: HTMLElement): HTMLElement {
  const pane = createPaneElement();

  container.append(element('style', {}, STYLES), pane);
  return pane;
}
