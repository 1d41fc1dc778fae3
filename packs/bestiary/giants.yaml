- name: Cyclops
  type: monster
  icon: cyclops
  description: A one-eyed shepherd who counts guests among his flock.
  alignment: Chaotic evil
  movement: 150 ft
  hitDice: "13"
  armorClass: 2
  size: large
  kinds: [giantClass, giant]
  morale: 9
  track: 000B0 000R0 0M0
  tactics: { B: { item: Boulder }, R: { starts: Rage, note: Lashes out in a rage } }
  appearing: 1d2
  hoard: >-
    1d10×1,000 cp (5%), 1d12×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d12 gems (15%),
    1d8 jewellery (10%), 3 magic items (25%), 2d8 potions and 1 scroll (40%)
  items:
    - { name: Club, type: weapon, icon: wood-club, damage: 6d6, damageType: blunt }
    - { name: Boulder, type: weapon, icon: stone-sphere, damage: 4d10, damageType: blunt, missile: true, routine: 2 }
    - name: Rage
      type: ability
      icon: enrage
      description: It strikes wildly, and forgets its guard.
      effect: { self: true, modifiers: [{ figure: toHit, amount: "2" }, { figure: armorClass, amount: "2" }] }

- name: Ettin
  type: monster
  icon: double-face-mask
  description: One head sleeps while the other watches, and they agree only about dinner.
  alignment: Chaotic evil
  movement: 120 ft
  hitDice: "10"
  armorClass: 3
  size: large
  kinds: [giantClass, giant]
  morale: 9
  track: 0000Q 00M0M
  tactics: { Q: { note: Its heads quarrel }, M: { note: One check for each head } }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 1d4
  pocket: 2d10 gp
  hoard: 2d6×1,000 gp (70%), 1d6 gems (25%), 1d4 jewellery (20%), 2 magic items
  items:
    - { name: Left club, type: weapon, icon: wood-club, damage: 2d8, damageType: blunt }
    - { name: Right club, type: weapon, icon: wood-club, damage: 3d6, damageType: blunt }
    - name: Watchful
      type: ability
      icon: semi-closed-eye
      pricedBy: specialDefence
      description: It is surprised only on a 1.
      modifiers: [{ figure: alertness, amount: "1" }]

- name: Giant, cloud
  type: monster
  icon: sun-cloud
  description: A haughty lord of the high air, who can smell a thief in his hall.
  alignment: Neutral good or neutral evil
  movement: 150 ft
  hitDice: 12+1d6+1
  armorClass: 2
  size: large
  kinds: [giantClass, giant]
  morale: 10
  track: 000B0 000P0 0M0
  tactics: { B: { item: Boulder }, P: { note: Offers terms } }
  appearing: 1d6
  hoard: 10d4×100 gp, 4d6+6 gems (15%), 1d8 jewellery (10%), 4 magic items (25%)
  items:
    - { name: Club, type: weapon, icon: wood-club, damage: 6d6, damageType: blunt }
    - name: Boulder
      type: weapon
      icon: stone-sphere
      damage: 2d12
      damageType: blunt
      missile: true
      routine: 2
      description: To 240 feet.

- name: Giant, fire
  type: monster
  icon: fire-silhouette
  description: A coal-black smith with burning hair, who wages war by the book.
  alignment: Lawful evil
  movement: 120 ft
  hitDice: 11+1d4+1
  armorClass: 3
  size: large
  kinds: [giantClass, giant]
  morale: 10
  track: 00B00 0R000 M
  tactics: { B: { item: Boulder }, R: { note: Sounds the alarm } }
  defences: { immune: [fire] }
  appearing: 1d8
  hoard: 10d4×100 gp, 1d12 gems (15%), 1d8 jewellery (10%), 4 magic items (25%)
  items:
    - { name: Great sword, type: weapon, icon: two-handed-sword, damage: 5d6, damageType: slashing }
    - name: Boulder
      type: weapon
      icon: stone-sphere
      damage: 2d10
      damageType: blunt
      missile: true
      routine: 2
      description: To 120 feet.

- name: Giant, frost
  type: monster
  icon: viking-helmet
  description: A reaver from the glaciers, with ice in his beard and wolves at his heel.
  alignment: Chaotic evil
  movement: 120 ft
  hitDice: 10+1d4
  armorClass: 4
  size: large
  kinds: [giantClass, giant]
  morale: 10
  track: 00B00 H000M
  tactics: { B: { item: Boulder }, H: { note: Calls his wolves } }
  defences: { immune: [cold] }
  appearing: 1d8
  hoard: 10d4×100 gp, 1d12 gems (15%), 1d8 jewellery (10%), 4 magic items (25%)
  items:
    - { name: Great axe, type: weapon, icon: war-axe, damage: 4d6, damageType: slashing }
    - name: Boulder
      type: weapon
      icon: stone-sphere
      damage: 2d10
      damageType: blunt
      missile: true
      routine: 2
      description: To 200 feet.

- name: Giant, hill
  type: monster
  icon: giant
  description: A slouching glutton who bullies whatever is smaller, which is nearly everything.
  alignment: Chaotic evil
  movement: 120 ft
  hitDice: 8+1d2
  armorClass: 4
  size: large
  kinds: [giantClass, giant]
  morale: 8
  track: 0B00M 0M0
  tactics: { B: { item: Boulder }, M: { note: Blubbers and bargains } }
  appearing: 1d10
  hoard: 2d10×100 gp, 1d10 gems (30%), 1d6 jewellery (25%), 3 magic items (15%)
  items:
    - { name: Club, type: weapon, icon: wood-club, damage: 2d8, damageType: blunt }
    - name: Boulder
      type: weapon
      icon: stone-sphere
      damage: 2d8
      damageType: blunt
      missile: true
      routine: 2
      description: To 200 feet.

- name: Giant, stone
  type: monster
  icon: stone-bust
  description: A lean, grey and shy crag dweller, who throws rocks for sport and catches them too.
  alignment: Neutral
  movement: 120 ft
  hitDice: 9+1d4
  armorClass: 0
  size: large
  kinds: [giantClass, giant]
  morale: 9
  track: B00B0 0M00
  tactics: { B: { item: Boulder, note: Gives ground first } }
  worth: { abilities: [{ id: specialDefence }] }
  appearing: 1d8
  hoard: 2d10×100 gp, 1d10 gems (30%), 1d6 jewellery (25%), 3 magic items (15%)
  items:
    - { name: Club, type: weapon, icon: wood-club, damage: 3d6, damageType: blunt }
    - name: Boulder
      type: weapon
      icon: stone-sphere
      damage: 3d10
      damageType: blunt
      missile: true
      routine: 2
      description: To 300 feet.

- name: Giant, storm
  type: monster
  icon: zeus-sword
  description: A solitary king of peak or sea bed, whose moods are the weather.
  alignment: Chaotic good
  movement: 150 ft
  hitDice: 15+1d6+1
  armorClass: 1
  size: large
  kinds: [giantClass, giant]
  morale: 10
  track: 000L0 000W0 000P0 0
  tactics: { L: { item: Lightning bolt }, W: { note: Calls up a gale }, P: { note: Offers terms } }
  defences: { immune: [lightning] }
  worth: { abilities: [{ id: spells5 }, { id: intelligent }] }
  appearing: 1d4
  hoard: 10d4×100 gp, 4d6+6 gems (15%), 1d8 jewellery (10%), 4 magic items (25%)
  items:
    - { name: Great sword, type: weapon, icon: two-handed-sword, damage: 7d6, damageType: slashing }
    - name: Lightning bolt
      type: ability
      icon: focused-lightning
      pricedBy: spells3
      uses: { per: day, max: 1 }
      description: At all in its line.
      effect: { category: spell, damage: 8d8, damageType: lightning, onSave: half, magical: true }
    - name: Call lightning
      type: ability
      icon: lightning-storm
      pricedBy: spells3
      uses: { per: day, max: 3 }
      description: Out of doors, a bolt a turn, at all within 10 feet of where it strikes.
      effect: { category: spell, damage: 15d6, damageType: lightning, onSave: half, magical: true }

- name: Ogre
  type: monster
  icon: ogre
  description: Nine feet of greed, for hire to anyone with a sack of coin or of meat.
  alignment: Chaotic evil
  movement: 90 ft
  hitDice: 4+1
  armorClass: 5
  size: large
  kinds: [giantClass, giant]
  morale: 9
  track: 0R0M
  tactics: { R: { item: Club, note: Turns on who hurt it } }
  appearing: 2d10
  pocket: 20d4 gp
  hoard: 1d3×1,000 gp (30%), 5d8 gems (40%), 2 magic items (10%), 2d4 potions (40%)
  items:
    - { name: Club, type: weapon, icon: wood-club, damage: 1d10, damageType: blunt }

- name: Ogre mage
  type: monster
  icon: oni
  description: A horned and courtly man-eater that comes to the door in another's shape.
  alignment: Lawful evil
  movement: 90 ft, flies 150 ft
  hitDice: 5+2
  armorClass: 4
  size: large
  kinds: [giantClass, giant]
  morale: 9
  track: I0C0G
  tactics: { I: { item: Invisibility }, C: { item: Cone of cold }, G: { note: Escapes as a mist } }
  regeneration: { rate: 1 }
  worth: { abilities: [{ id: flies }, { id: intelligent }] }
  appearing: 1d6
  hoard: >-
    2d10×1,000 gp (50%), 1d10×1,000 pp (50%), 3d6 gems (25%), 1d6 jewellery (25%), 1d6 potions, 1d6 magic items (25%)
  items:
    - { name: Great sword, type: weapon, icon: two-handed-sword, damage: 1d12, damageType: slashing }
    - name: Cone of cold
      type: ability
      icon: ice-spell-cast
      pricedBy: spells5
      uses: { per: day, max: 1 }
      description: At all in a cone, 60 feet long.
      effect: { category: spell, damage: 12d4+12, damageType: cold, onSave: half, magical: true }
    - name: Charm
      type: ability
      icon: charm
      pricedBy: spells1
      uses: { per: day, max: 1 }
      description: At one person.
      effect: { category: spell, damageType: mind, status: charmed, magical: true, kinds: [person] }
    - name: Regeneration
      id: Regenerates 1 a round
      type: ability
      pricedBy: regeneration
      icon: regeneration
      description: Its wounds close at the start of each round.
    - name: Invisibility
      type: ability
      icon: invisible
      description: End it when it attacks.
      effect: { self: true, status: invisible }
    - { from: Sleep, effect: { levelShift: 7 } }

- name: Troll
  type: monster
  icon: troll
  description: A rubbery horror that picks up its severed arm and carries on.
  alignment: Chaotic evil
  movement: 120 ft
  hitDice: 6+6
  armorClass: 4
  size: large
  kinds: [giantClass, giant]
  morale: 10
  track: R00L0 0M
  tactics:
    R: { note: Its wounds begin to close }
    L: { note: A lost limb fights on }
    M: { note: Only if burnt }
  regeneration: { rate: 3, delay: 3, except: [fire, acid], rises: true }
  worth: { abilities: [{ id: severalFoes }, { id: nightVision }] }
  appearing: 1d12
  hoard: >-
    1d8×1,000 cp (10%), 1d12×1,000 sp (15%), 1d8×1,000 ep (15%), 1d6×1,000 gp (50%), 1d10 gems (30%),
    1d6 jewellery (25%), 2 magic items or 1 potion (15%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d4+4, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 2d6, damageType: piercing }
    - name: Regeneration
      id: Regenerates 3 a round
      type: ability
      pricedBy: regeneration
      icon: regeneration
      description: It starts three rounds after it is hurt, and rises again. Only fire and acid do lasting harm.
