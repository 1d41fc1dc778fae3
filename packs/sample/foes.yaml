- name: Orc
  type: monster
  icon: orc-head
  description: A raider in scavenged mail, bold for as long as the band is winning.
  alignment: Lawful evil
  movement: 90 ft
  hitDice: "1"
  armorClass: 6
  kinds: [person, giantClass, goblinoid]
  morale: 8
  items:
    - Battle axe

- name: Ankheg
  type: monster
  icon: ant
  description: A burrowing insect as long as a cart, which waits under soft earth and spits acid when hard pressed.
  alignment: Neutral
  movement: 120 ft, burrows 60 ft
  hitDice: "3"
  armorClass: 2
  kinds: [monster]
  size: large
  morale: 9
  track: 0MAM
  tactics:
    A: { item: Acid spray }
  worth: { abilities: [{ id: specialAttack }] }
  items:
    - { name: Bite, type: weapon, icon: insect-jaws, damage: 3d6 }
    - name: Acid spray
      type: ability
      icon: acid-blob
      description: A jet of acid, 30 feet long. A save against breath halves the damage.
      effect: { category: breath, damage: 2d4, damageType: acid, onSave: half }

- name: Barrow guard
  type: monster
  icon: skeleton
  description: One of the reeve's household, still at its post and long past being told otherwise.
  alignment: Neutral
  movement: 120 ft
  hitDice: "1"
  armorClass: 7
  kinds: [undead]
  undeadType: 1
  morale: 12
  track: "0"
  defences: { immune: [cold, poison, mind], resistant: [slashing, piercing] }
  items:
    - { name: Rusty sword, type: weapon, icon: rusty-sword, damage: 1d6, damageType: slashing }

- name: Old Gnarl
  type: monster
  icon: brute
  description: The bugbear who hired the orcs. He tunnelled in behind the guards, and has filled his sack.
  alignment: Chaotic evil
  movement: 90 ft
  hitDice: 3+1
  armorClass: 5
  size: large
  kinds: [person, giantClass, goblinoid]
  morale: 9
  track: 0BM
  tactics: { B: { note: Offers half the sack to be let go } }
  coins: { gp: 420, sp: 300 }
  items:
    - { name: Morning star, type: weapon, icon: spiked-mace, damage: 2d4, damageType: blunt, weight: 12, cost: 5 }
    - { name: The reeve’s chain of office, type: gear, icon: gem-necklace, cost: 250, valuable: true }
    - { from: Potion of healing, unidentified: true }

- name: Gnarl’s wolf
  type: monster
  icon: wolf-head
  description: It has been promised the bones.
  alignment: Neutral
  movement: 180 ft
  hitDice: 2+2
  armorClass: 7
  size: small
  kinds: [animal]
  morale: 7
  track: 0M
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 1d4+1, damageType: piercing }
