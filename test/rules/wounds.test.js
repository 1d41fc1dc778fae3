import { expect, test } from "vitest";
import { recordBlows } from "../../src/rules/damage/wound-record.js";
import { lastOrder, replay } from "../../src/rules/damage/wounds.js";
import { blow, onCircles, onPoints, struck, UNHURT } from "./bodies.js";

const after = (body, ...amounts) => replay(body, struck(body, ...amounts));
const change = (body, wounds, blows) => replay(body, recordBlows(body, wounds, blows).wounds);
const ankheg = onCircles("0MAM");

test("blows of 3 and 4 leave 3 of 10 hit points, and undoing the first leaves 6", () => {
  const body = onPoints(10);
  const { wounds } = recordBlows(body, UNHURT, { first: blow(3), second: blow(4) });
  expect(replay(body, wounds).value).toBe(3);
  expect(change(body, wounds, { first: blow(3, { factor: 0 }) }).value).toBe(6);
});

test("half rounds down and double doubles, before the blow is converted", () => {
  const lost = (body, amount, factor) => change(body, UNHURT, { a: blow(amount, { factor }) }).lost;
  expect([0.5, 1, 2].map((factor) => lost(onPoints(50), 21, factor))).toEqual([10, 21, 42]);
  expect([0.5, 1, 2].map((factor) => lost(ankheg, 8, factor))).toEqual([1, 2, 5]);
});

test("the largest blow, doubled, defeats; and the largest healing, doubled, cures", () => {
  for (const body of [ankheg, onPoints(999_999_999)]) {
    const { wounds } = recordBlows(body, UNHURT, { a: blow(999_999_999, { factor: 2 }) });
    expect(replay(body, wounds)).toMatchObject({ value: 0, condition: "dead" });
    expect(change(body, wounds, { b: blow(-999_999_999, { factor: 2 }) }).lost).toBe(0);
  }
});

test("each blow is converted by itself, and slashes are not converted", () => {
  expect([after(ankheg, 1, 1, 1).lost, after(ankheg, 2, 2, 2).lost, after(ankheg, 6).lost]).toEqual([0, 3, 1]);
  expect(change(ankheg, UNHURT, { a: blow(3, { unit: "slashes" }) }).lost).toBe(3);
});

test("letters trigger on their first slash, in order, and not on a blow that defeats", () => {
  const triggered = (...amounts) =>
    Object.values(after(ankheg, ...amounts).steps).map((step) => step.triggered.join(""));
  expect(triggered(7, 2, 2, 9)).toEqual(["", "M", "", "AM"]);
  expect(triggered(28)).toEqual([""]);
  expect(triggered(9, -2, 2)).toEqual(["M", "", "M"]);
  expect(triggered(14, -2, 2)).toEqual(["M", "", ""]);
  expect(after(ankheg, 9, 28)).toMatchObject({ condition: "dead", triggers: [{ letter: "M" }] });
});

test("hit points mark the same circles", () => {
  const body = onPoints(25, "0MAM");
  expect([3, 4, 9, 10, 24, 25].map((amount) => after(body, amount).marked)).toEqual([0, 1, 2, 3, 7, 8]);
  expect(after(body, 16).steps.b1).toMatchObject({
    lost: 16,
    triggered: ["M", "A"],
    marked: 5,
    left: 9,
    condition: "fit",
  });
});

test("a letter is ready until it is used, or its blow is undone", () => {
  const wounds = struck(ankheg, 16);
  expect(replay(ankheg, wounds).ready).toEqual(["M", "A"]);
  expect(change(ankheg, wounds, { b1: blow(16, { factor: 0 }) }).ready).toEqual([]);
  const used = { ...wounds, used: { M: lastOrder(wounds) } };
  expect(replay(ankheg, used).ready).toEqual(["A"]);
  expect(change(ankheg, used, { b2: blow(7) }).ready).toEqual(["A", "M"]);
});

test("a character is down at 0 and dead at -10; on circles it is only ever down", () => {
  const body = onPoints(8, "0", { margin: 10 });
  const states = [7, 8, 17, 18, 99]
    .map((amount) => after(body, amount))
    .map(({ value, condition }) => `${value} ${condition}`);
  expect(states).toEqual(["1 fit", "0 down", "-9 down", "-10 dead", "-10 dead"]);
  expect(after(onCircles("0", { margin: 10 }), 99).condition).toBe("down");
});

test("healing is not banked", () => {
  expect(after(onPoints(10), 2, -8, 3).value).toBe(7);
});

test("blows that two clients gave the same order replay alike on both", () => {
  const a = blow(-5, { order: 1 });
  const b = blow(4, { order: 1 });
  for (const blows of [
    { a, b },
    { b, a },
  ])
    expect(replay(onPoints(10), { ...UNHURT, blows }).value).toBe(6);
});

test("a miss is not stored, and a status can be changed", () => {
  expect(recordBlows(ankheg, UNHURT, { a: blow(5, { factor: 0 }) }).wounds).toEqual(UNHURT);
  const { changed, wounds } = recordBlows(ankheg, struck(ankheg, 2, 2), { b1: blow(2, { status: "sleep" }) });
  expect([changed, wounds.blows.b1.order, wounds.blows.b1.status]).toEqual([["b1"], 1, "sleep"]);
});

test("old blows fold away, and their cards are refused from then on", () => {
  const body = onPoints(100);
  const full = struck(body, ...Array(61).fill(1));
  const { wounds, forgotten } = recordBlows(body, full, { waited: blow(1, { time: 5 }) });
  expect([forgotten.length, wounds.horizon, replay(body, wounds).lost]).toEqual([31, 31, 62]);
  for (const factor of [0, 1])
    expect(recordBlows(body, wounds, { b31: blow(1, { time: 31, factor }) })).toMatchObject({
      wounds,
      refused: ["b31"],
    });
  expect(change(body, wounds, { b32: blow(1, { time: 32, factor: 0 }) }).lost).toBe(61);
  expect(recordBlows(body, full, { miss: blow(1, { factor: 0 }) })).toEqual({
    wounds: full,
    changed: [],
    refused: [],
    forgotten: [],
  });
});

test("two of a letter in one blow are two triggers, which are used one at a time", () => {
  const wounds = struck(ankheg, 23);
  expect(replay(ankheg, wounds).triggers.map(({ key }) => key)).toEqual(["M1", "A1", "M2"]);
  expect(replay(ankheg, { ...wounds, used: { M2: 1 } }).ready).toEqual(["M", "A"]);
});

test("healing that clears a circle takes back its trigger", () => {
  expect([after(ankheg, 16, -2).ready, after(ankheg, 16, -16).ready]).toEqual([["M"], []]);
});

test("a creature that is healed to its feet owes nothing for the letters that its fall passed over", () => {
  const body = onPoints(20, "0MAM", { margin: 10 });
  expect(after(body, 20, -4, 1)).toMatchObject({ value: 3, ready: [] });
});

test("a cure does nothing for the dead, unless the death is undone; the GM's own healing does", () => {
  const body = onPoints(8, "0", { margin: 10 });
  const { wounds } = recordBlows(body, struck(body, 5, 30), { cure: blow(-4, { isCure: true }) });
  expect(replay(body, wounds)).toMatchObject({ value: -10, condition: "dead" });
  expect(change(body, wounds, { b2: blow(30, { factor: 0 }) }).value).toBe(7);
  expect(change(body, wounds, { hand: blow(-11) }).value).toBe(1);
});

test("a correction changes a blow's factor, never its amount", () => {
  const body = onPoints(100);
  expect(change(body, struck(body, 4), { b1: blow(80, { factor: 0.5 }) }).lost).toBe(2);
});

const hero = (maxHp) => onPoints(maxHp, "0", { margin: 10 });

test.each([
  ["a longer track keeps the fraction", ankheg, 14, onCircles("000000MA"), { lost: 8, ready: ["M"] }],
  ["a letter taken off the track is not ready", ankheg, 14, onCircles("0000"), { lost: 4, ready: [] }],
  ["a new letter under the marks does not trigger", onCircles("0000"), 14, ankheg, { lost: 4, ready: [] }],
  ["hit points keep the fraction", ankheg, 14, onPoints(30, "0MAM"), { lost: 15 }],
  ["too few hit points still keep every slash", ankheg, 2, onPoints(3, "0MAM"), { marked: 1 }],
  ["circles do not defeat", onPoints(100), 99, onCircles("0"), { value: 1, condition: "fit" }],
  ["a new maximum keeps the points lost", onPoints(9), 4, onPoints(12), { value: 8 }],
  ["a higher maximum keeps the points that went past death", onPoints(10), 12, onPoints(30), { value: 18 }],
  ["a lower maximum can fell", hero(30), 20, hero(18), { value: -2, condition: "down" }],
  ["the dead stay dead when what is counted is switched", ankheg, 99, onPoints(30), { value: 0, condition: "dead" }],
  ["a dead character stays dead on circles", hero(9), 19, { ...hero(9), counts: "circles" }, { condition: "dead" }],
  ["a new hit die leaves old blows as they fell", ankheg, 7, onCircles("0MAM", { die: 4 }), { lost: 2 }],
])("on editing, %s, and the blow can still be undone", (_, from, amount, to, health) => {
  const wounds = struck(from, amount);
  expect(replay(to, wounds)).toMatchObject(health);
  expect(change(to, wounds, { b1: blow(amount, { factor: 0 }) })).toMatchObject({ lost: 0, ready: [] });
});

test("switching 0MAMB to 11 hit points keeps three slashes, and M does not trigger again", () => {
  const to = onPoints(11, "0MAMB");
  const wounds = struck({ ...to, counts: "circles" }, 9);
  expect(replay(to, wounds).marked).toBe(3);
  expect(change(to, wounds, { next: blow(1) }).steps.next.triggered).toEqual([]);
});

test("a letter that an edit passes over triggers with the next blow", () => {
  const to = onCircles("0MAMB");
  const wounds = struck(ankheg, 14);
  expect(replay(to, wounds)).toMatchObject({ marked: 5, ready: ["M"] });
  expect(change(to, wounds, { next: blow(2) }).steps.next.triggered).toEqual(["A"]);
});
