// The lines that frame systems print over the game. They last for one frame, and touch the page only on a change.

import { element } from '../shell/element.ts';

export type TextPlace = 'top' | 'middle' | 'bottom';

const SHARED_STYLE = `position: absolute; left: 0; right: 0; padding: 18px; text-align: center; white-space: pre-wrap;
  pointer-events: none; color: #fff; text-shadow: 0 1px 2px #000c, 0 0 12px #0008;
  font-family: var(--retake-font, system-ui, sans-serif);`;

const STYLES: Readonly<Record<TextPlace, string>> = {
  top: 'top: 0; font-size: 26px; font-weight: 700',
  middle: 'top: 30%; font-size: 44px; font-weight: 700',
  bottom: 'bottom: max(80px, var(--retake-notices, 0px)); font-size: 16px; font-weight: 500',
};

interface Block {
  readonly node: HTMLElement;
  next: string;
  shown: string;
}

export class PrintedText {
  private readonly container: HTMLElement;
  private readonly blocks = new Map<TextPlace, Block>();

  constructor(container: HTMLElement) {
    this.container = container;
  }

  add(text: string, place: TextPlace): void {
    const block = this.blocks.get(place) ?? this.createBlock(place);
    block.next = block.next ? `${block.next}\n${text}` : text;
  }

  /** Shows what was added since the last call, and nothing else. */
  show(): void {
    this.blocks.forEach(showBlock);
  }

  private createBlock(place: TextPlace): Block {
    const block = { node: element('div', { className: `retake-text retake-text-${place}` }), next: '', shown: '' };

    block.node.style.cssText = SHARED_STYLE + STYLES[place];
    this.container.append(block.node);
    this.blocks.set(place, block);
    return block;
  }
}

function showBlock(block: Block): void {
  if (block.next !== block.shown) block.node.textContent = block.next;
  block.shown = block.next;
  block.next = '';
}
