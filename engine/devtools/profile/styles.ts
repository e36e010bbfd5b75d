// The look of the profiler's tables and graphs.

import { COLLECTION_COLOR } from './phases.ts';

export const PROFILE_STYLES = `
#costs > header { flex-wrap: wrap; row-gap: 2px; padding-block: 3px; font-size: 11px; }
#costs > header button { padding-block: 0; }
#costs h1 button { padding: 0; border: 0; background: none; }
table { width: 100%; border-spacing: 0; table-layout: fixed; }
.costs { font-size: 11px; line-height: 14px; }
#costs .costs { padding: 0 6px 4px; }
.costs :is(th, td) { padding: 0; text-align: right; font-weight: 400; white-space: nowrap; }
.costs thead th { width: 39px; color: var(--dim); }
#costs thead th { position: sticky; top: 0; background: #12161e; }
#panels .costs thead th { width: 48px; }
:is(#costs, #panels) .costs thead th:first-child { width: auto; }
.costs th:first-child { text-align: left; overflow: hidden; text-overflow: ellipsis; }
.costs thead button { width: 100%; padding: 1px 0; border: 0; background: none; text-align: inherit; }
.costs [aria-sort] button { color: var(--accent); }
.costs td:nth-child(n + 3) { color: #b9c2d2; }
.costs .total > * { padding-top: 2px; border-top: 1px solid var(--line); font-weight: 600; color: #fff; }
.costs :is(.system, .section) th {
  padding-left: calc(7px + var(--depth, 0) * 9px); box-shadow: inset 3px 0 var(--color);
  background: linear-gradient(color-mix(in srgb, var(--color) 34%, #0000) 0 0) 0 50% / calc(var(--share) * 100%) 12px no-repeat;
}
.costs .section > * { font-style: italic; color: #b9c2d2; }
.costs tbody tr:hover { background: var(--well); }

#graph > header { padding-block: 3px; }
#graph canvas { width: 100%; height: 56px; cursor: pointer; background: #00000038; }
.legend { display: flex; flex-wrap: wrap; justify-content: end; gap: 0 8px; margin: 0; padding: 0;
  list-style: none; font-size: 10.5px; color: var(--dim); }
.legend li::before { content: ''; display: inline-block; width: 7px; height: 7px; margin-right: 3px; border-radius: 2px; background: var(--color); }
.legend .collection { --color: ${COLLECTION_COLOR}; }
.legend .collection::before { border-radius: 0; clip-path: polygon(0 0, 100% 0, 50% 100%); }

.models thead tr:first-child th { color: #eef2f8; }
.models td:nth-child(n) { color: inherit; }
.models td:nth-child(even) { color: #b9c2d2; }

dl { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1px 14px; margin: 0; font-size: 11.5px; }
dl div { display: flex; justify-content: space-between; gap: 4px; white-space: nowrap; }
dt { overflow: hidden; text-overflow: ellipsis; color: var(--dim); }
dd { margin: 0; }

.flame { position: relative; height: calc(var(--depth) * 17px); margin: 6px 0; }
.flame span { position: absolute; top: calc(var(--depth) * 17px); height: 16px; overflow: hidden; white-space: nowrap;
  text-indent: 3px; font-size: 10.5px; line-height: 16px; color: #0b0e14; box-shadow: inset -1px 0 #10141c; }
`;
