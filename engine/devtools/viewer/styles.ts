// The viewer's style sheet. It lives in a shadow root, so it neither takes from the page nor gives to it.

export const STYLES = `
:host { all: initial; --accent: #4fd8eb; --dim: #9aa6b8; --line: #ffffff1c; }
* { box-sizing: border-box; scrollbar-color: #ffffff38 transparent; }
[hidden] { display: none !important; }
dialog, .notice { font: 14px/1.4 system-ui, sans-serif; color: #eef2f8; }

dialog { inset: 0; width: 100%; height: 100%; max-width: none; max-height: none; margin: 0; padding: 0; border: 0;
  background: none; overflow: hidden; }
dialog::backdrop { background: none; }
.surface { position: absolute; inset: 0; cursor: grab; touch-action: none; outline: 0; }
.surface:active { cursor: grabbing; }
.hint { position: absolute; left: 16px; bottom: 16px; margin: 0; padding: 6px 12px; border-radius: 6px; font-size: 12px;
  color: var(--dim); background: #10141cc8; pointer-events: none; }

.panel { position: absolute; top: 16px; right: 16px; display: flex; flex-direction: column; gap: 14px; overflow: auto;
  width: min(300px, 45%); max-height: calc(100% - 32px); padding: 16px; border: 1px solid var(--line);
  border-radius: 10px; background: #10141cee; box-shadow: 0 10px 36px #0007; }
header { display: flex; align-items: start; justify-content: space-between; gap: 8px; }
h1 { margin: 0; font-size: 17px; font-weight: 600; overflow-wrap: anywhere; }
h2 { margin: 0 0 -8px; font-size: 11px; font-weight: 600; letter-spacing: 0.1em; text-transform: uppercase;
  color: var(--dim); }
dl { display: grid; grid-template-columns: auto 1fr; gap: 3px 12px; margin: 0; font-size: 13px; }
dt { color: var(--dim); }
dd { margin: 0; text-align: right; font-variant-numeric: tabular-nums; }

button, select { font: inherit; color: inherit; border: 0; border-radius: 6px; background: none; cursor: pointer; }
button:hover { background: #ffffff16; }
:is(button, select):focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
select { flex: none; width: 100%; padding: 7px; background: #222936; }
.close { flex: none; width: 26px; height: 26px; padding: 0; font-size: 19px; line-height: 1; color: var(--dim); }

.warnings { flex: none; max-height: 30vh; margin: 0; padding-left: 16px; overflow-y: auto; overflow-wrap: anywhere;
  font-size: 12px; color: #ffd27a; }

.clips { min-height: 64px; margin: 0 -8px; overflow-y: auto; }
.clips button { display: flex; align-items: baseline; gap: 8px; width: 100%; padding: 5px 8px; text-align: left; }
.clips button[aria-pressed='true'] { color: var(--accent); background: #4fd8eb22; }
.clips .name { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.clips small { font-size: 11px; color: var(--dim); font-variant-numeric: tabular-nums; }
.clips .role { padding: 0 6px; border: 1px solid var(--line); border-radius: 8px; }

.actions { display: flex; flex-wrap: wrap; gap: 8px; }
.actions button { flex: 1; padding: 9px; font-weight: 600; white-space: nowrap; color: #06242a; background: var(--accent); }
.actions button:hover { filter: brightness(1.12); }
.actions button:focus-visible { outline-color: #fff; outline-offset: 1px; }
.actions button:disabled { opacity: 0.5; cursor: progress; }

.notice { position: fixed; z-index: 2147483647; top: 16px; left: 16px; display: flex; gap: 12px; overflow-wrap: anywhere;
  max-width: min(520px, calc(100% - 32px)); padding: 12px 12px 12px 16px; border-left: 3px solid var(--accent);
  border-radius: 8px; background: #10141cf4; box-shadow: 0 10px 36px #0007; }
.notice[role='alert'] { border-color: #ff7a66; }
.notice p { margin: 3px 0; }
`;
