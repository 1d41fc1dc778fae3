- name: Basilisk
  type: monster
  icon: salamander
  description: A sluggish, eight-legged lizard in a garden of very lifelike statues.
  alignment: Neutral
  movement: 60 ft
  hitDice: "6"
  armorClass: 4
  kinds: [reptile]
  morale: 9
  track: G00G0 M
  tactics: { G: { item: Gaze, note: At who hurt it } }
  appearing: 1d4
  hoard: >-
    1d10×1,000 cp (5%), 1d12×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d12 gems (15%),
    1d8 jewellery (15%), 3 magic items and 1 scroll (10%)
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 1d10, damageType: piercing }
    - name: Gaze
      type: ability
      icon: gaze
      description: At all who meet its eyes. A mirror turns it back.
      effect: { category: petrification, status: petrified }

- name: Chimera
  type: monster
  icon: goat
  description: Lion, goat and dragon in one hide, and all three in a temper.
  alignment: Chaotic evil
  movement: 90 ft, flies 180 ft
  hitDice: "9"
  armorClass: 4
  kinds: [monster]
  size: large
  morale: 9
  track: B000B 00M0
  tactics: { B: { item: Fiery breath } }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d4
  hoard: >-
    1d20×1,000 sp (10%), 1d12×1,000 ep (15%), 1d10×1,000 gp (40%), 1d8×100 pp (35%), 3d10 gems (20%),
    1d10 jewellery (10%), 3 magic items and 1 scroll and 1 potion (30%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d3, damageType: slashing }
    - { name: Goat's horn, type: weapon, icon: bull-horns, count: 2, damage: 1d4, damageType: piercing }
    - { name: Lion's bite, type: weapon, icon: fangs, damage: 2d6, damageType: piercing }
    - { name: Dragon's bite, type: weapon, icon: fangs, damage: 3d4, damageType: piercing }
    - name: Fiery breath
      type: ability
      icon: fire-breath
      description: A cone, 50 feet long, in place of the dragon's bite.
      effect: { category: breath, damage: 3d8, damageType: fire, onSave: half }

- name: Cockatrice
  type: monster
  icon: rooster
  description: A cockerel with a serpent's tail, whose peck turns flesh to stone.
  alignment: Neutral
  movement: 60 ft, flies 180 ft
  hitDice: "5"
  armorClass: 6
  kinds: [monster]
  size: small
  morale: 7
  track: 0P0M0
  tactics: { P: { item: Beak, note: Flies at a face } }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d6
  hoard: >-
    1d10×1,000 cp (5%), 1d12×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d12 gems (15%),
    1d8 jewellery (10%), 3 magic items and 1 scroll (35%)
  items:
    - name: Beak
      type: weapon
      icon: kenku-head
      damage: 1d3
      damageType: piercing
      effect: { category: petrification, status: petrified }

- name: Gorgon
  type: monster
  icon: bull
  description: An iron-scaled bull that snorts a green and stony vapour.
  alignment: Neutral
  movement: 120 ft
  hitDice: "8"
  armorClass: 2
  kinds: [monster]
  size: large
  morale: 9
  track: B00B0 0BM
  tactics: { B: { item: Stony breath } }
  appearing: 1d4
  hoard: >-
    1d8×1,000 cp (10%), 1d12×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d10 gems (15%),
    1d8 jewellery (10%), 4 magic items (25%)
  items:
    - { name: Gore, type: weapon, icon: bull-horns, damage: 2d6, damageType: piercing }
    - name: Stony breath
      type: ability
      icon: bad-breath
      uses: { per: day, max: 3 }
      description: A cone, 60 feet long.
      effect: { category: petrification, status: petrified, takes: "100" }

- name: Griffon
  type: monster
  icon: griffin-symbol
  description: Eagle before and lion behind, it cannot pass a horse.
  alignment: Neutral
  movement: 120 ft, flies 300 ft
  hitDice: "7"
  armorClass: 3
  kinds: [monster]
  size: large
  morale: 9
  track: 00D00 M0
  tactics: { D: { note: Climbs for a dive }, M: { note: Never at its nest } }
  worth: { abilities: [{ id: flies }] }
  appearing: 2d6
  hoard: >-
    1d12×1,000 cp (20%), 1d6×1,000 sp (30%), 1d4×1,000 ep (10%), 1d6 gems (25%), 1d3 jewellery (20%),
    2 magic items (10%), 2d4 potions (40%)
  items:
    - { name: Talon, type: weapon, icon: bird-claw, count: 2, damage: 1d4, damageType: slashing }
    - { name: Beak, type: weapon, icon: kenku-head, damage: 2d8, damageType: piercing }

- name: Hippogriff
  type: monster
  icon: griffin-shield
  description: A skittish cross of eagle and mare, which can be broken to the saddle if taken young.
  alignment: Neutral
  movement: 180 ft, flies 360 ft
  hitDice: 3+3
  armorClass: 5
  kinds: [monster]
  size: large
  morale: 8
  track: 0M0
  tactics: { M: { note: Takes wing } }
  worth: { abilities: [{ id: flies }] }
  appearing: 2d8
  hoard: 5d4 gems (50%)
  items:
    - { name: Talon, type: weapon, icon: bird-claw, count: 2, damage: 1d6, damageType: slashing }
    - { name: Beak, type: weapon, icon: kenku-head, damage: 1d10, damageType: piercing }

- name: Manticore
  type: monster
  icon: spiked-tail
  description: A lion with a man's face and a quiver for a tail.
  alignment: Lawful evil
  movement: 120 ft, flies 180 ft
  hitDice: 6+3
  armorClass: 4
  kinds: [monster]
  size: large
  morale: 9
  track: S0S0M S
  tactics: { S: { item: Tail spike } }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d4
  hoard: >-
    1d10×1,000 cp (5%), 1d12×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d12 gems, 1d8 jewellery,
    3 misc. magic items and 1 scroll (25%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d3, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d8, damageType: piercing }
    - name: Tail spike
      type: weapon
      icon: spine-arrow
      count: 6
      damage: 1d6
      damageType: piercing
      missile: true
      routine: 2
      uses: { per: day, max: 4 }
      description: A volley, to 180 feet.

- name: Owlbear
  type: monster
  icon: barn-owl
  description: Some wizard's mistake, beaked and furred, which fights to the death over nothing.
  alignment: Neutral
  movement: 120 ft
  hitDice: 5+2
  armorClass: 5
  kinds: [monster]
  size: large
  morale: 11
  track: 0R0H0
  tactics: { R: { item: Claw, note: Turns on who hurt it }, H: { item: Hug, note: If it has a grip } }
  appearing: 1d4+1
  hoard: 1d12×1,000 cp, 1d6×1,000 sp, 1d6 gems (25%), 1d3 jewellery (20%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d6, damageType: slashing }
    - { name: Beak, type: weapon, icon: kenku-head, damage: 2d6, damageType: piercing }
    - name: Hug
      type: ability
      icon: grab
      pricedBy: specialAttack
      description: Follows a claw that hits on 18 or more. End it when the owlbear dies.
      effect: { damage: 2d8, damageType: blunt, eachRound: 2d8 }

- name: Pegasus
  type: monster
  icon: pegasus
  description: A winged horse, wild and shy, that bears only the good-hearted.
  alignment: Chaotic good
  movement: 240 ft, flies 480 ft
  hitDice: "4"
  armorClass: 6
  kinds: [monster]
  size: large
  morale: 8
  track: M0K0
  tactics: { M: { note: Takes wing }, K: { item: Hoof, note: Kicks free } }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d10
  items:
    - { name: Hoof, type: weapon, icon: hoof, count: 2, damage: 1d8, damageType: blunt }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d3, damageType: piercing }

- name: Roc
  type: monster
  icon: vulture
  description: A bird that darkens the valley and feeds elephants to its chicks.
  alignment: Neutral
  movement: 30 ft, flies 300 ft
  hitDice: "18"
  armorClass: 4
  size: large
  kinds: [animal]
  morale: 9
  track: 00000 S0000 0M000 0M0
  tactics: { S: { item: Talon, note: Carries one off }, M: { note: Never at its nest } }
  worth: { abilities: [{ id: flies }, { id: specialAttack }] }
  appearing: 1d2
  hoard: >-
    1d12×1,000 cp (20%), 1d6×1,000 sp (30%), 1d4×1,000 ep (10%), 1d6 gems (25%), 1d3 jewellery (20%),
    2 magic items (10%)
  items:
    - { name: Talon, type: weapon, icon: bird-claw, count: 2, damage: 3d6, damageType: slashing }
    - { name: Beak, type: weapon, icon: kenku-head, damage: 4d6, damageType: piercing, routine: 2 }

- name: Sphinx
  type: monster
  icon: greek-sphinx
  description: She would rather have a new riddle than a meal, but will settle.
  alignment: Neutral
  movement: 150 ft, flies 240 ft
  hitDice: "7"
  armorClass: 0
  kinds: [monster]
  size: large
  morale: 9
  track: R00D0 M0
  tactics: { R: { note: Offers a riddle }, D: { item: Dispel magic } }
  worth: { abilities: [{ id: intelligent }, { id: flies }] }
  appearing: "1"
  hoard: >-
    2d4×1,000 gp (40%), 1d6×1,000 pp (50%), 4d8 gems (50%), 2d6 jewellery (35%),
    1 misc. magic item plus 1 potion (50%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d6, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d12, damageType: piercing }
    - Dispel magic
    - Remove curse
    - Clairvoyance
    - Clairaudience
    - Detect invisibility
    - Locate object

- name: Unicorn
  type: monster
  icon: unicorn
  description: The warden of a wood, which is never surprised and cannot be charmed or poisoned.
  alignment: Chaotic good
  movement: 240 ft
  hitDice: 4+4
  savesAs: MU11
  armorClass: 2
  kinds: [monster]
  size: large
  morale: 8
  track: C00T0
  tactics: { C: { item: Horn, note: Charges }, T: { note: Blinks 360 feet away } }
  defences: { immune: [poison, mind] }
  worth: { abilities: [{ id: specialAttack }, { id: specialMovement }] }
  appearing: 1d4+1
  hoard: 20d4 gems (50%), 1 misc. magic item plus 1 potion (60%)
  items:
    - { name: Hoof, type: weapon, icon: hoof, count: 2, damage: 1d6, damageType: blunt }
    - name: Horn
      type: weapon
      icon: unicorn
      damage: 1d12
      damageType: piercing
      description: Double damage on a charge.
      modifiers: [{ figure: toHit, amount: "2" }]
    - name: Woodcraft
      type: ability
      icon: hidden
      description: It surprises on 1-5, and is never surprised.
      modifiers: [{ figure: surprise, amount: "3" }, { figure: alertness, amount: "2" }]

- name: Winter wolf
  type: monster
  icon: wolf-howl
  description: A white wolf as big as a horse, with a cruel wit and frost on its breath.
  alignment: Neutral evil
  movement: 180 ft
  hitDice: "6"
  armorClass: 5
  kinds: [monster]
  size: large
  morale: 9
  track: B000M 0
  tactics: { B: { item: Frost } }
  defences: { immune: [cold], vulnerable: [fire] }
  appearing: 2d4
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 2d4, damageType: piercing }
    - name: Frost
      type: ability
      icon: ice-spell-cast
      description: To 10 feet, once a turn.
      effect: { category: breath, damage: 6d4, damageType: cold, onSave: half }
