// Fields and behaviour that characters and monsters share.
import { DAMAGE_TYPES, WEAPON_GRADES } from "../../rules/damage/defences.js";
import { UNDEAD_TYPES } from "../../rules/effects/turning.js";
import { DEFAULT_MORALE } from "../../rules/combat/morale.js";
import { newTrack, parseTrack } from "../../rules/damage/track.js";
import type { Rank } from "../../rules/types.js";
import { kindsField } from "../effects/fields.js";
import {
  choiceField,
  schemaField,
  htmlField,
  recordField,
  arrayField,
  nullableNumberField,
  parsedField,
  stringField,
  integerField,
  booleanField,
} from "../fields.js";
import { formatField } from "../format.js";
import { woundsField } from "./wounds.js";

export const MAX_HIT_POINTS = 9999;

export const creatureFields = () => ({
  format: formatField(),
  /** Seen by anyone who may see the actor at all. */
  description: htmlField(),
  notes: htmlField(),
  alignment: stringField(),
  movement: stringField(),
  morale: integerField(DEFAULT_MORALE, { min: 2, max: 12 }),
  /** Blank for one plain circle a level. */
  track: parsedField(parseTrack),
  /** What each letter of the track is bound to: `item:<id>`, `status:<id>`, `effect:<item id>`, or blank for just its note. */
  tactics: recordField(
    schemaField({ action: stringField(), note: stringField(), penalty: integerField(0, { min: 0, max: 10 }) }),
  ),
  wounds: woundsField(),
  defences: schemaField({
    magicResistance: integerField(0, { min: 0, max: 100 }),
    hitOnlyBy: choiceField(WEAPON_GRADES),
    immune: arrayField(choiceField(DAMAGE_TYPES)),
    resistant: arrayField(choiceField(DAMAGE_TYPES)),
    vulnerable: arrayField(choiceField(DAMAGE_TYPES)),
  }),
  kinds: kindsField(),
  /** Its row of the turning table. At 0, the undead go by their hit dice. */
  undeadType: integerField(0, { min: 0, max: UNDEAD_TYPES }),
  regeneration: schemaField({
    /** Points a round, starting so many rounds after the first wound. */
    rate: integerField(0, { min: 0, max: 100 }),
    delay: integerField(0, { min: 0, max: 100 }),
    /** The damage that it never restores. */
    except: arrayField(choiceField(DAMAGE_TYPES)),
    /** It is only down while any of its damage can be restored. */
    rises: booleanField(),
  }),
  /** Its fall calls for its side's morale. */
  leader: booleanField(),
  /** What prices it as a foe, beyond its figures. */
  worth: schemaField({
    abilities: arrayField(schemaField({ id: stringField(), modifier: nullableNumberField() })),
    custom: arrayField(
      schemaField({
        name: stringField(),
        special: integerField(),
        exceptional: integerField(),
        modifier: integerField(),
      }),
    ),
    ignored: arrayField(stringField()),
    override: nullableNumberField({ min: 0, max: 1_000_000 }),
    challengeLevel: nullableNumberField({ min: 0 }),
  }),
});

export const circlesOf = (track: string, rank: Rank): readonly string[] =>
  (track ? parseTrack(track) : newTrack(rank)).circles;

/** Stored data as an update will leave it. Foundry has not typed the update, so the result is cast. */
export function afterUpdate<T extends object>(source: T, changes: { system?: unknown }): T {
  const update = typeof changes.system === "object" && changes.system ? changes.system : {};
  return foundry.utils.mergeObject(source, update, { inplace: false }) as T;
}
