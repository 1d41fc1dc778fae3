import type party from "../../lang/en/party.json";
import type clock from "../../lang/en/clock.json";
import type delve from "../../lang/en/delve.json";
import type gear from "../../lang/en/gear.json";
import type effects from "../../lang/en/effects.json";
import type experience from "../../lang/en/experience.json";
import type forecast from "../../lang/en/forecast.json";
import type map from "../../lang/en/map.json";
import type monsters from "../../lang/en/monsters.json";
import type paste from "../../lang/en/paste.json";
import type plan from "../../lang/en/plan.json";
import type refusals from "../../lang/en/refusals.json";
import type settings from "../../lang/en/settings.json";
import type table from "../../lang/en/table.json";
import type token from "../../lang/en/token.json";
import type unidentified from "../../lang/en/unidentified.json";
import { RulesError } from "../rules/error.js";

type Values = Readonly<Record<string, string | number>>;
type Strings = (typeof effects &
  typeof experience &
  typeof forecast &
  typeof plan &
  typeof party &
  typeof clock &
  typeof delve &
  typeof gear &
  typeof map &
  typeof monsters &
  typeof paste &
  typeof refusals &
  typeof settings &
  typeof token &
  typeof unidentified &
  typeof table)["FP"];

/** The dotted path to each string, or to each group of plural forms such as `{ "one": …, "other": … }`. */
type Paths<Group, Wanted extends "string" | "plural"> = {
  [Name in keyof Group & string]: Group[Name] extends string
    ? Wanted extends "string"
      ? Name
      : never
    : keyof Group[Name] extends Intl.LDMLPluralRule
      ? Wanted extends "plural"
        ? Name
        : never
      : `${Name}.${Paths<Group[Name], Wanted>}`;
}[keyof Group & string];

export type TextKey = Paths<Strings, "string">;
export type PluralKey = Paths<Strings, "plural">;

type After<Key, Prefix extends string> = Key extends `${Prefix}.${infer Name}` ? Name : never;
/** The names that may follow a prefix: `KeysUnder<"Size">` is `"small" | "medium" | "large"`. */
export type KeysUnder<Prefix extends string> = After<TextKey, Prefix>;

const isTextKey = (key: string): key is TextKey => game.i18n.has(`FP.${key}`);

/** A language may have fewer forms than its rules name, or one string for every count. */
function pluralForm(key: string, count: number): string {
  const form = new Intl.PluralRules(game.i18n.lang).select(count);
  return [key, `${key}.${form}`].find(isTextKey) ?? `${key}.other`;
}

/** A fraction takes the language's decimal mark. */
const filling = (value: string | number): string =>
  typeof value === "number" && !Number.isInteger(value)
    ? value.toLocaleString(game.i18n.lang, { useGrouping: false, maximumFractionDigits: 6 })
    : String(value);

/** The string `FP.<key>` of the language file. Where it has plural forms, `count` chooses among them. */
export function t(key: TextKey, values?: Values): string;
export function t(key: TextKey | PluralKey, values: Values & { readonly count: number }): string;
export function t(key: string, values?: Values): string {
  if (!values) return game.i18n.localize(`FP.${key}`);
  const path = typeof values.count === "number" ? pluralForm(key, values.count) : key;
  const texts = Object.entries(values).map(([name, value]) => [name, filling(value)] as const);
  return game.i18n.format(`FP.${path}`, Object.fromEntries(texts));
}

export const formatNumber = (value: number): string => value.toLocaleString(game.i18n.lang).replace("-", "−");
export const formatSigned = (value: number): string => (value < 0 ? "" : "+") + formatNumber(value);
export const formatTenths = (value: number): string =>
  value.toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const formatDate = (time: number): string =>
  new Date(time).toLocaleDateString(game.i18n.lang, { dateStyle: "medium" });

/** A label, for the middle of a sentence. */
export const lowered = (label: string): string => label.toLocaleLowerCase(game.i18n.lang);

/** The parts that are present, on one line. */
export const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** As in `Orc ×6`, or `Orc` for one. */
export const counted = (name: string, count: number): string => (count > 1 ? `${name} ×${count}` : name);

/** As in `7 +1`, or `7` with no modifier. */
export const modified = (text: string | number, modifier: number): string =>
  `${text}${modifier ? ` ${formatSigned(modifier)}` : ""}`;

type GroupOf<Key> = Key extends `${infer Group}.${string}` ? Group : never;

/** The label of a stored word whose type is only `string`, such as a module's status. With none, it is the word. */
export function labelFor(group: GroupOf<TextKey>, word: string): string {
  const key = `${group}.${word}`;
  return isTextKey(key) ? t(key) : word;
}

type AsNumber<Name> = Name extends `${infer Figure extends number}` ? Figure : never;
/** A choice that is named under a prefix. The empty choice is named `blank`. */
type Choice<Prefix extends string> =
  KeysUnder<Prefix> | AsNumber<KeysUnder<Prefix>> | ("blank" extends KeysUnder<Prefix> ? "" : never);

/** Localised labels for a list of choices, keyed by choice. */
export function labels<Prefix extends string>(
  prefix: Prefix,
  choices: readonly NoInfer<Choice<Prefix>>[],
): Record<string, string> {
  const labelOf = (choice: string): string => game.i18n.localize(`FP.${prefix}.${choice || "blank"}`);
  return Object.fromEntries(choices.map(String).map((choice) => [choice, labelOf(choice)]));
}

/** Something that the user asked for and cannot have, with the message `FP.Error.<code>`. */
export function refusal(code: KeysUnder<"Error">, values?: Values): RulesError;
export function refusal(code: After<TextKey | PluralKey, "Error">, values: Values & { count: number }): RulesError;
export function refusal(code: string, values: Values = {}): RulesError {
  return new RulesError(t(`Error.${code}` as TextKey, values), code, values);
}

/** Notifications are HTML, and may quote a name. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

/** Runs something that the user clicked, and shows a refusal as a warning. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    notify("warn", error.message);
    return undefined;
  }
}
