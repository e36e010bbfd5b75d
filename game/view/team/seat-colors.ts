// Each seat's colour. They differ in lightness as well as hue, and the HUD always shows the seat's number with them.

/** As sRGB `#rrggbb`. The first is the soldier's own orange. Cyan is kept for objectives, and red for danger. */
export const SEAT_COLORS = ['#ff7a1a', '#3f7dff', '#a8ff60', '#e9a8ff'] as const;

export function colorOfSeat(seat: number): string {
  return SEAT_COLORS[seat % SEAT_COLORS.length];
}
