// The screens that are open, one over another, and the keys, pointer and gamepad that operate the top one.

import { type Client, element } from 'retake-engine/client';
import { ignoreRepeatedClicks } from './double-click.ts';
import { focusItem, itemAt, itemsOf, moveFocus, type Step } from './navigation.ts';
import type { Screen } from './screen.ts';

const KEY_STEPS: Readonly<Record<string, Step | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

const LEGENDS = {
  keyboard: { choose: 'Enter', back: 'Esc' },
  pad: { choose: 'A', back: 'B' },
};

interface Layer {
  readonly screen: Screen;
  readonly node: HTMLElement;
  focused?: HTMLElement;
  /** It came up in the middle of play, so Space is more likely a jump than a choice. */
  interrupts?: boolean;
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

export class ScreenStack {
  readonly root = element('div', { className: 'menus', hidden: true });
  /** What last operated a menu. The game's own input ignores the keyboard while one is open. */
  device: keyof typeof LEGENDS = 'keyboard';

  private readonly layers: Layer[] = [];
  private readonly legend = element('p', { className: 'legend' });
  private readonly message = element('p', { className: 'alert', role: 'alert' });
  /** The key that may repeat: the last one pressed, if the top screen was there to take it. */
  private repeatingKey: string | undefined;

  constructor(client: Client) {
    client.container.append(this.root);
    ignoreRepeatedClicks(this.root);
    client.on('padMenu', (intent) => this.onPad(intent));
    window.addEventListener('keydown', (event) => this.onKey(event));
    this.root.addEventListener('pointerdown', () => this.use('keyboard'));
    this.root.addEventListener('pointermove', ({ target, buttons, movementX, movementY }) => {
      // A text field is entered and left by a click, so that a nudge of the mouse does not cut a word short.
      if (isTextField(target) || isTextField(document.activeElement)) return;
      if (buttons === 0 && (movementX || movementY)) itemAt(target as Element)?.focus({ preventScroll: true });
    });
  }

  /** The screen at the bottom, which says why the menus are open. */
  get base(): Screen | undefined {
    return this.layers[0]?.screen;
  }

  get current(): Screen | undefined {
    return this.layers.at(-1)?.screen;
  }

  /** Replaces every screen. The new one takes no input for `waitMs`. */
  open(screen: Screen, waitMs = 0): void {
    this.layers.length = 0;
    this.push(screen);
    if (waitMs === 0) return;

    const [layer] = this.layers;
    // An inert element keeps the focus until the next paint, and would look ready while it is not.
    (document.activeElement as HTMLElement | null)?.blur();
    layer.node.inert = true;
    layer.interrupts = true;
    setTimeout(() => {
      layer.node.inert = false;
      if (layer.node.isConnected) focusItem(itemsOf(layer.node)[0]);
    }, waitMs);
  }

  push(screen: Screen): void {
    const { name, title, content } = screen;
    const node = element('section', { className: `screen ${name}`, ariaLabel: title }, ...content);
    const beneath = this.layers.at(-1);

    if (beneath) beneath.focused = itemsOf(beneath.node).find((item) => item === document.activeElement);
    this.layers.push({ screen, node });
    this.showTop();
  }

  back(): void {
    if (this.layers.length > 1) {
      this.layers.pop();
      this.showTop();
    } else {
      this.base?.escape?.();
    }
  }

  close(): void {
    this.layers.length = 0;
    this.showTop();
  }

  /** Shows a line of text until the screen changes. */
  showMessage(text: string): void {
    this.message.textContent = text;
  }

  use(device: ScreenStack['device']): void {
    const { choose, back } = LEGENDS[device];
    const canEscape = this.base?.escape && (device === 'pad' || !this.base.escapeTakesMouse);
    const canGoBack = this.layers.length > 1 || canEscape;

    this.device = device;
    this.legend.replaceChildren(element('kbd', {}, choose), 'Select');
    if (canGoBack) this.legend.append(element('kbd', {}, back), 'Back');
  }

  private get top(): HTMLElement | undefined {
    const node = this.layers.at(-1)?.node;
    return node?.inert ? undefined : node;
  }

  private showTop(): void {
    const layer = this.layers.at(-1);

    layer?.screen.refresh?.();
    this.repeatingKey = undefined;
    this.showMessage('');
    this.use(this.device);
    this.root.hidden = !layer;
    this.root.replaceChildren(...(layer ? [layer.node, this.message, this.legend] : []));
    if (layer) focusItem(layer.focused ?? layer.node.querySelector<HTMLElement>('.default') ?? itemsOf(layer.node)[0]);
  }

  private onKey(event: KeyboardEvent): void {
    const { code, repeat, defaultPrevented, ctrlKey, altKey, metaKey, target } = event;

    if (!repeat) this.repeatingKey = this.top && !defaultPrevented ? code : undefined;
    if (!this.base || defaultPrevented || ctrlKey || altKey || metaKey || target instanceof HTMLTextAreaElement) return;

    // In a text field, only up and down leave it.
    if (isTextField(target) && code !== 'ArrowUp' && code !== 'ArrowDown') return;

    const step = KEY_STEPS[code];
    const presses = code === 'Space' || code === 'Enter';
    const isJump = code === 'Space' && this.layers.at(-1)?.interrupts;
    this.use('keyboard');

    // A key that was already down must not operate what has just appeared under it, nor scroll a page around the game.
    if (step || isJump || (presses && (repeat || !this.root.contains(target as Node)))) event.preventDefault();
    if (step && this.top && code === this.repeatingKey) moveFocus(this.top, step);
  }

  private onPad(intent: Step | 'accept' | 'back'): void {
    const { top } = this;
    if (!top) return;

    const focused = itemsOf(top).find((item) => item === document.activeElement);
    this.use('pad');

    if (intent === 'back') this.back();
    else if (intent !== 'accept') moveFocus(top, intent);
    else if (focused) focused.click();
    else moveFocus(top, 'down');
  }
}
