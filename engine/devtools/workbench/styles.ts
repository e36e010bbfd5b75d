// The workbench's style sheet: its frame and its controls. It lives in a shadow root, apart from the game's own.

export const STYLES = `
:host {
  all: initial; position: absolute; inset: 0; z-index: 35; pointer-events: none; container-type: size;
  --accent: #4fd8eb; --dim: #a0abbd; --line: #ffffff1a; --well: #ffffff0f; --bad: #ff8a78; --changed: #ffd45e;
  color-scheme: dark; accent-color: var(--accent);
}
* { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: #ffffff38 transparent; }
[hidden] { display: none !important; }
[inert] > * { opacity: .4; }

.workbench {
  position: absolute; inset: 0; display: grid; gap: 6px; padding: 6px; align-items: start;
  grid-template: 'costs graph panels' auto 'costs banners panels' minmax(0, 1fr) 'costs timeline panels' auto
    / 326px minmax(0, 1fr) 312px;
  font: 12px/1.35 system-ui, sans-serif; font-variant-numeric: tabular-nums; color: #eef2f8; user-select: none;
}
.card {
  position: relative; display: flex; flex-direction: column; min-width: 0; max-height: 100%; pointer-events: auto;
  border: 1px solid var(--line); border-radius: 8px; background: #10141c; overflow: hidden; contain: content;
}
.card > header { display: flex; flex: none; align-items: center; gap: 8px; padding: 4px 8px; }
.scroll { min-height: 0; overflow: hidden auto; overscroll-behavior: contain; }
#costs { grid-area: costs; } #graph { grid-area: graph; } #timeline { grid-area: timeline; } #panels { grid-area: panels; }
#graph, #timeline { width: 100%; max-width: 900px; justify-self: center; }
#banners { grid-area: banners; display: grid; gap: 6px; justify-items: center; }
@container (width < 1240px) {
  .workbench { grid-template: 'costs graph panels' auto 'costs banners panels' minmax(0, 1fr) 'timeline timeline timeline' auto
    / minmax(0, 326px) minmax(160px, 1fr) minmax(0, 312px); zoom: .85; }
}
@container (width >= 1800px) and (height >= 1000px) { .workbench { zoom: 1.2; } }

h1 { flex: 1; margin: 0; font-size: 12px; font-weight: 600; white-space: nowrap; }
h2 {
  display: flex; align-items: center; justify-content: space-between; gap: 6px; margin: 10px 0 4px; font-size: 10.5px;
  font-weight: 600; letter-spacing: .08em; text-transform: uppercase; color: var(--dim);
}
h2:first-child { margin-top: 0; }
h2 > * { font-size: 12px; font-weight: 400; letter-spacing: 0; text-transform: none; color: #eef2f8; }
p { margin: 4px 0; overflow-wrap: anywhere; user-select: text; }
small, .note { font-size: 11px; font-weight: 400; color: var(--dim); }
.warning { color: var(--changed); }
kbd { padding: 0 4px; border: 1px solid #ffffff38; border-radius: 3px; font: inherit; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 6px; margin-bottom: 6px; }
.row > :is(button, select) { flex: 1 1 auto; }

button, select, input { min-width: 0; margin: 0; font: inherit; color: inherit; }
button, select, .field, [type='search'] { padding: 2px 8px; border: 1px solid var(--line); border-radius: 5px; background: var(--well); }
button, select { cursor: pointer; white-space: nowrap; }
option { background: #1b212d; }
:is(button, select):hover { background: #ffffff22; }
:is(button, select, input):disabled { opacity: .4; cursor: default; }
:is(button, select):disabled { background: var(--well); }
button[aria-pressed='true'] { border-color: #4fd8eb80; color: var(--accent); background: #4fd8eb22; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
svg { display: block; width: 14px; height: 16px; fill: currentColor; }
.field { width: 58px; padding: 1px 4px; text-align: right; }
[type='search'] { width: 100%; margin-bottom: 6px; padding-block: 3px; }
.toggle { display: inline-flex; align-items: center; gap: 6px; cursor: pointer; white-space: nowrap; }
.toggle input {
  flex: none; width: 22px; height: 12px; border-radius: 6px; appearance: none; cursor: pointer;
  background: radial-gradient(circle, #c5cddb 3.5px, #0000 4.5px) left / 12px 12px no-repeat #ffffff2c;
}
.toggle input:checked {
  background: radial-gradient(circle, #06242a 3.5px, #0000 4.5px) right / 12px 12px no-repeat var(--accent);
}

#panels > header { display: block; padding: 5px 8px; }
#panels > header div { display: flex; align-items: center; gap: 6px; }
#panels > header p { margin: 2px 0 0; }
#panels > header button { padding: 0 6px; }
#panels > header button:last-child { border: 0; background: none; }
nav { display: flex; flex: none; flex-wrap: wrap; border-block: 1px solid var(--line); }
nav button { flex: 1 0 auto; padding: 5px 3px; border: 0; border-radius: 0; background: none; color: var(--dim); }
nav button[aria-pressed='true'] { background: none; box-shadow: inset 0 -2px var(--accent); }
#panels .scroll { padding: 8px; }

.banner { flex-direction: row; align-items: start; gap: 8px; max-width: 620px; padding: 6px 8px 6px 12px; border-left: 3px solid var(--bad); }
.banner > div { min-width: 0; }
.banner > button { flex: none; border: 0; background: none; }
.hint { margin: 0; padding: 2px 10px; border-radius: 10px; font-size: 11px; color: #c5cddb; background: #10141cb8; }
.surface { position: absolute; inset: 0; pointer-events: auto; cursor: crosshair; touch-action: none; }
`;

/** For the page around the workbench: the engine's notices and its fault banner move clear of the panels. */
export const PAGE_STYLES = `
.retake-notices { bottom: 84px !important; max-width: 46% !important; }
.retake-room-sign { top: 120px !important; }
.retake-fault { top: 94px !important; width: clamp(min(92%, 400px), 100% - 680px, 600px) !important; }
`;
