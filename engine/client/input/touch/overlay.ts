// The stick and buttons as elements over the picture. A game restyles them by their classes.

import { element } from '../../shell/element.ts';
import { STICK_RADIUS } from './gestures.ts';
import type { PlacedButton, TouchLayout } from './layout.ts';

/** The place along an axis that a game leaves out, in CSS pixels from the bottom or the right. */
const USUAL_OFFSET = 64;

/** In a layer, so that any rule of the game's wins. */
const STYLES = `@layer retake {
.retake-touch-screen { -webkit-tap-highlight-color: transparent; touch-action: manipulation; }
.retake-touch-screen canvas, .retake-controls * {
  touch-action: none; -webkit-touch-callout: none; -webkit-user-select: none; user-select: none;
}
.retake-controls {
  position: absolute; z-index: 10; pointer-events: none; color: #fff;
  inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  font: 700 13px/1 var(--retake-font, system-ui, sans-serif); text-align: center; text-shadow: 0 1px 2px #000;
}
.retake-sideshow .retake-controls { display: none; }
.retake-controls > *, .retake-knob {
  position: absolute; display: grid; place-content: center; box-sizing: border-box;
  width: var(--size); height: var(--size); margin: calc(var(--size) / -2);
  border: 1.5px solid #ffffff70; border-radius: 50%; background: #11141f50;
}
.retake-controls > * {
  inset: var(--top, auto) var(--right, auto) var(--bottom, auto) var(--left, auto); pointer-events: auto;
}
.retake-controls > ::before { content: ""; position: absolute; inset: -6px; border-radius: 50%; }
.retake-controls .retake-held { border-color: var(--retake-accent, #5fd4f0); background: #ffffff50; }
.retake-stick { --size: ${2 * STICK_RADIUS + 12}px; --left: 84px; --bottom: 88px; }
.retake-knob { --size: 48px; left: 50%; top: 50%; background: #ffffff40; pointer-events: none; }
.retake-menu-button { --size: 44px; --right: 32px; --top: 32px; }
.retake-menu-button::after { content: ""; width: 4px; height: 14px; border: solid; border-width: 0 4px; }
.retake-touch-screen .retake-text-top { margin-top: env(safe-area-inset-top); }
@media (orientation: portrait) {
  .retake-touch .retake-text-bottom { margin-bottom: calc(56px + env(safe-area-inset-bottom)); }
}
}`;

export class Overlay {
  readonly root = element('div', { className: 'retake-controls', hidden: true });
  readonly knob = element('div', { className: 'retake-knob' });
  readonly stick = element('div', { className: 'retake-stick' }, this.knob);
  readonly menu = element('div', { className: 'retake-menu-button', role: 'button', ariaLabel: 'Menu' });
  readonly buttons = new Map<HTMLElement, PlacedButton>();

  readonly #style = element('style', {}, STYLES);
  #shownHeld = 0;
  #pastRim = 0;

  constructor(container: HTMLElement) {
    container.classList.add('retake-touch-screen');
    container.append(this.#style, this.root);
  }

  build({ buttons, stick, menu, pastRim }: TouchLayout): void {
    this.buttons.clear();
    for (const button of buttons) this.buttons.set(buttonElement(button), button);

    this.#pastRim = pastRim;
    this.#shownHeld = Number.NaN;
    this.root.replaceChildren(...(stick === 'none' ? [] : [this.stick]), ...this.buttons.keys());
    if (menu) this.root.append(this.menu);
  }

  /** Lights the buttons of the actions that are held, which shows a toggle's state too. */
  showHeld(held: number): void {
    if (held === this.#shownHeld) return;

    this.#shownHeld = held;
    this.stick.classList.toggle('retake-held', (held & this.#pastRim) !== 0);
    for (const [node, { mask }] of this.buttons) node.classList.toggle('retake-held', (held & mask) !== 0);
  }

  remove(): void {
    this.root.parentElement?.classList.remove('retake-touch-screen');
    this.#style.remove();
    this.root.remove();
  }
}

function buttonElement({ action, label, size, left, right, top, bottom }: PlacedButton): HTMLElement {
  const node = element('div', { className: 'retake-button', role: 'button' }, label);
  const across = left === undefined ? { right: right ?? USUAL_OFFSET } : { left };
  const down = top === undefined ? { bottom: bottom ?? USUAL_OFFSET } : { top };

  node.dataset.action = action;
  for (const [name, pixels] of Object.entries({ size, ...across, ...down })) {
    node.style.setProperty(`--${name}`, `${pixels}px`);
  }
  return node;
}
