- name: Black pudding
  type: monster
  icon: dripping-goo
  description: A tarry heap that eats wood and steel, and which blades and lightning only divide.
  alignment: Neutral
  movement: 60 ft
  hitDice: "10"
  armorClass: 6
  kinds: [monster]
  size: large
  morale: 12
  track: 0S0S0 S0S00
  tactics: { S: { note: "Splits, if it was struck" } }
  defences: { immune: [slashing, cold, lightning, acid, poison, mind] }
  worth: { abilities: [{ id: specialAttack }, { id: specialDefence }] }
  appearing: "1"
  items:
    - name: Pseudopod
      type: weapon
      icon: gooey-impact
      damage: 3d8
      damageType: acid
      description: It eats through mail in a round, and plate in two.

- name: Gelatinous cube
  type: monster
  icon: ice-cube
  description: A clear block that sweeps the corridors, seen first as coins hanging in the air.
  alignment: Neutral
  movement: 60 ft
  hitDice: "4"
  armorClass: 8
  kinds: [monster]
  size: large
  morale: 12
  track: "0E00"
  tactics: { E: { note: Engulfs the helpless } }
  defences: { immune: [lightning, mind], resistant: [cold] }
  appearing: "1"
  items:
    - name: Pseudopod
      type: weapon
      icon: gooey-impact
      damage: 2d4
      damageType: acid
      effect: { category: death, status: paralysis, length: 3d6+2 rounds }
    - name: Transparent
      type: ability
      icon: hidden
      description: It surprises on 1-3.
      modifiers: [{ figure: surprise, amount: "1" }]

- name: Green slime
  type: monster
  icon: goo-spurt
  description: It drips from the roof and turns flesh into more of itself, until it is burnt or frozen.
  alignment: Neutral
  movement: None
  hitDice: "2"
  armorClass: 10
  size: small
  kinds: [plant]
  morale: 12
  track: D0
  tactics: { D: { item: Drip, note: On whoever is below } }
  defences: { immune: [slashing, piercing, blunt, lightning, acid, poison, mind] }
  appearing: 1d4
  items:
    - name: Drip
      type: weapon
      icon: dripping-goo
      description: The victim turns to slime, unless it is scraped off at once, burnt or cured.
      effect: { status: dead, onset: 1d4 rounds }

- name: Grey ooze
  type: monster
  icon: gooey-molecule
  description: It looks like wet stone until it strikes like a snake.
  alignment: Neutral
  movement: 10 ft
  hitDice: 3+3
  armorClass: 8
  kinds: [monster]
  morale: 12
  track: C0C
  tactics: { C: { note: Corrodes the blade } }
  defences: { immune: [fire, cold, mind] }
  worth: { abilities: [{ id: specialAttack }, { id: stealth }] }
  appearing: 1d3
  items:
    - name: Pseudopod
      type: weapon
      icon: gooey-impact
      damage: 2d8
      damageType: acid
      description: It eats through mail in a round.

- name: Ochre jelly
  type: monster
  icon: slime
  description: A yellow amoeba that seeps under doors and along ceilings.
  alignment: Neutral
  movement: 30 ft
  hitDice: "6"
  armorClass: 8
  kinds: [monster]
  morale: 12
  track: 00S00 0
  tactics: { S: { note: Lightning splits it } }
  defences: { immune: [lightning, mind] }
  worth: { abilities: [{ id: specialMovement }] }
  appearing: "1"
  items:
    - { name: Pseudopod, type: weapon, icon: gooey-impact, damage: 3d4, damageType: acid }

- name: Shambling mound
  type: monster
  icon: evil-tree
  description: A walking compost heap that lightning only feeds.
  alignment: Neutral
  movement: 60 ft
  hitDice: "9"
  armorClass: 0
  size: large
  kinds: [plant]
  morale: 12
  track: 000S0 00S0
  tactics: { S: { item: Blow, note: Both at one foe } }
  defences: { immune: [fire, lightning], resistant: [cold, slashing, piercing, blunt] }
  appearing: 1d3
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d3×1,000 gp (25%), 1d8 gems (30%),
    1d4 jewellery (20%), 1 magic weapon or armour plus 1d4 scrolls plus 1 misc. magic item plus 1 potion (60%)
  items:
    - name: Blow
      type: weapon
      icon: fist
      count: 2
      damage: 2d8
      damageType: blunt
    - name: Smother
      type: ability
      icon: grab
      pricedBy: ensnares
      description: Follows when both blows hit one foe. End it if the mound is killed in time.
      effect: { status: dead, onset: 2d4 rounds }

- name: Shrieker
  type: monster
  icon: spotted-mushroom
  description: A man-high toadstool that screams at light and footsteps.
  alignment: Neutral
  movement: 10 ft
  hitDice: "3"
  armorClass: 7
  size: small
  kinds: [plant]
  morale: 12
  track: SSS
  tactics: { S: { item: Shriek } }
  defences: { immune: [mind] }
  appearing: 2d4
  items:
    - name: Shriek
      type: ability
      icon: sonic-screech
      description: Roll each round, for 1d3 rounds. On a success, a wandering monster comes.
      check: { dice: 1d100, targets: [50] }

- name: Violet fungus
  type: monster
  icon: mushroom-gills
  description: It grows among shriekers and looks just like them, until its branches move.
  alignment: Neutral
  movement: 10 ft
  hitDice: "3"
  armorClass: 7
  size: small
  kinds: [plant]
  morale: 12
  track: 0B0
  tactics: { B: { note: Loses a branch } }
  defences: { immune: [mind] }
  worth: { abilities: [{ id: poison }] }
  appearing: 1d4
  items:
    - name: Branch
      type: weapon
      icon: thorny-tentacle
      count: 3
      description: Flesh that it touches rots in a round, unless the disease is cured.
      effect: { category: death, damageType: poison, status: poison }
