import { expect, it } from "vitest";
import { attach } from "./particles.ts";

it.each([
  ...[
    "식탁등을",
    "스탠드를",
    "TV를",
    "거실 TV를",
    "LED를",
    "조명 L을",
    "Lamp를",
    "Light를",
    "Fan을",
    "Hall을",
    "Room을",
    "Strip을",
  ],
  ...[
    "Speaker를",
    "Luna를",
    "조명 1을",
    "조명 2를",
    "조명 10을",
    "조명 0을",
    "조명(3)을",
    "“무드등”을",
    "LAMP를",
    "Outlet을",
  ],
])("says %s", (said) => {
  expect(attach(said.slice(0, -1), "을/를")).toBe(said);
});

it.each(["50%로", "30으로", "7로", "2.5로", "0.13으로", "24도로", "거실로", "Hall로", "빨간색으로", "HDMI 1로"])(
  "says %s",
  (said) => {
    expect(attach(said.replace(/으?로$/, ""), "으로/로")).toBe(said);
  },
);
