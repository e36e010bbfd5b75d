// A button for a command, which names the command's key.

import { html, type TemplateResult } from 'lit-html';
import { type ButtonOptions, button } from '../../workbench/widgets.ts';
import type { Command } from '../commands.ts';
import type { EditorShell } from '../shell.ts';
import { type IconName, icon } from './icons.ts';

interface CommandLook extends ButtonOptions {
  /** Beside the icon, where there is room. */
  readonly caption?: string;
}

/** With a Mac's name for Ctrl. */
export function keyName(chord: string): string {
  return navigator.userAgent.includes('Mac') ? chord.replace('Ctrl', '⌘') : chord;
}

export function commandButton(
  shell: EditorShell,
  command: Command,
  iconName: IconName,
  { caption, name = command.label, title = name, ...options }: CommandLook = {},
): TemplateResult {
  const [key] = command.keys;
  const face = html`${icon(iconName)}${caption && html`<span class="caption">${caption}</span>`}`;

  return button(shell, face, () => command.run(shell), {
    ...options,
    name,
    title: key ? `${title} (${keyName(key)})` : title,
  });
}
