import { COLORS, type Color } from "../core/action.ts";

/** The hue and saturation of each CSS colour, which is what a light keeps of it. */
const HUES: Readonly<Record<Color, readonly [hue: number, saturation: number]>> = {
  red: [0, 100],
  orange: [39, 100],
  yellow: [60, 100],
  green: [120, 100],
  cyan: [180, 100],
  blue: [240, 100],
  purple: [300, 100],
  pink: [350, 25],
  white: [0, 0],
  magenta: [300, 100],
  violet: [300, 45],
  indigo: [275, 100],
  turquoise: [174, 71],
  teal: [180, 100],
  gold: [51, 100],
  lime: [120, 100],
  brown: [0, 75],
  lavender: [240, 8],
};

/** How far from a named colour, on a wheel of radius 100, a light still counts as showing it. */
const NEAR = 20;

export function hueOf(name: string): readonly [hue: number, saturation: number] | undefined {
  const color = COLORS.find((known) => known === name);
  return color && HUES[color];
}

/** The name of a light's `hs_color`, if it is near one. Of two names for one hue, the plainer comes first. */
export function colorNameOf(hsColor: unknown): Color | undefined {
  if (!Array.isArray(hsColor)) return undefined;
  const [hue, saturation] = hsColor;
  const distanceTo = (color: Color): number => {
    const [itsHue, itsSaturation] = HUES[color];
    const angle = ((hue - itsHue) * Math.PI) / 180;
    return Math.hypot(saturation * Math.cos(angle) - itsSaturation, saturation * Math.sin(angle));
  };
  return COLORS.filter((color) => distanceTo(color) <= NEAR).sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}
