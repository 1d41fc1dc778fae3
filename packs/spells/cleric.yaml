- name: Bless
  type: spell
  icon: prayer
  description: Cleric 1. Allies in a 50-foot square gain +1 to hit and to morale. Target only those who are not yet in melee.
  level: 1
  className: cleric
  range: 60 feet
  castingTime: 1 round
  effect:
    length: 6 rounds
    modifiers:
      - { figure: toHit, amount: "1" }
      - { figure: morale, amount: "1" }

- name: Curse
  type: spell
  icon: cursed-star
  description: "Cleric 1. Bless, reversed: enemies in a 50-foot square have −1 to hit and to morale."
  level: 1
  className: cleric
  range: 60 feet
  castingTime: 1 round
  effect:
    magical: true
    length: 6 rounds
    modifiers:
      - { figure: toHit, amount: "-1" }
      - { figure: morale, amount: "-1" }

- name: Command
  type: spell
  icon: shouting
  description: Cleric 1. One creature that understands it obeys a single verb. The GM acts it out, and gives a save to one of intelligence 13 or 6 hit dice, or more.
  level: 1
  className: cleric
  range: 10 feet
  castingTime: 1 segment
  effect: { damageType: mind, magical: true, takes: "1", length: 1 round }

- name: Create water
  type: spell
  icon: water-drop
  description: Cleric 1. Four gallons a level of clean water appear. Reversed, it destroys as much.
  level: 1
  className: cleric
  range: 10 feet
  castingTime: 1 round

- name: Cure light wounds
  type: spell
  icon: healing
  description: Cleric 1. A touch heals 1d8 hit points. The GM denies it to the bodiless, and to those that only special weapons can hurt.
  level: 1
  className: cleric
  range: Touch
  castingTime: 5 segments
  effect: { damage: 1d8, heals: true, exceptKinds: [undead] }

- name: Cause light wounds
  type: spell
  icon: bleeding-wound
  description: Cleric 1. A touch does 1d8 damage, or none on a save. The GM spares the bodiless, and those that only special weapons can hurt.
  level: 1
  className: cleric
  range: Touch
  castingTime: 5 segments
  effect: { attack: true, category: spell, damage: 1d8, magical: true, exceptKinds: [undead], takes: "1" }

- name: Detect evil (cleric)
  type: spell
  icon: evil-eyes
  description: Cleric 1. The caster senses evil along a path 10 feet wide, or good if the spell is reversed. Traps and poison do not show.
  level: 1
  className: cleric
  range: Caster
  castingTime: 1 round
  effect: { self: true, length: 1 turn + 5 rounds per level }

- name: Detect magic (cleric)
  type: spell
  icon: magic-swirl
  description: Cleric 1. Magic glows to the caster's eye, along a path 10 feet wide. Thick wood, a foot of stone or an inch of metal hides it.
  level: 1
  className: cleric
  range: Caster
  castingTime: 1 round
  effect: { self: true, length: 1 turn }

- name: Light (cleric)
  type: spell
  icon: light-bulb
  description: Cleric 1. A globe of light, 20 feet in radius, or if reversed, of darkness for half as long. If it is cast at a creature's eyes, the GM calls for a save and marks it blind on a failure.
  level: 1
  className: cleric
  range: 120 feet
  castingTime: 4 segments
  effect: { self: true, light: 20, length: 6 turns + 1 turn per level }

- name: Protection from evil (cleric)
  type: spell
  icon: magic-shield
  description: Cleric 1. Evil creatures attack the one touched at −2, and it saves against them at +2. The GM keeps summoned and otherworldly creatures from touching it.
  level: 1
  className: cleric
  range: Touch
  castingTime: 4 segments
  effect:
    length: 3 rounds per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: evil }
      - { figure: saves, amount: "2", kind: evil }

- name: Protection from good (cleric)
  type: spell
  icon: evil-wings
  description: "Cleric 1. Protection from evil, reversed: good creatures attack the one touched at −2, and it saves against them at +2. The GM keeps summoned and otherworldly creatures from touching it."
  level: 1
  className: cleric
  range: Touch
  castingTime: 4 segments
  effect:
    length: 3 rounds per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: good }
      - { figure: saves, amount: "2", kind: good }

- name: Purify food and drink
  type: spell
  icon: bread
  description: Cleric 1. A cubic foot a level of food and water loses all poison and rot. Reversed, it spoils as much.
  level: 1
  className: cleric
  range: 30 feet
  castingTime: 1 round

- name: Remove fear
  type: spell
  icon: heart-shield
  description: Cleric 1. The GM gives the one touched +4 to saves against fear. One that is already afraid saves again instead, at +1 for each of the caster's levels, and the GM ends its fear on a success.
  level: 1
  className: cleric
  range: Touch
  castingTime: 4 segments
  effect: { length: 1 turn }

- name: Resist cold
  type: spell
  icon: thermometer-cold
  description: Cleric 1. The one touched saves against cold at +3, and takes half damage from it, or a quarter on a save. The GM allows a save even where there is usually none.
  level: 1
  className: cleric
  range: Touch
  castingTime: 1 round
  effect:
    length: 1 turn per level
    modifiers:
      - { figure: saves, amount: "3", damageType: cold }
      - { figure: resist, amount: "50", damageType: cold }

- name: Sanctuary
  type: spell
  icon: church
  description: Cleric 1. The GM has a foe save against spells before it can attack the caster, and pick another target if it fails. A hostile act by the caster ends it.
  level: 1
  className: cleric
  range: Caster
  castingTime: 4 segments
  effect: { self: true, length: 2 rounds + 1 round per level }

- name: Augury
  type: spell
  icon: rune-stone
  description: Cleric 2. Omens tell whether an act in the next 3 turns will bring good or ill. They are read rightly 70% of the time, and 1% more a level.
  level: 2
  className: cleric
  range: Caster
  castingTime: 2 rounds

- name: Chant
  type: spell
  icon: sing
  description: Cleric 2. Within 30 feet, allies gain +1 to hit, damage and saves, and enemies have −1, so target both. The GM ends it when the caster moves, is hurt or falls silent.
  level: 2
  className: cleric
  range: From the caster
  castingTime: 1 turn
  effect:
    radius: 30
    reversedOnFoes: true
    modifiers:
      - { figure: toHit, amount: "1" }
      - { figure: damage, amount: "1" }
      - { figure: saves, amount: "1" }

- name: Detect charm
  type: spell
  icon: heart-key
  description: Cleric 2. The caster learns which of up to ten creatures are charmed. Reversed, it hides the charm on one.
  level: 2
  className: cleric
  range: 30 feet
  castingTime: 1 round
  effect: { self: true, length: 1 turn }

- name: Find traps
  type: spell
  icon: mantrap
  description: Cleric 2. The caster notices any trap, magical or mechanical, on looking at it.
  level: 2
  className: cleric
  range: 30 feet
  castingTime: 5 segments
  effect: { self: true, length: 3 turns }

- name: Hold person
  type: spell
  icon: frozen-body
  description: Cleric 2. Up to three people stand rigid. The GM gives −2 to the save of one alone, and −1 to those of two.
  level: 2
  className: cleric
  range: 60 feet
  castingTime: 5 segments
  effect:
    category: spell
    status: held
    damageType: mind
    magical: true
    kinds: [person]
    takes: "3"
    length: 4 rounds + 1 round per level

- name: Know alignment
  type: spell
  icon: scales
  description: Cleric 2. The caster reads the alignment of one creature a round. Reversed, it hides an alignment.
  level: 2
  className: cleric
  range: Touch
  castingTime: 1 round
  effect: { self: true, length: 1 turn }

- name: Resist fire
  type: spell
  icon: fire-shield
  description: Cleric 2. The one touched saves against fire at +3, and takes half damage from it, or a quarter on a save. The GM allows a save even where there is usually none, and ignores ordinary flames.
  level: 2
  className: cleric
  range: Touch
  castingTime: 5 segments
  effect:
    length: 1 turn per level
    modifiers:
      - { figure: saves, amount: "3", damageType: fire }
      - { figure: resist, amount: "50", damageType: fire }

- name: Silence, 15-ft radius
  type: spell
  icon: silence
  description: Cleric 2. No sound is made within 15 feet of a spot, or of a creature that fails its save. The GM allows no spoken spell there.
  level: 2
  className: cleric
  range: 120 feet
  castingTime: 5 segments
  effect: { category: spell, magical: true, length: 2 rounds per level }

- name: Slow poison
  type: spell
  icon: poison-bottle
  description: Cleric 2. Poison is held off, even in one that it killed within a turn a level. The GM puts off its effect until this ends, and takes 1 hit point a turn, but never the last.
  level: 2
  className: cleric
  range: Touch
  castingTime: 1 segment
  effect: { length: 6 turns per level }

- name: Snake charm
  type: spell
  icon: cobra
  description: Cleric 2. Angry snakes only rear and sway, so target snakes with no more hit points in all than the caster. The GM lengthens it to 1d3 turns for calm ones, and 1d4+2 turns for sleepy ones.
  level: 2
  className: cleric
  range: 30 feet
  castingTime: 5 segments
  effect: { status: charmed, magical: true, kinds: [reptile, animal], length: 1d4+4 rounds }

- name: Speak with animals
  type: spell
  icon: wolf-howl
  description: Cleric 2. The caster talks with an ordinary animal, which does not attack meanwhile, and nor do its fellows.
  level: 2
  className: cleric
  range: From the caster
  castingTime: 5 segments
  effect: { self: true, length: 2 rounds per level }

- name: Spiritual weapon
  type: spell
  icon: thor-hammer
  description: Cleric 2. A hammer of force fights while the caster concentrates, so roll the caster's attacks with a war hammer. It has no bonus, but the GM counts it as +1, and 1 more for every three levels, for what it can hurt.
  level: 2
  className: cleric
  range: 30 feet
  castingTime: 5 segments
  effect: { self: true, length: 1 round per level }

- name: Animate dead
  type: spell
  icon: raise-zombie
  description: Cleric 3. One corpse a level rises as a skeleton or zombie, and obeys simple orders until it is dispelled. The GM places them.
  level: 3
  className: cleric
  range: 10 feet
  castingTime: 1 round

- name: Continual light (cleric)
  type: spell
  icon: sun
  description: Cleric 3. A light like day, 60 feet in radius, or if reversed a darkness, stays until it is dispelled. If it is cast at a creature's eyes, the GM calls for a save and marks it blind on a failure.
  level: 3
  className: cleric
  range: 120 feet
  castingTime: 6 segments
  effect: { self: true, light: 60 }

- name: Create food and water
  type: spell
  icon: meal
  description: Cleric 3. One day's food and drink appears for each level.
  level: 3
  className: cleric
  range: 10 feet
  castingTime: 1 turn

- name: Cure blindness
  type: spell
  icon: eyeball
  description: Cleric 3. A touch restores sight.
  level: 3
  className: cleric
  range: Touch
  castingTime: 1 round
  effect: { ends: [blind] }

- name: Cause blindness
  type: spell
  icon: blindfold
  description: Cleric 3. A touch takes away a creature's sight until it is cured.
  level: 3
  className: cleric
  range: Touch
  castingTime: 1 round
  effect: { attack: true, category: spell, status: blind, magical: true, takes: "1" }

- name: Cure disease
  type: spell
  icon: medicines
  description: Cleric 3. A touch cures most diseases. The GM says how long recovery takes, from a turn to a week.
  level: 3
  className: cleric
  range: Touch
  castingTime: 1 turn

- name: Cause disease
  type: spell
  icon: virus
  description: Cleric 3. A touch brings on sickness after 1d6 turns. The GM takes 1 hit point a turn and 1 strength an hour, until a tenth of each is left.
  level: 3
  className: cleric
  range: Touch
  castingTime: 1 turn
  effect: { attack: true, category: spell, magical: true, takes: "1", length: 1d6 days }

- name: Dispel magic (cleric)
  type: spell
  icon: cancel
  description: Cleric 3. Each spell on a target has an even chance to end, 5% better for each level that the caster has over its maker and 2% worse for each level under. The GM rules on potions, items and places, and ends the caster's own spells with no roll.
  level: 3
  className: cleric
  range: 60 feet
  castingTime: 6 segments
  effect: { radius: 30, dispels: true }

- name: Feign death (cleric)
  type: spell
  icon: coffin
  description: Cleric 3. A willing creature lies like a corpse, still hearing and thinking, and takes half damage. The GM spares it energy drain, and puts off any poison until it wakes.
  level: 3
  className: cleric
  range: Touch
  castingTime: 2 segments
  effect:
    length: 1 turn + 1 round per level
    modifiers:
      - { figure: resist, amount: "50" }
      - { figure: resist, amount: "100", damageType: poison }

- name: Glyph of warding
  type: spell
  icon: triquetra
  description: Cleric 3. A hidden sign guards 25 square feet a level, so use the effect when someone touches it without its name. This one burns for 2 points a level, and the GM may allow others.
  level: 3
  className: cleric
  range: Touch
  castingTime: Varies
  effect: { category: spell, onSave: half, damage: "2", perLevels: 1, damageType: fire, magical: true }

- name: Locate object (cleric)
  type: spell
  icon: compass
  description: Cleric 3. The caster senses the way to a familiar object, or kind of object, even through walls. Reversed, it hides one from divination.
  level: 3
  className: cleric
  range: 60 feet + 10 feet a level
  castingTime: 1 turn
  effect: { self: true, length: 1 round per level }

- name: Prayer
  type: spell
  icon: holy-symbol
  description: Cleric 3. Within 60 feet, allies gain +1 to hit, damage and saves, and enemies have −1, so target both. The caster is free to act.
  level: 3
  className: cleric
  range: From the caster
  castingTime: 6 segments
  effect:
    radius: 60
    length: 1 round per level
    reversedOnFoes: true
    modifiers:
      - { figure: toHit, amount: "1" }
      - { figure: damage, amount: "1" }
      - { figure: saves, amount: "1" }

- name: Remove curse
  type: spell
  icon: breaking-chain
  description: Cleric 3. A touch lifts a curse, or lets a cursed item be put down. The GM ends the curse's effect.
  level: 3
  className: cleric
  range: Touch
  castingTime: 6 segments

- name: Bestow curse
  type: spell
  icon: voodoo-doll
  description: Cleric 3. A touch gives −4 to hit and to saves, on a 1 on the GM's d4. The GM changes it on a 2 to an even chance each turn of dropping things, and on a 3 or 4 to one score of 3.
  level: 3
  className: cleric
  range: Touch
  castingTime: 6 segments
  effect:
    attack: true
    category: spell
    magical: true
    takes: "1"
    length: 1 turn per level
    modifiers:
      - { figure: toHit, amount: "-4" }
      - { figure: saves, amount: "-4" }

- name: Speak with dead
  type: spell
  icon: tombstone
  description: Cleric 3. A corpse of up to a week old answers two questions. From level 7 the GM allows more questions, more time and older dead.
  level: 3
  className: cleric
  range: 10 feet
  castingTime: 1 turn
  effect: { self: true, length: 1 round }

- name: Cure serious wounds
  type: spell
  icon: heart-plus
  description: Cleric 4. A touch heals 2d8+1 hit points, within the limits of cure light wounds.
  level: 4
  className: cleric
  range: Touch
  castingTime: 7 segments
  effect: { damage: 2d8+1, heals: true, exceptKinds: [undead] }

- name: Cause serious wounds
  type: spell
  icon: ragged-wound
  description: Cleric 4. A touch does 2d8+1 damage, or none on a save, within the limits of cause light wounds.
  level: 4
  className: cleric
  range: Touch
  castingTime: 7 segments
  effect: { attack: true, category: spell, damage: 2d8+1, magical: true, exceptKinds: [undead], takes: "1" }

- name: Neutralise poison
  type: spell
  icon: health-potion
  description: Cleric 4. A touch ends a poison that is still at work. Against a venomous foe, the GM calls for a roll to hit and takes away its venom.
  level: 4
  className: cleric
  range: Touch
  castingTime: 7 segments
  effect: { ends: [poison] }

- name: Poison
  type: spell
  icon: poison
  description: "Cleric 4. Neutralise poison, reversed: a touch kills, unless the victim saves against poison."
  level: 4
  className: cleric
  range: Touch
  castingTime: 7 segments
  effect: { attack: true, category: death, status: dead, damageType: poison, magical: true, takes: "1" }

- name: Protection from evil, 10-ft radius (cleric)
  type: spell
  icon: ringed-planet
  description: Cleric 4. Evil creatures attack all within 10 feet of the one touched at −2, and those inside save against them at +2. The GM ends it for any who leave, and keeps summoned and otherworldly creatures out.
  level: 4
  className: cleric
  range: Touch
  castingTime: 7 segments
  effect:
    radius: 10
    length: 1 turn per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: evil }
      - { figure: saves, amount: "2", kind: evil }

- name: Protection from good, 10-ft radius (cleric)
  type: spell
  icon: pentagram-rose
  description: "Cleric 4. The reversed form: good creatures attack all within 10 feet of the one touched at −2, and those inside save against them at +2. The GM ends it for any who leave, and keeps summoned and otherworldly creatures out."
  level: 4
  className: cleric
  range: Touch
  castingTime: 7 segments
  effect:
    radius: 10
    length: 1 turn per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: good }
      - { figure: saves, amount: "2", kind: good }

- name: Cure critical wounds
  type: spell
  icon: shining-heart
  description: Cleric 5. A touch heals 3d8+3 hit points, within the limits of cure light wounds.
  level: 5
  className: cleric
  range: Touch
  castingTime: 8 segments
  effect: { damage: 3d8+3, heals: true, exceptKinds: [undead] }

- name: Cause critical wounds
  type: spell
  icon: open-wound
  description: Cleric 5. A touch does 3d8+3 damage, or none on a save, within the limits of cause light wounds.
  level: 5
  className: cleric
  range: Touch
  castingTime: 8 segments
  effect: { attack: true, category: spell, damage: 3d8+3, magical: true, exceptKinds: [undead], takes: "1" }

- name: Dispel evil
  type: spell
  icon: angel-wings
  description: Cleric 5. Fiends and elementals attack the caster at −7, which the GM keeps to those that are evil or serve evil. The GM sends home any such summoned creature that is touched and fails a save.
  level: 5
  className: cleric
  range: Touch
  castingTime: 8 segments
  effect:
    self: true
    length: 1 round per level
    modifiers:
      - { figure: attacked, amount: "-7", kind: fiend }
      - { figure: attacked, amount: "-7", kind: elemental }

- name: Flame strike
  type: spell
  icon: fire-zone
  description: Cleric 5. A pillar of fire, 10 feet across, falls from above.
  level: 5
  className: cleric
  range: 60 feet
  castingTime: 8 segments
  effect: { radius: 5, category: spell, onSave: half, damage: 6d8, damageType: fire, magical: true }

- name: Insect plague
  type: spell
  icon: wasp-sting
  description: Cleric 5. A swarm hundreds of feet across stings all inside it for 1 point a round, until the GM ends it for those who get out. The GM has those of up to 2 hit dice flee, and those of up to 4 check morale.
  level: 5
  className: cleric
  range: 360 feet
  castingTime: 1 turn
  effect: { radius: 180, eachRound: "1", length: 1 turn per level }

- name: Slay living
  type: spell
  icon: reaper-scythe
  description: "Cleric 5. Raise dead, reversed: one creature dies. If it saves, the GM deals it 2d8+1 damage."
  level: 5
  className: cleric
  range: 30 feet
  castingTime: 1 round
  effect: { category: spell, status: dead, magical: true, exceptKinds: [undead, construct], takes: "1" }

- name: Blade barrier
  type: spell
  icon: sword-array
  description: Cleric 6. A ring of whirling knives cuts whatever crosses it, for 3 rounds a level. There is no save.
  level: 6
  className: cleric
  range: 30 feet
  castingTime: 9 segments
  effect: { damage: 8d8, damageType: slashing, magical: true }

- name: Heal
  type: spell
  icon: heart-wings
  description: Cleric 6. A touch heals every wound, and cures blindness, disease and a ruined mind. The GM then takes back 1d4 hit points.
  level: 6
  className: cleric
  range: Touch
  castingTime: 1 round
  effect: { damage: "999", heals: true, ends: [blind], exceptKinds: [undead] }

- name: Harm
  type: spell
  icon: broken-heart
  description: Cleric 6. Heal, reversed. If the touch lands and the save fails, the GM leaves the victim diseased and with 1d4 hit points.
  level: 6
  className: cleric
  range: Touch
  castingTime: 1 round
  effect: { attack: true, category: spell, magical: true, exceptKinds: [undead], takes: "1" }

- name: Destruction
  type: spell
  icon: dust-cloud
  description: "Cleric 7. Resurrection, reversed: a touch turns a creature to dust, with no save."
  level: 7
  className: cleric
  range: Touch
  castingTime: 1 turn
  effect: { attack: true, status: dead, magical: true, takes: "1" }

- name: Energy drain
  type: spell
  icon: life-tap
  description: "Cleric 7. Restoration, reversed: a touch takes one level, with no save."
  level: 7
  className: cleric
  range: Touch
  castingTime: 3 rounds
  effect: { attack: true, drain: 1, magical: true, takes: "1" }

- name: Holy word
  type: spell
  icon: enlightenment
  description: Cleric 7. Within 30 feet, those who are not good die if of under 4 hit dice. The GM banishes opposed beings of other planes, paralyses those of 4 to 7 hit dice for 1d4 turns, stuns those of 8 to 11 for 2d4 rounds, and deafens the rest for 1d4 rounds, with −2 to hit.
  level: 7
  className: cleric
  range: From the caster
  castingTime: 1 segment
  effect: { radius: 30, status: dead, magical: true, exceptKinds: [good], takes: 100 up to 3+ }

- name: Unholy word
  type: spell
  icon: daemon-skull
  description: Cleric 7. Within 30 feet, those who are not evil die if of under 4 hit dice. The GM banishes opposed beings of other planes, paralyses those of 4 to 7 hit dice for 1d4 turns, stuns those of 8 to 11 for 2d4 rounds, and deafens the rest for 1d4 rounds, with −2 to hit.
  level: 7
  className: cleric
  range: From the caster
  castingTime: 1 segment
  effect: { radius: 30, status: dead, magical: true, exceptKinds: [evil], takes: 100 up to 3+ }

- name: Symbol of pain
  type: spell
  icon: internal-injury
  description: Cleric 7. A sign glows in the air for a turn a level. Those who see it within 100 feet have −4 to hit and lose 2 dexterity.
  level: 7
  className: cleric
  range: Touch
  castingTime: 3 segments
  effect:
    category: spell
    magical: true
    length: 2d10 turns
    modifiers:
      - { figure: toHit, amount: "-4" }
      - { figure: score, amount: "-2", subject: dex }
