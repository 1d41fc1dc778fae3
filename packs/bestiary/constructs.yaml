- name: Gargoyle
  type: monster
  icon: gargoyle
  description: One of the carvings on the roof was not there yesterday.
  alignment: Chaotic evil
  movement: 90 ft, flies 150 ft
  hitDice: 4+4
  armorClass: 5
  kinds: [monster]
  morale: 11
  track: 00D0M
  tactics: { D: { note: Climbs for a dive } }
  defences: { hitOnlyBy: "+1" }
  worth: { abilities: [{ id: flies }, { id: stealth }] }
  appearing: 2d8
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d3, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d6, damageType: piercing }
    - { name: Horn, type: weapon, icon: bull-horns, damage: 1d4, damageType: piercing }

- name: Golem, clay
  type: monster
  icon: golem-head
  description: A priest's guardian, harmed only by blunt magic weapons and by spells that move earth or disintegrate.
  alignment: Neutral
  movement: 70 ft
  hitDice: 50 hp
  armorClass: 7
  size: large
  kinds: [construct]
  morale: 12
  track: 00H00 00B00 0
  tactics: { H: { item: Haste }, B: { note: May run amok } }
  defences: { magicResistance: 100, hitOnlyBy: "+1", immune: [slashing, piercing, poison, mind] }
  worth: { abilities: [{ id: specialAttack }] }
  appearing: "1"
  items:
    - name: Fist
      type: weapon
      icon: fist
      damage: 3d10
      damageType: blunt
      description: Only a priest of 17th level can heal the wound.
    - name: Haste
      type: ability
      icon: sprint
      uses: { per: day, max: 1 }
      description: For 3 rounds, after a round of melee.
      effect: { self: true, status: hasted, length: 3 rounds }

- name: Golem, flesh
  type: monster
  icon: frankenstein-creature
  description: A patchwork of the dead, which fire and cold only slow, and lightning mends.
  alignment: Neutral
  movement: 80 ft
  hitDice: 40 hp
  armorClass: 9
  size: large
  kinds: [construct]
  morale: 12
  track: 0000B 00B0
  tactics: { B: { note: May run amok } }
  defences: { magicResistance: 100, hitOnlyBy: "+1", immune: [fire, cold, lightning, poison, mind] }
  appearing: "1"
  items:
    - { name: Fist, type: weapon, icon: fist, count: 2, damage: 2d8, damageType: blunt }

- name: Golem, iron
  type: monster
  icon: metal-golem-head
  description: A foundry's masterpiece, which lightning only slows, and fire mends.
  alignment: Neutral
  movement: 60 ft
  hitDice: 80 hp
  armorClass: 3
  size: large
  kinds: [construct]
  morale: 12
  track: 0G000 000G0 0000G 000
  tactics: { G: { item: Poison gas } }
  defences: { magicResistance: 100, hitOnlyBy: "+3", immune: [fire, cold, lightning, poison, mind] }
  appearing: "1"
  items:
    - { name: Fist, type: weapon, icon: mailed-fist, damage: 4d10, damageType: blunt }
    - name: Poison gas
      type: ability
      icon: poison-cloud
      description: A cloud, 10 feet across, once in seven rounds.
      effect: { category: death, damageType: poison, status: dead, takes: "100" }

- name: Golem, stone
  type: monster
  icon: moai
  description: A statue with one order, which no spell touches but those that work on stone.
  alignment: Neutral
  movement: 60 ft
  hitDice: 60 hp
  armorClass: 5
  size: large
  kinds: [construct]
  morale: 12
  track: 0S000 0S000 0S0
  tactics: { S: { item: Slow } }
  defences: { magicResistance: 100, hitOnlyBy: "+2", immune: [fire, cold, lightning, poison, mind] }
  appearing: "1"
  items:
    - { name: Fist, type: weapon, icon: fist, damage: 3d8, damageType: blunt }
    - name: Slow
      type: ability
      icon: snail
      description: Every other round, at those within 10 feet.
      effect: { category: spell, magical: true, status: slowed, length: 3 rounds + 1 per level, takes: "100" }

- name: Homunculus
  type: monster
  icon: evil-minion
  description: A wizard's winged spy, brewed from his blood, whose death costs him 2d10 hit points.
  alignment: Any
  movement: 60 ft, flies 180 ft
  hitDice: "2"
  armorClass: 6
  size: small
  kinds: [construct]
  morale: 9
  track: M0
  tactics: { M: { note: Flies to its master } }
  worth: { abilities: [{ id: flies }] }
  appearing: "1"
  items:
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d3
      damageType: piercing
      effect: { category: spell, damageType: poison, status: sleep, length: 5d6 rounds }
