import { describe, expect, test } from "vitest";
import { layOutTrack } from "../../src/apps/token/layout.js";
import { click } from "./support/act.js";
import { fighter, hero, monster } from "./support/cast.js";
import { coloursAt, drawingDuring, shownOn } from "./support/drawing.js";
import { inflict, setSetting, wound } from "./support/macros.js";
import { lastCard, token } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { place } from "./support/stage.js";
import { reload, run, settle } from "./support/table.js";

const LONG = "00B00 0M000 B0000 000M0 00B00 00000 0M000 B000M";
const MODES = { never: 0, controlled: 10, ownerHover: 20, owner: 40, everyone: 50 };

const foe = (name, track, look = {}) => monster(name, { counts: "circles", track, tokens: [look] });
const editToken = (gm, name, changes) =>
  run(gm, async ([name, changes]) => void (await canvas.scene.tokens.getName(name).update(changes)), [name, changes]);
const editActor = (gm, name, changes) =>
  run(gm, async ([name, changes]) => void (await window.of(name).update(changes)), [name, changes]);
const textures = (page) => page.evaluate(() => Object.keys(PIXI.utils.BaseTextureCache).length);

/** The colours at a place in each circle, which is given in diameters from its centre. */
function inCircles(page, name, count, squares, [right, down], zoom) {
  const side = 100 * squares;
  const { width, height, diameter, centres } = layOutTrack(count, { width: side, height: side, square: 100 });
  const place = ({ x, y }) => [(side - width) / 2 + x + right * diameter, side - height + y + down * diameter];
  return coloursAt(page, name, centres.map(place), zoom);
}
const FACE = [0, 0.38];
const RING = [0, -0.46];
const where = (colours, wanted) => colours.flatMap((colour, index) => (colour === wanted ? [index] : []));
/** Where each slash crosses a circle's edge, in degrees. Circles lean, so it is looked for to either side too. */
const FIRST_SLASH = [125, 130, 135];
const SECOND_SLASH = [221, 226, 231];
const onEdge = (degrees) => [Math.cos, Math.sin].map((part) => 0.55 * part((degrees * Math.PI) / 180));
const upTo = (count) => [...Array(count).keys()];

describe.each([13, 14])("as v%i", async (generation) => {
  const { table, gm, player } = await seatUsers(["gm", "player"], { generation });

  // prettier-ignore
  test.each([
    { squares: 0.5, track: "0MAM",        damage: 10, slashes: 3,  lit: [1],        zoom: 8 },
    { squares: 4,   track: "B00B0 0MB00", damage: 45, slashes: 13, lit: [0, 3, 6],  zoom: 2 },
    { squares: 1,   track: LONG,          damage: 80, slashes: 23, lit: [2, 6, 10], zoom: 10 },
  ])("the picture of $track on $squares squares", async ({ squares, track, damage, slashes, lit, zoom }) => {
    await place(gm, foe("Foe", track, { width: squares, height: squares }));
    await wound(gm, ["Foe"], damage);
    const count = track.replaceAll(" ", "").length;
    const look = (spot) => inCircles(gm, "Foe", count, squares, spot, zoom);
    const slashed = async (angles) => {
      const seen = await Promise.all(angles.map(onEdge).map(look));
      return upTo(count).filter((index) => seen.some((colours) => colours[index] === "slash"));
    };
    const touched = Math.ceil(slashes / 2);

    expect(await slashed(FIRST_SLASH)).toEqual(upTo(touched));
    expect(await slashed(SECOND_SLASH)).toEqual(upTo(Math.floor(slashes / 2)));
    expect(where(await look(FACE), "lit")).toEqual(lit);
    expect(new Set((await look(FACE)).slice(touched))).toEqual(new Set(["field"]));
    expect(new Set((await look(RING)).slice(touched))).toEqual(new Set(["ink"]));
    expect(await coloursAt(gm, "Foe", [[50 * squares, 20 * squares]], zoom)).toEqual(["clear"]);
    const repeated = { 0.5: "M", 4: "", 1: "BM" }[squares];
    expect(await shownOn(gm, "Foe")).toBe(`drawn:${track.replace(/[0 ]/g, "")}${repeated}`);
  });

  test("a blow, a used letter and an edit each redraw one token, and only a blow floats", async () => {
    await place(gm, fighter(), monster("Ogre", { counts: "circles", track: "0M00", count: 2 }));
    const during = (act) => drawingDuring([gm, player], act);
    const quiet = { redrawn: [], floated: [] };

    const [blow, unseen] = await during(() => wound(gm, ["Ogre 1"], 10));
    expect([blow, unseen.floated]).toEqual([{ redrawn: ["Ogre 1"], floated: ["/// M"] }, []]);
    expect(where(await inCircles(gm, "Ogre 1", 4, 1, FACE), "lit")).toEqual([1]);

    const used = await during(() => editActor(gm, "Ogre 1", { "system.wounds.used": { M1: 99 } }));
    expect(used).toEqual([{ redrawn: ["Ogre 1"], floated: [] }, quiet]);
    expect(where(await inCircles(gm, "Ogre 1", 4, 1, FACE), "lit")).toEqual([]);

    const [longer] = await during(() => editActor(gm, "Ogre 1", { "system.track": "0M0000" }));
    expect(longer).toEqual({ redrawn: ["Ogre 1"], floated: [] });
    expect(await during(() => editActor(gm, "Ogre 2", { "system.armorClass": 3 }))).toEqual([quiet, quiet]);

    const hit = { redrawn: ["Fighter"], floated: ["−3"] };
    expect(await during(() => inflict(gm, { damage: "3" }, ["Fighter"]))).toEqual([hit, hit]);
    expect(await inCircles(player, "Fighter", 1, 1, [0, 0.3])).toEqual(["stain"]);
    const undo = () => click(lastCard(gm).locator("[data-card=undo]").first());
    const [, undone] = await during(undo);
    expect(undone.floated).toEqual(["+3"]);

    await reload(player);
    expect(await player.locator(".scrolling-text").count()).toBe(0);
    expect(await shownOn(player, "Ogre 1")).toBe("nothing");
  });

  test("a player sees the party's tracks, and of a foe only a word, if that is allowed", async () => {
    const everyone = { displayBars: MODES.everyone };
    await place(
      gm,
      fighter({ track: "0K" }),
      hero("Friend", { owner: "player2", track: "0F" }),
      foe("Mule", "0Q", { ...everyone, disposition: 1 }),
      foe("Ogre", "000Q"),
      foe("Troll", "000Q", everyone),
    );
    const names = ["Fighter", "Friend", "Mule", "Ogre", "Troll"];
    const shown = () => Promise.all(names.map((name) => shownOn(player, name)));
    await wound(gm, ["Ogre", "Troll"], 3);
    expect(await shown()).toEqual(["drawn:K", "drawn:F", "bar", "nothing", "nothing"]);
    expect(await token(player, "Troll").getAttribute("aria-label")).toBe("Troll");

    const [allowed] = await drawingDuring([player], () => setSetting(gm, "foeWounds", "words"));
    expect(allowed).toEqual({ redrawn: ["Ogre", "Troll"], floated: [] });
    expect(await shown()).toEqual(["drawn:K", "drawn:F", "bar", "drawn:hurt", "drawn:hurt"]);
    const floats = async (points) => (await drawingDuring([player], () => wound(gm, ["Ogre"], points)))[0].floated;
    expect([await floats(3), await floats(14)]).toEqual([[], ["staggering"]]);

    const veils = [{ displayBars: MODES.never }, { displayBars: MODES.controlled }, { disposition: -2 }];
    for (const veil of [...veils, { bar1: { attribute: null } }, { displayBars: MODES.ownerHover }]) {
      await editToken(gm, "Ogre", { displayBars: MODES.owner, disposition: -1, bar1: { attribute: "health" } });
      expect(await shownOn(player, "Ogre")).toBe("drawn:staggering");
      await editToken(gm, "Ogre", veil);
      expect(await shownOn(player, "Ogre")).toBe("nothing");
    }
    await token(player, "Ogre").hover();
    await settle();
    expect(await shownOn(player, "Ogre")).toBe("drawn:staggering");
    await player.mouse.move(0, 0);

    await editToken(gm, "Ogre", { hidden: true });
    expect(await floats(99)).toEqual([]);
    await run(gm, async () => void (await game.actors.getName("Troll").update({ ownership: { default: 2 } })));
    expect(await shownOn(player, "Troll")).toBe("drawn:Q");
  });

  test("Foundry's bar comes back for the setting or another figure, and nothing is left behind", async () => {
    const before = await textures(gm);
    await place(gm, foe("Ogre", "0ABC"), fighter({ track: "K", hp: 10 }));
    const letters = () => gm.evaluateHandle(() => canvas.scene.tokens.getName("Ogre").object.bars.bar1.children[0]);
    const first = await letters();
    await run(gm, () => canvas.tokens.placeables.forEach((token) => token.renderFlags.set({ refreshBars: true })));
    expect(await first.evaluate(({ destroyed }) => destroyed)).toBe(false);
    for (const points of [7, 7, -14]) await wound(gm, ["Ogre"], points);
    expect(await first.evaluate(({ destroyed }) => destroyed)).toBe(true);
    expect(await textures(gm)).toBe(before + 4);

    await setSetting(gm, "tokenTrack", false);
    expect([await shownOn(gm, "Ogre"), await textures(gm)]).toEqual(["bar", before]);
    expect((await drawingDuring([gm], () => wound(gm, ["Ogre"], 3)))[0].floated).toEqual([]);
    await setSetting(gm, "tokenTrack", true);
    expect(await coloursAt(gm, "Ogre", [[50, 96]])).not.toEqual(["green"]);

    await editToken(gm, "Ogre", { displayBars: MODES.never });
    expect(await shownOn(gm, "Ogre")).toBe("nothing");
    await run(gm, () => {
      window.of("Fighter").system.torches = { value: 2, max: 3 };
      return canvas.scene.tokens
        .getName("Fighter")
        .update({ bar1: { attribute: "torches" } })
        .then(Boolean);
    });
    expect(await shownOn(gm, "Fighter")).toBe("bar");
    await run(gm, () => canvas.scene.deleteEmbeddedDocuments("Token", [], { deleteAll: true }).then(Boolean));
    expect(await textures(gm)).toBe(before);
  });

  test("a track that cannot be drawn gives way to Foundry's bar, and is reported once", async () => {
    await run(gm, () => {
      PIXI.Text = class {
        constructor() {
          throw new Error("No more textures.");
        }
      };
    });
    await place(gm, foe("Ogre", "0M00"), foe("Troll", "00M0"), foe("Orc", "0"));
    await wound(gm, ["Ogre"], 7);
    expect(await Promise.all(["Ogre", "Troll", "Orc"].map((name) => shownOn(gm, name)))).toEqual([
      "bar",
      "bar",
      "drawn:",
    ]);
    expect(
      await coloursAt(gm, "Ogre", [
        [70, 96],
        [80, 96],
        [50, 85],
      ]),
    ).toEqual(["green", "ink", "clear"]);
    expect(table.errors.splice(0)).toEqual([expect.stringContaining("No more textures.")]);
    await reload(gm);
  });

  test("Health Estimate and Bar Brawl read true figures, and draw in our place", async () => {
    await setSetting(gm, "foeWounds", "words");
    await run(player, () => void game.modules.set("healthEstimate", { id: "healthEstimate", active: true }));
    await run(gm, () => {
      CONFIG.Token.objectClass.prototype.drawBars = function () {
        this.bars.removeChildren();
        const { value, max } = this.document.getBarAttribute(null, { alternative: "health" });
        this.bars
          .addChild(new PIXI.Graphics())
          .beginFill(0)
          .drawRect(0, 0, (this.w * value) / max, 8);
      };
    });
    await place(gm, foe("Ogre", "0M00"), fighter());
    await wound(gm, ["Ogre", "Fighter"], 7);

    const fractions = await player.evaluate(() =>
      canvas.tokens.placeables.map((token) => {
        const { value, max } = foundry.utils.getProperty(token.actor, `system.${game.system.primaryTokenAttribute}`);
        return value / max;
      }),
    );
    expect(fractions).toEqual([0.75, 0.3]);
    expect([await shownOn(player, "Ogre"), await shownOn(player, "Fighter")]).toEqual(["nothing", "drawn:"]);
    expect(await shownOn(gm, "Ogre")).toBe("bar");
    expect(
      await coloursAt(gm, "Ogre", [
        [74, 4],
        [76, 4],
        [50, 90],
      ]),
    ).toEqual(["ink", "clear", "clear"]);
    await Promise.all([gm, player].map(reload));
  });
});
