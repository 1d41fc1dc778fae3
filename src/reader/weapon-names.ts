const WEAPONS = [
  ...["\\w*sword", "scimitar", "cutlass", "sabre", "rapier", "dagger", "knife", "knives", "\\w*axe", "hatchet"],
  ...["club", "cudgel", "mace", "flail", "\\w*hammer", "morning ?star", "pick", "\\w*staff", "whip"],
  ...["spear", "javelin", "trident", "lance", "pike", "halberd", "glaive", "pole ?arm", "harpoon", "scythe"],
  ...["(?:long|short|cross)?bow", "sling", "dart"],
];

/** The weapon is the last word before any note, so that "Sword +1" is one and "Spear tail" is not. */
const WEAPON = new RegExp(`\\b(?:${WEAPONS.join("|")})s?(?: of .*| ?[-+(,\\d].*)?$`, "i");
/** As in "Tail club", and "Bite or sword". */
const BODY = /\b(?:tail|tongue|horn|claw|bite|beak|fist|tentacle)s?\b/i;

/** Whether an attack is named for a made weapon. A bare "Weapon" is nothing that could be picked up. */
export function namesWeapon(name: string): boolean {
  const words = name.trim().slice(0, 100);
  return WEAPON.test(words) && !BODY.test(words);
}
