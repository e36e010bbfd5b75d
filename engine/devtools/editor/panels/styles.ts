// The look of the editor's panels, on top of the workbench's style sheet.

import { ROW_PIXELS } from './object-list.ts';

const FRAME = `
.editor {
  position: absolute; inset: 0; display: grid; gap: 6px; padding: 6px; pointer-events: none;
  grid-template: 'toolbar toolbar toolbar' auto 'left middle right' minmax(0, 1fr) / 204px minmax(0, 1fr) 244px;
  font: 12px/1.35 system-ui, sans-serif; font-variant-numeric: tabular-nums; color: #eef2f8; user-select: none;
}
@container (width < 1000px) or (height < 560px) { .editor { zoom: .85; } }
@container (width >= 1800px) and (height >= 1000px) { .editor { zoom: 1.2; } }
#toolbar { grid-area: toolbar; position: relative; min-width: 0; }
#left { grid-area: left; } #right { grid-area: right; }
#middle { grid-area: middle; display: flex; flex-direction: column; align-items: center; justify-content: space-between; }
#middle .hint { text-align: center; }
#middle .hint:empty { display: none; }
.column { display: flex; flex-direction: column; gap: 6px; min-height: 0; }
.icon { flex: none; width: 14px; height: 14px; fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round; }
.error { --tone: var(--bad); } .warning { --tone: var(--changed); }

.panel { flex: none; }
.panel.open { flex: 0 1 auto; min-height: 64px; }
#objects.open { flex: 2 1 0; } #palette.open { flex: 3 1 0; }
#problems { margin-top: auto; }
:is(#problems, #runs).open { flex-shrink: 3; max-height: 40%; min-height: 28px; }
.panel > header { gap: 2px; height: 26px; padding: 0 8px 0 0; }
.panel > header button { padding: 4px; border: 0; background: none; }
.panel > header > button:hover:enabled { background: #ffffff22; }
.panel h1 { min-width: 0; }
.panel h1 button { display: flex; align-items: center; gap: 4px; width: 100%; padding-left: 6px; }
.panel h1 span { overflow: hidden; text-overflow: ellipsis; }
.panel h1 .icon { width: 11px; color: var(--dim); }
.panel:not(.open) h1 .icon { rotate: -90deg; }
.panel > .scroll { padding: 0 8px 8px; }
.panel > .note { margin: 0 8px 8px; }
.panel > [type='search'] { flex: none; width: auto; margin: 0 8px 6px; }

#messages { display: grid; gap: 6px; justify-items: center; }
.editor .banner { align-items: center; padding-block: 3px; }
button.link { padding: 0; border: 0; background: none; color: var(--accent); text-decoration: underline; }
.banner.caution { border-left-color: var(--changed); } .banner.news { border-left-color: var(--accent); }
.editor .banner > button:not([aria-label]) { border: 1px solid var(--line); background: var(--well); }
`;

const TOOLBAR = `
.bar { flex-flow: row wrap; align-items: center; gap: 4px 10px; padding: 4px 6px; }
.bar :is(button, select) { height: 24px; }
.bar button { display: flex; align-items: center; gap: 5px; }
.bar select { padding-inline: 4px; }
.bar .toggle { display: flex; }
.bar .level { flex: 1 1 30px; max-width: 191px; border: 0; background: none; font-weight: 600; }
.bar .level span { overflow: hidden; text-overflow: ellipsis; }
.bar .opener:is(:hover, [aria-expanded='true']) { background: #ffffff22; }
.joined, .spaced { display: flex; align-items: center; }
.spaced { gap: 5px; }
.joined > :not(:first-child) { margin-left: -1px; border-start-start-radius: 0; border-end-start-radius: 0; }
.joined > :not(:last-child) { border-start-end-radius: 0; border-end-end-radius: 0; }
.trials { margin-left: auto; }
.play > :first-child { border-color: var(--accent); background: var(--accent); color: #06242a; font-weight: 600; }
.play > :first-child .icon { fill: currentColor; }
.save button { justify-content: center; min-width: 62px; }
.save.saved button { color: var(--dim); }
.save:not(.saved) button { border-color: #ffd45e80; color: var(--changed); }
.save:not(.saved) button::before { content: ''; width: 6px; height: 6px; border-radius: 50%; background: currentColor; }
@container (width < 1160px) { .bar { column-gap: 6px; } .bar .level { flex: none; } .bar .level span, .tools .caption { display: none; } }
@container (width < 860px) { .trials .caption { display: none; } }

.popup { position: absolute; z-index: 1; box-shadow: 0 8px 28px #000a; background: #171c27; }
.menu { top: calc(100% + 4px); width: 240px; max-height: none; padding: 6px; }
.menu label { display: flex; align-items: center; gap: 8px; padding: 2px 0 0 8px; }
.menu .field { flex: 1; padding-block: 3px; text-align: left; }
.menu .note { padding: 0 8px 6px; border-bottom: 1px solid var(--line); }
.menu button { padding-block: 5px; border: 0; text-align: left; }
.menu button:not(:hover:enabled) { background: none; }
.keys { grid-area: 2 / 1 / 3 / 4; top: 0; left: 50%; translate: -50% 0; display: grid; gap: 12px 28px; width: max-content;
  grid-template-columns: repeat(2, auto); padding: 12px 16px; overflow-y: auto; }
.keys dl { display: grid; grid-template-columns: 1fr auto; gap: 3px 16px; margin: 0; }
.keys dd { margin: 0; text-align: right; color: #c5cddb; }
`;

const LISTS = `
.panel > .objects { flex: 1; padding: 0; border-top: 1px solid var(--line); overflow-anchor: none; }
.objects .note { padding: 0 8px; }
[role='option'] { display: flex; align-items: center; justify-content: space-between; gap: 6px; height: ${ROW_PIXELS}px;
  padding: 0 8px 0 calc(8px + var(--depth) * 12px); white-space: nowrap; cursor: pointer; }
[role='option'] > * { overflow: hidden; text-overflow: ellipsis; }
[role='option'] small { flex: 0 99 auto; }
[role='option'].marker { color: #b7e3a4; }
[role='option']:hover { background: var(--well); }
[role='option'][aria-selected='true'] { background: #4fd8eb28; color: var(--accent); }
[role='option'] .tag { flex: none; padding: 0 4px; border-radius: 3px; background: var(--well); font-size: 10px; }

.tiles { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 3px; }
.tiles button { padding: 2px; font-size: 10.5px; }
.tiles button:not([aria-pressed='true']) { border-color: #0000; }
.tiles :is(i, img) { display: block; width: 100%; height: 42px; object-fit: contain; }
.tiles span { display: block; overflow: hidden; text-overflow: ellipsis; }

.count { min-width: 18px; padding: 0 5px; border-radius: 9px; background: var(--tone); color: #10141c; font-weight: 600; text-align: center; }
.problems { display: grid; gap: 3px; margin: 0; padding: 0; list-style: none; }
.problems:has(li) { margin-bottom: 8px; }
.problems[aria-busy='true'] { opacity: .6; }
.problems button { width: 100%; padding: 3px 6px; border: 0; border-left: 3px solid var(--tone); border-radius: 3px; color: #eef2f8;
  font-size: 11px; text-align: left; white-space: normal; overflow-wrap: anywhere; }
.meters { display: grid; gap: 3px; }
.meters button:is(:enabled, :disabled) { display: grid; grid-template-columns: 1fr auto; padding: 0; border: 0; border-radius: 0;
  background: none; font-size: 11px; text-align: left; opacity: 1; }
.meters i { grid-column: 1 / -1; height: 2px;
  background: linear-gradient(var(--tone, var(--accent)) 0 0) 0 0 / calc(var(--share) * 100%) 100% no-repeat #ffffff22; }
`;

const FORM = `
#form .scroll > .note { margin: 0 0 6px; }
fieldset { display: grid; gap: 3px; min-width: 0; margin: 0; padding: 0; border: 0; }
.entry { display: grid; grid-template-columns: 68px minmax(0, 1fr); align-items: center; gap: 0 4px; min-height: 20px; }
.entry > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; color: #c5cddb; }
.entry > div { display: flex; align-items: center; gap: 3px; }
.entry :is(.field, select, .axis, output) { flex: 1; width: 0; }
.entry :is(.field, select, button) { height: 20px; padding: 0 4px; text-align: left; }
.entry .axis { display: flex; }
.entry .axis .field { padding: 0 1px 0 3px; border-left: 2px solid var(--tone); border-radius: 3px 5px 5px 3px; }
.axis.x { --tone: #f0626a; } .axis.y { --tone: #7fd65a; } .axis.z { --tone: #5a9cf8; }
.entry ::placeholder { color: #7c879a; font-style: italic; }
.entry [type='checkbox'] { flex: none; cursor: pointer; }
.entry [type='color'] { flex: none; width: 26px; height: 20px; padding: 0; border: 0; background: none; cursor: pointer; }
.entry [type='color'].unset { opacity: .25; }
.entry ::-webkit-color-swatch-wrapper { padding: 0; }
.entry ::-webkit-color-swatch { border: 1px solid var(--line); border-radius: 5px; }
.entry .children { display: flex; flex-wrap: wrap; gap: 3px; }
.entry > p { grid-column: 1 / -1; margin: 2px 0; font-size: 11px; color: var(--bad); }
.entry > p::first-letter { text-transform: uppercase; }
.refused { --accent: var(--bad); }
`;

export const EDITOR_STYLES = FRAME + TOOLBAR + LISTS + FORM;

/**
 * For the page around the editor. Whatever a game has put there is hidden, though it knows nothing of the editor. The
 * model viewer's host counts as empty, and its notices stay.
 */
export const PAGE_STYLES = `
.retake-editing > :is(.retake-view, :not(canvas, :empty, [class^='retake-'])) { display: none !important; }
.retake-notices { bottom: 40px !important; max-width: 42% !important; }
.retake-fault { top: 48px !important; width: clamp(min(92%, 400px), 100% - 520px, 600px) !important; }
`;
