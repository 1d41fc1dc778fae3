// Every difference between Foundry v13 and v14. The published types describe v13 alone, so v14's members are declared here.

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

interface Level {
  readonly id: string;
  readonly elevation: { readonly base: number };
}

declare const _del: unknown;

const isV13 = (): boolean => game.release.generation < 14;
const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

/** Who the user has chosen, in the chat bar, to see their rolls. v14's in-character mode is public. */
export function chosenVisibility(): Visibility {
  const mode: unknown = isV13() ? game.settings.get("core", "rollMode") : game.settings.get("core", "messageMode");
  return VISIBILITIES.find((name) => mode === name || mode === V13_MODES[name]) ?? "public";
}

/** Sets who may see a message that is still to be created. */
export function applyVisibility(data: ChatMessage.CreateData, visibility: Visibility): void {
  if (isV13()) ChatMessage.applyRollMode(data, V13_MODES[visibility]);
  else if ("applyMode" in ChatMessage && typeof ChatMessage.applyMode === "function") {
    ChatMessage.applyMode(data, visibility);
  } else throw new Error("This version of Foundry has no ChatMessage.applyMode.");
}

/** What puts a new token on the level of the scene that is in view. v13 has no levels. */
export function viewedLevel(scene: Scene): object {
  const { level } = (isV13() || scene !== canvas.scene ? {} : canvas) as { level?: Level };
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

/** The part of an update that deletes these keys. */
export const deleting = (keys: readonly string[]): object =>
  Object.fromEntries(keys.map((key) => (isV13() ? [`-=${key}`, null] : [key, _del])));

/** On v14 a token's delta may be null, and one that is made from a part is refused. */
export const wholeDelta = (system: object = {}): object => ({
  system: { ...system },
  items: [],
  effects: [],
  flags: {},
});

/** Gives a delta to a token that is being created without one. */
export function ensureDelta(token: TokenDocument): void {
  if (!isV13() && !token._source.delta) token.updateSource({ delta: wholeDelta() });
}

/** Gives actor data of its own to a token that is being created. */
export function presetDelta(token: TokenDocument, given: { system: object; name?: string }): void {
  const changes = { ...given, system: { ...given.system } };
  if (isV13()) token.delta?.updateSource(changes as ActorDelta.Source);
  else token.updateSource({ delta: token._source.delta ? changes : { ...wholeDelta(), ...changes } });
}

/** What a model of an Active Effect extends. v14 keeps an effect's changes in that model. */
export const effectBase = (): unknown =>
  (foundry.data as { ActiveEffectTypeDataModel?: unknown }).ActiveEffectTypeDataModel ?? foundry.abstract.TypeDataModel;

/** What has a new effect's icon drawn on its token. v14 draws only those that it times itself, unless it is told to. */
export function shownOnToken(): object {
  const { ACTIVE_EFFECT_SHOW_ICON: modes } = CONST as { ACTIVE_EFFECT_SHOW_ICON?: { ALWAYS: number } };
  return modes && !isV13() ? { showIcon: modes.ALWAYS } : {};
}

/** What gives a new scene its picture. v14 keeps that on a level. */
export function sceneBackground(name: string, src: string, color: string): object {
  if (isV13()) return { background: { src }, backgroundColor: color };
  const _id = "defaultLevel0000";
  return { levels: [{ _id, name, background: { src, color } }], initialLevel: _id };
}
