import { isCreature } from "../data/actors/creature.js";
import { ensureDelta, presetDelta } from "../platform/generation.js";
import { ID } from "../platform/id.js";
import { setStatus } from "../platform/statuses.js";
import { attempt } from "../platform/text.js";
import { type Given, nextListed, ownFigures } from "../play/combat/spawn.js";
import { clearCopiedEffects } from "../play/effects/lasting.js";
import { deriveLight } from "../play/party/light.js";

type Base = TokenDocument;

/** A token that cannot be given figures of its own is still made, with its actor's. */
async function reportingFailure(step: () => unknown): Promise<void> {
  try {
    await step();
  } catch (error) {
    const failure = error instanceof Error ? error : new Error(String(error));
    Hooks.onError("FivePercentToken#_preCreate", failure, { log: "error", notify: "error" });
  }
}

export class FivePercentToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    deriveLight(this);
  }

  /** Health is derived, which would make its bar read-only. The actor turns an entry there into a blow. */
  override getBarAttribute(...args: Parameters<Base["getBarAttribute"]>): ReturnType<Base["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    return bar?.attribute === "health" ? { ...bar, editable: true } : bar;
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): ReturnType<Base["_preCreate"]> {
    const [data, options] = args;
    // This comes first, since Foundry's own step may write the token's name to its delta.
    if (!this.actorLink && this.baseActor) await reportingFailure(() => ensureDelta(this));
    if ((await super._preCreate(...args)) === false) return false;
    await reportingFailure(() => this.#becomeOwnCreature(data, Boolean(options.keepId)));
  }

  async #becomeOwnCreature(data: object, keepsId: boolean): Promise<void> {
    const { actor, baseActor } = this;
    const isCopy = Boolean(this.getFlag(ID, "rolled"));
    // Undoing a deletion brings back the same creature, under its old id.
    if (this.actorLink || !isCreature(actor) || (isCopy && keepsId)) return;
    const brought = (isCopy ? {} : (foundry.utils.getProperty(data, "delta.system") ?? {})) as Given;
    const given = brought.hp ? brought : { ...nextListed(this), ...brought };
    const system = await ownFigures(actor, baseActor, given);
    const name = this.#unusedName();
    const sharesName = actor.name === this.name && actor.name !== baseActor?.name;
    presetDelta(this, sharesName ? { system, name } : { system });
    this.updateSource({ name, flags: { [ID]: { rolled: true } } });
  }

  /** A second ghoul is "Ghoul 2", so that cards and the board tell them apart. */
  #unusedName(): string {
    const kind = this.name.replace(/ \d+$/, "");
    let { name } = this;
    for (let number = 2; this.parent?.tokens.getName(name); number++) name = `${kind} ${number}`;
    return name;
  }

  protected override _onCreate(...args: Parameters<Base["_onCreate"]>): void {
    super._onCreate(...args);
    const [, options, userId] = args;
    const isNew = userId === game.user.id && !this.actorLink && !options.keepId;
    const actor = isNew ? this.actor : null;
    if (!isCreature(actor)) return;
    void attempt(async () => {
      await clearCopiedEffects(actor);
      await setStatus(actor, "dead", false);
    });
  }
}
