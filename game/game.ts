// The whole of Overrun, as the page loads it.

export { sim } from './overrun.ts';
export { view } from './view/view.ts';
