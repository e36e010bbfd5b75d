// Tells a wheel's notches from the stream of events that a touchpad sends for one swipe and its inertia.

/** The scroll distance of one notch. A fine wheel sends it in several equal steps. */
const NOTCH_PIXELS = 100;

/** A step this large is a whole notch, so a multiple of it is several notches that the browser merged. */
const COARSE_PIXELS = 50;

/** After this long without scrolling, the smallest event is a notch: some mice report only a few pixels for one. */
const REST_MS = 150;

/**
 * Returns a function that takes each scroll in pixels and says whether it is a notch. The start of any scrolling is
 * one. Later ones need equal steps, which a wheel makes and a finger does not.
 */
export function trackNotches(): (pixels: number, timeMs: number) => boolean {
  let step = 0;
  let isWheel = false;
  let scrolledPixels = 0;
  let lastMs = Number.NEGATIVE_INFINITY;

  return (pixels: number, timeMs: number): boolean => {
    const begins = timeMs - lastMs > REST_MS || pixels * step < 0;

    lastMs = timeMs;
    if (begins) step = pixels;
    isWheel = begins || (isWheel && (pixels === step || (Math.abs(step) >= COARSE_PIXELS && pixels % step === 0)));
    scrolledPixels += pixels;

    const isNotch = begins || (isWheel && Math.abs(scrolledPixels) >= NOTCH_PIXELS);
    if (isNotch) scrolledPixels = 0;
    return isNotch;
  };
}
