import fc from "fast-check";
import { expect, test } from "vitest";
import { PLAIN } from "../../src/rules/combat/conditions.js";
import { NO_EFFECT, resolveAtTargets } from "../../src/rules/combat/effect.js";
import { landingOf } from "../../src/rules/combat/result.js";
import { resolve, resolveWithFaces } from "../../src/rules/combat/rolling.js";
import { attackRateOf, chanceToHit, resolveStrike } from "../../src/rules/combat/strike.js";
import { amountFor, parseLength, parseModifierAmount, rollTerms } from "../../src/rules/effects/amounts.js";
import { drainedClasses, drainedRank } from "../../src/rules/effects/drain.js";
import { NO_LIMITS, held, scoresWith, termsFor } from "../../src/rules/effects/modifiers.js";
import { bled, regained } from "../../src/rules/effects/upkeep.js";
import { moraleTriggers } from "../../src/rules/combat/morale.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { recordBlows } from "../../src/rules/damage/wound-record.js";
import { replay } from "../../src/rules/damage/wounds.js";
import { UNHURT, blow, onCircles, onPoints } from "./bodies.js";
import { RULES, caster, combatant, weapon } from "./combatants.js";
import { SEEDED, refusal } from "./refusal.js";

const gives = (name, figure, amount, limits) => held([{ ...NO_LIMITS, ...limits, figure, amount }], name, { level: 6 });

test.each([
  ["+1", 1],
  ["−2", -2],
  ["1 per level", 6],
  ["1 / 4 levels", 1],
  ["1 per 3.5 CON", 4],
  ["dex 9: -15%, 13: 0, 17: 5", -15],
  ["7: 2", undefined],
])("the amount %s, at level 6 with 14 constitution and 10 dexterity, is %s", (text, value) => {
  expect(amountFor(parseModifierAmount(text), { level: 6, con: 14, dex: 10 })).toBe(value);
});

test.each([
  ["6", 6],
  ["1 Turn", 10],
  ["1d4+1 turns", 40],
  ["4 rounds + 1 per level", 10],
  ["1 turn + 1 round/level", 16],
  ["1 hour per 4 levels", 120],
])("the length %s, at level 6 with every die a 3, is %i rounds", (text, rounds) => {
  expect(resolve(rollTerms(parseLength(text), 6), () => 3)).toBe(rounds);
});

test("a length or an amount that cannot be read is refused", () => {
  expect([refusal(() => parseLength("a while")), refusal(() => parseModifierAmount("lots"))]).toEqual([
    "badLength",
    "badModifier",
  ]);
});

test("modifiers of one name do not add up, others do, and each keeps to its limits", () => {
  const all = [
    ...gives("Bless", "toHit", "1"),
    ...gives("Bless (cleric)", "toHit", "2"),
    ...gives("Prayer", "toHit", "1"),
    ...gives("Slayer", "toHit", "3", { kind: "giant", range: "melee" }),
  ];
  const values = (occasion) => termsFor(all, "toHit", occasion).map(({ value }) => value);
  expect(values({ range: "missile", kinds: ["giant"] })).toEqual([2, 1]);
  expect(values({ range: "melee", kinds: ["giant"] })).toEqual([2, 1, 3]);
});

test("a score takes the best figure to start from, or its own with what is added", () => {
  const scores = { str: 12, int: 10, wis: 10, dex: 17, con: 10, cha: 10, percentile: 0 };
  const all = [
    ...gives("Gauntlets", "scoreBase", "18.5", { subject: "str" }),
    ...gives("Curse", "score", "-4", { subject: "dex" }),
  ];
  expect(scoresWith(scores, all)).toEqual({ ...scores, str: 18, percentile: 50, dex: 13 });
});

const guarded = (statuses) => combatant("F1", { statuses, guard: { shield: -1, dexterity: -2, protection: 0 } });

test.each([
  ["nothing", [], {}, 25],
  ["the rear, with no shield or dexterity", [], { rear: true }, 50],
  ["a backstab, in place of the rear", [], { rear: true, backstab: true }, 60],
  ["a prone target", ["prone"], {}, 60],
  ["a blind target", ["blind"], {}, 45],
  ["an invisible target", ["invisible"], {}, 5],
  ["a charge, and a quarter of cover", [], { charge: true, cover: 1 }, 25],
  ["a held target", ["held"], {}, 100],
])("the chance to hit AC 4 with %s", (_, statuses, situation, chance) => {
  const strike = {
    attacker: combatant("F1"),
    weapon: weapon(),
    target: guarded(statuses),
    situation: { ...PLAIN, ...situation },
  };
  expect(chanceToHit(strike, RULES)).toBe(chance);
});

test("a backstab multiplies the weapon's dice, and not its plus", () => {
  const stab = (thiefLevel) => {
    const strike = {
      attacker: combatant("T5", { thiefLevel }),
      weapon: weapon({ plus: 1 }),
      target: guarded([]),
      situation: { ...PLAIN, backstab: true },
    };
    return resolveWithFaces(resolveStrike(strike, RULES), [20, 5]).damage.total;
  };
  expect([4, 5, 9].map(stab)).toEqual([11, 16, 21]);
});

test("haste doubles attacks and slow halves them", () => {
  const rate = (statuses) => attackRateOf({ attacker: combatant("F7", { statuses }), weapon: weapon() }, 1.5, RULES);
  expect([["hasted"], ["slowed"], ["hasted", "slowed"]].map(rate)).toEqual([3, 0.75, 1.5]);
});

const cast = (effect, level, combatants, die) =>
  resolve(
    resolveAtTargets(
      { ...NO_EFFECT, ...effect },
      caster(level),
      combatants.map((one) => ({ combatant: one, savesAtOnce: true })),
      RULES,
    ),
    () => die,
  );

test("an effect of so many hit dice takes the weakest first", () => {
  const results = cast(
    { status: "sleep", takes: "5 hit dice up to 4" },
    1,
    ["3", "9", "1", "2"].map((rank) => combatant(rank)),
  );
  expect(results.map(({ passed }) => passed)).toEqual(["spent", "strong", "", ""]);
});

test("darts are divided among the targets", () => {
  const results = cast({ damage: "1d4+1", perLevels: 2, divided: true }, 5, [combatant("1"), combatant("1")], 2);
  expect(results.map(({ damage }) => damage.total)).toEqual([6, 3]);
});

test("turning destroys the weak, rolls for the middling, and leaves the strong and the living", () => {
  const targets = [1, 6, 13, 0].map((undeadType) => combatant("2", { undeadType }));
  const turn = (die) =>
    cast({ turns: true, status: "turned" }, 6, targets, die).map(({ passed, status }) => passed || status);
  expect([turn(7), turn(6)]).toEqual([
    ["dead", "turned", "strong", "kind"],
    ["dead", "unturned", "strong", "kind"],
  ]);
});

test("a trap that must hit does nothing on a miss", () => {
  const dart = (die) => cast({ attack: true, attacksAs: "4", damage: "1" }, 1, [combatant("F1")], die)[0];
  expect([dart(1), dart(20)]).toMatchObject([
    { passed: "missed", damage: null },
    { touch: { success: true }, damage: { total: 1 } },
  ]);
});

test("a drain takes from the highest class, and the last level kills", () => {
  const classes = parseRank("F3/T4").classes;
  expect(drainedClasses(classes, 3).map(({ level }) => level)).toEqual([2, 2]);
  expect([drainedClasses(classes, 6), drainedRank(parseRank("2+1"), 2)]).toEqual([undefined, undefined]);
  expect(drainedRank(parseRank("2+1"), 1)).toEqual(parseRank("1+1"));
});

const after = (body, wounds, id, one) => recordBlows(body, wounds, { [id]: one }).wounds;

test("regeneration comes to the same, whether the rounds are taken one at a time or together", () => {
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 0, max: 4 }),
      fc.integer({ min: 1, max: 80 }),
      (isCircles, rate, delay, rounds) => {
        const body = isCircles ? onCircles("0".repeat(40)) : onPoints(300);
        const hurt = after(body, UNHURT, "a", blow(250, { clock: 600 }));
        const due = (wounds, round) => regained({ rate, delay }, body, replay(body, wounds), 600 + 60 * round);
        let wounds = hurt;
        for (let round = 1; round <= rounds; round++) {
          const healed = blow(-due(wounds, round), {
            unit: isCircles ? "slashes" : "points",
            cause: "upkeep",
            clock: 600 + 60 * round,
          });
          if (healed.amount) wounds = after(body, wounds, `r${round}`, healed);
        }
        expect(replay(body, hurt).lost - replay(body, wounds).lost).toBe(due(hurt, rounds));
      },
    ),
    SEEDED,
  );
});

test("on a d8, three points a round clear six slashes in seven rounds, and fire is never restored", () => {
  const body = onCircles("000000", { regeneration: { except: ["fire"], rises: true } });
  const cut = after(body, UNHURT, "a", blow(8, { unit: "slashes" }));
  const burnt = after(body, cut, "b", blow(3, { unit: "slashes", type: "fire" }));
  const due = (wounds, rounds) => regained({ rate: 3, delay: 0 }, body, replay(body, wounds), 60 * rounds);
  expect([due(cut, 1), due(cut, 7), due(burnt, 99)]).toEqual([0, 6, 8]);
});

test("a character bleeds from its fall until it is aided, and again when it is next hurt", () => {
  const body = onPoints(5, "0", { margin: 10 });
  const down = after(body, UNHURT, "a", blow(7, { clock: 60 }));
  const aided = after(body, down, "b", blow(0, { cause: "aid", clock: 60 }));
  const again = after(body, aided, "c", blow(1, { clock: 180 }));
  expect([down, aided, again].map((wounds) => bled(body, replay(body, wounds), 0, 240))).toEqual([3, 0, 1]);
  expect(bled(body, replay(body, down), 0, 6000)).toBe(8);
});

test("rounds in which only burns were left are not saved up for the next wound", () => {
  const body = onPoints(40, "00", { regeneration: { except: ["fire"], rises: true } });
  const burnt = after(body, UNHURT, "a", blow(5, { type: "fire" }));
  const cut = after(body, burnt, "b", blow(20, { clock: 600 }));
  expect(regained({ rate: 3, delay: 0 }, body, replay(body, cut), 660)).toBe(3);
});

test("upkeep that is ahead of the clock does not come again, unless the date has been put back", () => {
  const body = onPoints(40);
  const kept = after(body, after(body, UNHURT, "a", blow(30)), "b", blow(-9, { cause: "upkeep", clock: 180 }));
  const due = (wounds, now) => regained({ rate: 3, delay: 0 }, body, replay(body, wounds), now);
  expect([120, 180, 240].map((now) => due(kept, now))).toEqual([0, 0, 3]);
  expect(due(after(body, kept, "c", blow(-1, { cause: "upkeep", clock: 999_999 })), 60)).toBe(3);
});

test("one who is stood up by a higher maximum, and falls again, bleeds from the second fall", () => {
  const down = after(onPoints(5, "00", { margin: 10 }), UNHURT, "a", blow(5));
  const body = onPoints(9, "00", { margin: 10 });
  expect(bled(body, replay(body, after(body, down, "b", blow(4, { clock: 300 }))), 0, 360)).toBe(1);
});

test("a leader's fall calls for morale", () => {
  const side = [{ state: "slain", leader: true }, { state: "standing" }, { state: "standing" }];
  expect(moraleTriggers(side.map((one) => ({ ...one, joined: "fit" })))).toEqual(["first", "leader"]);
});

test("a spell for persons passes over a dragon, and asks the GM about a monster of no known kind", () => {
  const targets = [{ kinds: ["person"] }, { kinds: ["dragon"] }, { isUnknown: true }].map((more) =>
    combatant("2", more),
  );
  const results = cast({ kinds: ["person"], status: "held" }, 1, targets);
  expect(results.map((result) => result.passed || landingOf(result)?.status)).toEqual(["held", "kind", undefined]);
});
