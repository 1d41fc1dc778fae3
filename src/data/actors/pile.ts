// The actors that Item Piles has made into piles, chests, vaults and merchants.

/** An unlinked token keeps the module's flags itself. */
export const isPile = (actor: Actor): boolean =>
  foundry.utils.getProperty(actor.token ?? actor, "flags.item-piles.data.enabled") === true;
