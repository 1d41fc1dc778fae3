import { describe, expect, test } from "vitest";
import { layOutReady, layOutTrack } from "../../src/apps/token/layout.js";
import { circlesOf, lossText, woundWord } from "../../src/apps/token/wounds.js";

const frameOf = (wide, high = wide, square = 100) => ({ width: wide * square, height: high * square, square });
const rowsOf = ({ centres }) => new Set(centres.map(({ y }) => y)).size;

describe("the layout of a track on a token", () => {
  // prettier-ignore
  test.each([
    // circles, squares, rows, diameter
    [1,   0.5, 1, 14.1],
    [4,   0.5, 1, 10.2],
    [4,   1,   1, 20],
    [10,  1,   2, 16.4],
    [10,  2,   1, 16.4],
    [10,  4,   1, 32.7],
    [20,  3,   2, 24.5],
    [40,  1,   4, 8.2],
    [40,  3,   3, 16.3],
    [40,  4,   2, 16.3],
    [100, 1,   7, 5.4],
  ])("%i circles on %d squares take %i rows, and are %d across", (count, squares, rows, diameter) => {
    const layout = layOutTrack(count, frameOf(squares));
    expect(rowsOf(layout)).toBe(rows);
    expect(layout.diameter).toBeCloseTo(diameter, 1);
  });

  test("every track lies within half of every token, and no circles touch", () => {
    const frames = [frameOf(0.25), frameOf(0.5), frameOf(1), frameOf(1, 3), frameOf(3, 1), frameOf(8, 8, 50)];
    for (const frame of frames) {
      for (let count = 1; count <= 100; count++) {
        const { width, height, diameter, centres } = layOutTrack(count, frame);
        const gaps = centres.slice(1).map(({ x, y }, index) => Math.hypot(x - centres[index].x, y - centres[index].y));
        expect(centres).toHaveLength(count);
        expect(width).toBeLessThanOrEqual(frame.width + 1e-9);
        expect(height).toBeLessThanOrEqual(frame.height / 2 + 1e-9);
        expect(Math.min(...gaps)).toBeGreaterThan(diameter);
        expect(Math.max(...centres.map(({ x }) => x)) + diameter / 2).toBeLessThan(width);
        expect(centres.at(-1).y + diameter / 2).toBeLessThan(height);
      }
    }
  });

  test("fives stand apart, and a grid of twice the size has circles of twice the size", () => {
    const { centres, diameter } = layOutTrack(10, frameOf(4));
    expect((centres[4].x - centres[3].x) / diameter).toBeCloseTo(1.16);
    expect((centres[5].x - centres[4].x) / diameter).toBeCloseTo(1.5);
    expect(layOutTrack(10, frameOf(4, 4, 200)).diameter).toBeCloseTo(2 * diameter);
  });

  test("ready letters are repeated only where that makes them easier to read", () => {
    const repeated = (ready, count, frame = frameOf(1)) => layOutReady(ready, layOutTrack(count, frame), frame);
    expect(repeated(2, 40).diameter).toBe(20);
    expect([repeated(0, 40), repeated(2, 10), repeated(4, 4, frameOf(0.5))]).toEqual([null, null, null]);
  });
});

describe("what a token shows", () => {
  const triggers = [
    { key: "M1", letter: "M", isUsed: true },
    { key: "A1", letter: "A", isUsed: false },
    { key: "M2", letter: "M", isUsed: false },
  ];

  test("the circle that is lit is the one whose trigger waits", () => {
    const body = { circles: [..."0MAMM"], counts: "circles" };
    const circles = circlesOf(body, { lost: 7, max: 10, marked: 7, triggers }, ["M"]);
    expect(circles.map(({ letter }) => letter)).toEqual(["", "M", "A", "M", "M"]);
    expect(circles.map(({ marks }) => marks)).toEqual([2, 2, 2, 1, 0]);
    expect(circles.map(({ isReady }) => isReady)).toEqual([false, false, false, true, false]);
    expect(circles.map(({ stain }) => stain)).toEqual([0, 0, 0, 0, 0]);
  });

  test("lost hit points stain the first circle that is not crossed", () => {
    const body = { circles: [..."00"], counts: "hp" };
    const stains = (lost) => circlesOf(body, { lost, max: 16, marked: 0, triggers: [] }, []).map(({ stain }) => stain);
    expect([0, 1, 8, 14, 16, 20].flatMap(stains)).toEqual([0, 0, 0.125, 0, 0, 0, 0, 0.75, 0, 0, 0, 0]);
  });

  test("a foe's word turns at a half and a quarter", () => {
    const words = [8, 7, 5, 4, 3, 2, 1].map((value) => woundWord({ value, max: 8 }, true));
    expect(words).toEqual([null, "hurt", "hurt", "bloodied", "bloodied", "staggering", "staggering"]);
    expect(woundWord({ value: 8, max: 8 }, false)).toBe("fallen");
  });

  test("a blow is its slashes, or its hit points", () => {
    expect([1, 5, 6, -2].map((lost) => lossText(lost, true))).toEqual(["/", "/////", "/ ×6", "+ //"]);
    expect([7, -3].map((lost) => lossText(lost, false))).toEqual(["−7", "+3"]);
  });
});
