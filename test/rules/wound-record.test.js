import fc from "fast-check";
import { expect, test } from "vitest";
import { markTrack } from "../../src/rules/damage/track.js";
import { recordBlows } from "../../src/rules/damage/wound-record.js";
import { replay } from "../../src/rules/damage/wounds.js";
import { blow, onPoints, struck, UNHURT } from "./bodies.js";
import { SEEDED } from "./refusal.js";

const bodies = fc.record({
  counts: fc.constantFrom("circles", "hp"),
  circles: fc.array(fc.constantFrom("0", "0", "M", "A", "B"), { minLength: 1, maxLength: 12 }),
  die: fc.constantFrom(4, 6, 8, 10, 12),
  maxHp: fc.integer({ min: 1, max: 80 }),
  margin: fc.constantFrom(0, 10),
});
const factors = fc.constantFrom(0, 0.5, 1, 2);
const events = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.record({ amount: fc.integer({ min: -15, max: 15 }) }) },
    { weight: 1, arbitrary: fc.record({ pick: fc.nat(), factor: factors }) },
  ),
  { minLength: 100, maxLength: 160 },
);

/** The rules one point at a time, over every blow that there ever was. */
function model({ counts, circles, die, maxHp, margin }, history) {
  const full = counts === "hp" ? maxHp : 2 * circles.length;
  const slashes = (lost) => Math.floor((2 * circles.length * lost) / full);
  const ready = new Set();
  let lost = 0;
  for (const { amount, factor } of history) {
    let cost = Math.floor(Math.abs(amount) * factor);
    if (counts === "circles") {
      let points = cost;
      for (cost = 0; points >= die - 1; points -= die - 1) cost += 2;
      if (points > 1) cost++;
    }
    const before = lost;
    for (; cost > 0; cost--)
      if (amount < 0 && lost > 0) lost--;
      else if (amount > 0 && lost < full + (counts === "hp" ? margin : 0)) lost++;
    circles.forEach((letter, index) => {
      if (letter !== "0" && lost < full && slashes(before) <= 2 * index && slashes(lost) > 2 * index) ready.add(index);
      if (slashes(lost) <= 2 * index) ready.delete(index);
    });
  }
  return { value: full - lost, ready: [...ready].map((index) => circles[index]).sort() };
}

/** Plays the events, and calls `check` after each. A ruling that is refused leaves the history alone. */
function play(body, list, check) {
  const history = [];
  let wounds = UNHURT;
  for (const { amount, pick, factor } of list) {
    if (amount === undefined && history.length === 0) continue;
    const index = amount === undefined ? pick % history.length : history.length;
    const dealt = amount === undefined ? { ...history[index], factor } : blow(amount, { time: index + 1 });
    const incoming = { [`b${index}`]: dealt };
    const recorded = recordBlows(body, wounds, incoming);
    if (recorded.refused.length === 0) history[index] = dealt;
    else expect(history.length - index).toBeGreaterThan(30);
    wounds = recorded.wounds;
    check({ wounds, history, incoming });
  }
  return wounds;
}

const LONG = { ...SEEDED, numRuns: 40 };

test("a replay stays within bounds and agrees with a simple model, across folding", () => {
  fc.assert(
    fc.property(bodies, events, (body, list) => {
      const last = play(body, list, ({ wounds, history }) => {
        const { value, max, marked, ready } = replay(body, wounds);
        expect({ value, ready: [...ready].sort() }).toEqual(model(body, history));
        expect(value <= max && value >= -body.margin && marked >= 0 && marked <= 2 * body.circles.length).toBe(true);
        expect(Object.keys(wounds.blows).length).toBeLessThanOrEqual(61);
      });
      expect(last.horizon).toBeGreaterThan(0);
    }),
    LONG,
  );
});

test("recording a blow twice changes nothing", () => {
  fc.assert(
    fc.property(bodies, events, (body, list) => {
      play(body, list, ({ wounds, incoming }) => {
        const again = recordBlows(body, wounds, incoming);
        expect(again.wounds).toBe(wounds);
        expect([...again.changed, ...again.forgotten]).toEqual([]);
      });
    }),
    LONG,
  );
});

test("two clients fold alike though one has seen a blow more, and one that may not fold keeps every blow", () => {
  const body = onPoints(200);
  const full = struck(body, ...Array(61).fill(1));
  const longer = recordBlows(body, full, { typed: blow(1) }, false).wounds;
  expect(Object.keys(longer.blows)).toHaveLength(62);
  const [one, other] = [full, longer].map((wounds) => recordBlows(body, wounds, { next: blow(1, { time: 99 }) }));
  expect(one.forgotten).toHaveLength(31);
  expect([other.forgotten, other.wounds.baseline]).toEqual([one.forgotten, one.wounds.baseline]);
});

const amounts = fc.array(fc.integer({ min: -15, max: 15 }), { maxLength: 8 });

test("an edit writes nothing, so a blow that is struck and undone between it and its opposite changes nothing", () => {
  fc.assert(
    fc.property(bodies, bodies, amounts, fc.integer({ min: 1, max: 15 }), (body, other, dealt, amount) => {
      const edited = { ...other, margin: body.margin };
      const wounds = struck(body, ...dealt);
      const between = recordBlows(edited, wounds, { between: blow(amount) }).wounds;
      const undone = recordBlows(body, between, { between: blow(amount, { factor: 0 }) }).wounds;
      expect({ ...replay(body, undone), steps: {} }).toEqual({ ...replay(body, wounds), steps: {} });
    }),
    SEEDED,
  );
});

test("a new track, or a switch of what is counted, never triggers, defeats or revives; a switch keeps every slash", () => {
  fc.assert(
    fc.property(bodies, bodies, amounts, (body, { circles }, dealt) => {
      const wounds = struck(body, ...dealt);
      const before = replay(body, wounds);
      const switched = replay({ ...body, counts: body.counts === "hp" ? "circles" : "hp" }, wounds);
      const redrawn = replay({ ...body, circles }, wounds);
      expect(switched).toMatchObject({ marked: before.marked, condition: before.condition, ready: before.ready });
      expect(redrawn.condition).toBe(before.condition);
      expect(before.triggers).toEqual(expect.arrayContaining([...redrawn.triggers]));
    }),
    SEEDED,
  );
});

test("markTrack and the replay trigger the same letters", () => {
  fc.assert(
    fc.property(bodies, fc.array(fc.integer({ min: 1, max: 15 }), { maxLength: 8 }), (drawn, dealt) => {
      const body = { ...drawn, counts: "circles" };
      const { steps } = replay(body, struck(body, ...dealt));
      let track = { circles: body.circles, marked: 0 };
      for (const [index, amount] of dealt.entries()) {
        const marking = markTrack(track, amount, body.die);
        expect(steps[`b${index + 1}`].triggered).toEqual(marking.triggered);
        track = marking.track;
      }
    }),
    SEEDED,
  );
});
