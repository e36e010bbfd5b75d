// Works out how many pixels the canvas gets.

export interface Size {
  width: number;
  height: number;
}

/** The display's own pixels, scaled down evenly to meet both limits, and never less than 1×1. */
export function fitPixels(shown: Size, maxPixels: number, maxSide: number): Size {
  const width = Math.max(1, shown.width);
  const height = Math.max(1, shown.height);
  const scale = Math.min(1, Math.sqrt(maxPixels / (width * height)), maxSide / width, maxSide / height);

  // A sliver's short side is held at one pixel, so its long side has to meet the cap alone.
  return {
    width: Math.max(1, Math.floor(Math.min(width * scale, maxPixels))),
    height: Math.max(1, Math.floor(Math.min(height * scale, maxPixels))),
  };
}
