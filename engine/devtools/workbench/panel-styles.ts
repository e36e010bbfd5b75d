// The look of the panels and the timeline.

export const PANEL_STYLES = `
.mod { margin-bottom: 3px; }
.mod .toggle { display: flex; font-weight: 600; }
.mod small { display: block; margin-left: 28px; line-height: 1.2; }
.phase { display: grid; grid-template-columns: 52px minmax(0, 1fr); margin-bottom: 3px; padding-left: 7px; box-shadow: inset 3px 0 var(--color); }
.phase > small { line-height: 18px; color: var(--color); }
.slot { display: flex; align-items: center; gap: 4px; height: 18px; }
.slot .toggle { flex: 1 0 auto; }
.slot select { width: 108px; padding: 0 2px; font-size: 11px; }
:is(.slot, .tuned) button { padding: 0 3px; border: 0; background: none; line-height: 1; }
.changed { color: var(--changed); --accent: var(--changed); }
.faulty { color: var(--bad); font-weight: 600; --accent: var(--bad); }

details { border-top: 1px solid var(--line); }
details[open] { padding-bottom: 4px; }
summary { padding: 2px 0; font-weight: 600; cursor: pointer; }
summary::marker { color: var(--dim); font-size: 10px; }
.pinned { position: sticky; top: -8px; display: flow-root; margin-top: -8px; padding-top: 8px; background: #10141c; }
.tuned { display: grid; grid-template-columns: minmax(0, 1fr) auto 58px 32px; align-items: center; gap: 0 4px; padding: 2px 0 0 12px; }
.tuned [type='range'] { grid-column: 1 / -1; }
[type='range'] {
  width: 100%; height: 14px; appearance: none; cursor: pointer;
  background: linear-gradient(#ffffff30 0 0) center / 100% 3px no-repeat;
}
[type='range']::-webkit-slider-thumb { width: 12px; height: 12px; border-radius: 50%; appearance: none; background: var(--accent); }
[type='range']::-moz-range-thumb { width: 12px; height: 12px; border: 0; border-radius: 50%; background: var(--accent); }

.switches { display: grid; grid-template-columns: repeat(3, auto); gap: 3px 6px; margin-bottom: 8px; font-size: 11px; }
.switches .toggle { gap: 4px; line-height: 16px; }
.entities { display: grid; border: 1px solid var(--line); grid-template-columns: repeat(2, minmax(0, 1fr)); align-content: start; height: 118px; overflow-y: auto;
  border-radius: 5px; background: #00000038; }
.entities button { display: flex; justify-content: space-between; align-items: baseline; gap: 4px; height: 18px; padding: 0 6px; border: 0; border-radius: 0; }
.entities button:not(:hover, [aria-pressed='true']) { background: none; }
.entities span, .property > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.property { display: flex; align-items: center; justify-content: space-between; gap: 6px; height: 20px; padding-left: 12px; font-size: 11px; }
.property > div { display: flex; flex: none; gap: 2px; }
.property .field { width: 52px; padding-block: 0; }
.property .field:only-child { width: 106px; }

.end { display: grid; grid-template-columns: 1fr auto auto auto; align-items: center; gap: 6px; margin-bottom: 6px; }
.takes tbody tr:first-child > * { padding-top: 3px; border-top: 1px solid var(--line); }
.takes tbody th { white-space: normal; overflow-wrap: anywhere; }
.takes td.note { padding-bottom: 3px; text-align: left; white-space: normal; overflow-wrap: anywhere; }
.takes input { vertical-align: middle; }
button.link { padding: 0; border: 0; background: none; color: var(--accent); text-decoration: underline; }

.desync { display: flex; align-items: center; justify-content: space-between; gap: 6px; }
.desync button { flex: none; }

#timeline > header { flex-wrap: wrap; justify-content: end; gap: 4px; padding-bottom: 0; }
#timeline h1 { margin-left: 6px; }
#timeline .warning { margin-right: 4px; }
.track { position: relative; margin: 2px 8px 3px; }
.track > div { position: relative; height: 13px; margin: 0 6px; }
.track input { position: relative; display: block; }
.mark { position: absolute; bottom: 0; width: 6px; height: 7px; margin-left: -3px; padding: 0 2px; cursor: pointer;
  background: hsl(var(--hue) 70% 68%) content-box; }
.mark.change { height: 13px; background-color: var(--changed); }
.mark.code { height: 13px; background-color: #fff; }
.span { position: absolute; top: 0; bottom: -14px; border-inline: 1px solid var(--accent); background: #4fd8eb28; }
`;
