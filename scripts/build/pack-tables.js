/**
 * Turns an entry of a RollTable pack into a whole document. It has a `name`, a `description` as prose, and `rows`. Each
 * row is `[faces, number, creature]`: how many faces of the table's die it takes, the dice for how many come, and a
 * name in the bestiary.
 */
import { proseHtml } from "./pack-prose.js";

export function expandTable({ name, id = name, description = "", rows }, scope, { bestiary, idOf, stamp }) {
  if (!name || !rows) throw new Error("It needs a name and rows.");
  const table = idOf(scope, id);
  let covered = 0;
  const results = rows.map(([faces, number, creature]) => {
    const entry = bestiary.find((one) => one.name === creature);
    if (!entry) throw new Error(`The bestiary has no "${creature}".`);
    const _id = idOf(table, creature);
    const range = [covered + 1, covered + faces];
    covered += faces;
    return {
      _id,
      _key: `!tables.results!${table}.${_id}`,
      type: "document",
      // Apart, so that a translation of the name cannot lose the number.
      name: creature,
      description: proseHtml(String(number)),
      img: `systems/five-percent/icons/foe/${entry.icon}.svg`,
      documentUuid: `Compendium.five-percent.bestiary.Actor.${idOf("bestiary", entry.id ?? entry.name)}`,
      weight: faces,
      range,
      ...stamp(),
    };
  });
  return {
    _id: table,
    _key: `!tables!${table}`,
    name,
    img: results[0].img,
    description: proseHtml(description),
    formula: `1d${covered}`,
    // A locked compendium cannot record what has been drawn.
    replacement: true,
    results,
    ...stamp(),
  };
}
