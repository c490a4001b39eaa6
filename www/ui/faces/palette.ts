// The stones and glass from which every face is made.

const PALETTE = {
  white: 0xfaf4e4,
  cream: 0xecdcb8,
  silver: 0xc6c3ba,
  grey: 0x8b8a88,
  slate: 0x53555e,
  black: 0x241d1c,
  umber: 0x4e3020,
  brown: 0x7d4c2b,
  bronze: 0xa56c40,
  tan: 0xcd9662,
  sand: 0xe3b587,
  ivory: 0xf4d2b0,
  rose: 0xd08068,
  red: 0xa33b2c,
  wine: 0x6b2826,
  rust: 0xbf5c28,
  ochre: 0xcb9238,
  gold: 0xe9c268,
  sage: 0xa9bb8a,
  green: 0x587c55,
  pine: 0x27503f,
  teal: 0x34807f,
  sky: 0xa9c6c8,
  blue: 0x3c6496,
  navy: 0x24375f,
  purple: 0x663d62,
};

export type Colour = keyof typeof PALETTE;

export type Rgb = number[];

export const rgb = (colour: Colour): Rgb => [16, 8, 0].map((shift) => (PALETTE[colour] >> shift) & 255);

export const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((value, channel) => value + ((to[channel] ?? 0) - value) * share);

export const css = (colour: Rgb): string => `rgb(${colour.map(Math.round).join()})`;
