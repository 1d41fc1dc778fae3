import { recordBlows } from "../../src/rules/damage/wound-record.js";

export const UNHURT = {
  baseline: { lost: 0, order: 0, body: null, reached: null, ready: "" },
  horizon: 0,
  blows: {},
  used: {},
};

export const onCircles = (track, more) => ({
  counts: "circles",
  circles: [...track],
  die: 8,
  maxHp: 10,
  margin: 0,
  ...more,
});
export const onPoints = (maxHp, track = "00", more = {}) => onCircles(track, { counts: "hp", maxHp, ...more });

export const blow = (amount, more) => ({
  amount,
  unit: "points",
  factor: 1,
  time: 0,
  status: "",
  isCure: false,
  ...more,
});

/** The record after these amounts, one at a time. Their ids are b1, b2 and so on, and their times 1, 2 and so on. */
export const struck = (body, ...amounts) =>
  amounts.reduce(
    (wounds, amount, index) =>
      recordBlows(body, wounds, { [`b${index + 1}`]: blow(amount, { time: index + 1 }) }).wounds,
    UNHURT,
  );
