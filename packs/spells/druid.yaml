- name: Animal friendship
  type: spell
  icon: sitting-dog
  description: Druid 1. An ordinary animal becomes a companion, and can learn a trick a week for three months. The GM keeps such friends to 2 hit dice a level in all.
  level: 1
  className: druid
  range: 10 feet
  castingTime: 6 turns
  effect: { category: spell, status: charmed, damageType: mind, magical: true, kinds: [animal], takes: "1" }

- name: Detect magic (druid)
  type: spell
  icon: magic-swirl
  description: Druid 1. Magic glows to the caster's eye, along a path 10 feet wide. Thick wood, a foot of stone or an inch of metal hides it.
  level: 1
  className: druid
  range: Caster
  castingTime: 3 segments
  effect: { self: true, length: 12 rounds }

- name: Detect pits and snares
  type: spell
  icon: hole
  description: Druid 1. The caster notices nearly any trap out of doors, and pits anywhere, along a path 40 feet long.
  level: 1
  className: druid
  range: Caster
  castingTime: 3 segments
  effect: { self: true, length: 4 rounds per level }

- name: Entangle
  type: spell
  icon: curling-vines
  description: Druid 1. The plants within 20 feet of a spot grip all who are among them. The GM halves the movement of those who save.
  level: 1
  className: druid
  range: 80 feet
  castingTime: 3 segments
  effect: { radius: 20, category: spell, status: held, magical: true, length: 1 turn }

- name: Faerie fire
  type: spell
  icon: fairy
  description: Druid 1. A harmless glow outlines its targets, so that attacks on them gain +2. It covers two small creatures a level, so target half as many of man size.
  level: 1
  className: druid
  range: 80 feet
  castingTime: 3 segments
  effect:
    magical: true
    takes: 2 per level
    length: 4 rounds per level
    modifiers:
      - { figure: attacked, amount: "2" }

- name: Invisibility to animals
  type: spell
  icon: rabbit
  description: Druid 1. Animals of intelligence under 6 cannot see, hear or smell the one touched. One that it attacks can fight back at −4.
  level: 1
  className: druid
  range: Touch
  castingTime: 4 segments
  effect:
    length: 1 turn + 1 round per level
    modifiers:
      - { figure: attacked, amount: "-4", kind: animal }

- name: Locate animals
  type: spell
  icon: paw-print
  description: Druid 1. Facing one way for a round, the caster senses any animal of a chosen kind within 20 feet a level.
  level: 1
  className: druid
  range: Caster
  castingTime: 1 round
  effect: { self: true, length: 1 round per level }

- name: Pass without trace
  type: spell
  icon: footprint
  description: Druid 1. The one touched leaves no track or scent, though its path shows as magical for 6d6 turns.
  level: 1
  className: druid
  range: Touch
  castingTime: 1 round
  effect: { length: 1 turn per level }

- name: Predict weather
  type: spell
  icon: sun-cloud
  description: Druid 1. The caster learns the local weather for the next 2 hours a level.
  level: 1
  className: druid
  range: From the caster
  castingTime: 1 round

- name: Purify water
  type: spell
  icon: water-splash
  description: Druid 1. A cubic foot a level of water becomes fit to drink. Reversed, it fouls as much.
  level: 1
  className: druid
  range: 40 feet
  castingTime: 1 round

- name: Shillelagh
  type: spell
  icon: wood-club
  description: Druid 1. An oak club has +1 to hit in the caster's hands. The GM makes its damage 2d4, or 1d4+1 against large foes.
  level: 1
  className: druid
  range: Touch
  castingTime: 1 segment
  effect:
    self: true
    length: 1 round per level
    modifiers:
      - { figure: toHit, amount: "1", range: melee }

- name: Speak with animals (druid)
  type: spell
  icon: wolf-howl
  description: Druid 1. The caster talks with an ordinary animal, which does not attack meanwhile, and nor do its fellows.
  level: 1
  className: druid
  range: From the caster
  castingTime: 3 segments
  effect: { self: true, length: 2 rounds per level }

- name: Barkskin
  type: spell
  icon: oak
  description: Druid 2. The one touched has an armour class 1 better, and +1 to every save except those against spells.
  level: 2
  className: druid
  range: Touch
  castingTime: 3 segments
  effect:
    length: 4 rounds + 1 round per level
    modifiers:
      - { figure: armorClass, amount: "-1" }
      - { figure: saves, amount: "1", category: death }
      - { figure: saves, amount: "1", category: petrification }
      - { figure: saves, amount: "1", category: wand }
      - { figure: saves, amount: "1", category: breath }

- name: Charm person or mammal
  type: spell
  icon: paw-heart
  description: Druid 2. One person or furred beast takes the caster for a friend, until the GM allows a new save. The GM says which beasts are mammals.
  level: 2
  className: druid
  range: 80 feet
  castingTime: 4 segments
  effect:
    category: spell
    status: charmed
    damageType: mind
    magical: true
    kinds: [person, animal]
    exceptKinds: [reptile, elf]
    takes: "1"

- name: Create water (druid)
  type: spell
  icon: water-drop
  description: Druid 2. Four gallons a level of clean water appear.
  level: 2
  className: druid
  range: 10 feet
  castingTime: 1 turn

- name: Cure light wounds (druid)
  type: spell
  icon: healing
  description: Druid 2. A touch heals 1d8 hit points. The GM denies it to the bodiless, and to those that only special weapons can hurt.
  level: 2
  className: druid
  range: Touch
  castingTime: 4 segments
  effect: { damage: 1d8, heals: true, exceptKinds: [undead] }

- name: Cause light wounds (druid)
  type: spell
  icon: bleeding-wound
  description: Druid 2. A touch does 1d8 damage, or none on a save. The GM spares the bodiless, and those that only special weapons can hurt.
  level: 2
  className: druid
  range: Touch
  castingTime: 4 segments
  effect: { attack: true, category: spell, damage: 1d8, magical: true, exceptKinds: [undead], takes: "1" }

- name: Feign death (druid)
  type: spell
  icon: coffin
  description: Druid 2. A willing creature lies like a corpse, still hearing and thinking, and takes half damage. The GM spares it energy drain, and puts off any poison until it wakes.
  level: 2
  className: druid
  range: 10 feet
  castingTime: 3 segments
  effect:
    length: 4 rounds + 2 rounds per level
    modifiers:
      - { figure: resist, amount: "50" }
      - { figure: resist, amount: "100", damageType: poison }

- name: Fire trap
  type: spell
  icon: locked-chest
  description: Druid 2. Something that shuts bursts into flame when a stranger opens it, so use the effect then, on all within 5 feet. The GM adds 1 point for each of the caster's levels.
  level: 2
  className: druid
  range: Touch
  castingTime: 1 turn
  effect: { radius: 5, category: spell, onSave: half, damage: 1d4, damageType: fire, magical: true }

- name: Heat metal
  type: spell
  icon: anvil-impact
  description: Druid 2. The metal on one creature a level burns it for 1d4 in rounds 2 to 6 of the spell's 7. The GM adds 1d4 in rounds 3 to 5, when a helmet also knocks its wearer out.
  level: 2
  className: druid
  range: 40 feet
  castingTime: 4 segments
  effect: { eachRound: 1d4, damageType: fire, magical: true, takes: 1 per level, length: 5 rounds }

- name: Chill metal
  type: spell
  icon: frozen-ring
  description: "Druid 2. Heat metal, reversed: the metal on one creature a level freezes it for 1d4 in rounds 2 to 6 of the spell's 7. The GM makes the first of these 1d2."
  level: 2
  className: druid
  range: 40 feet
  castingTime: 4 segments
  effect: { eachRound: 1d4, damageType: cold, magical: true, takes: 1 per level, length: 5 rounds }

- name: Locate plants
  type: spell
  icon: herbs-bundle
  description: Druid 2. The caster senses any plant of a chosen kind within 5 feet a level.
  level: 2
  className: druid
  range: Caster
  castingTime: 1 round
  effect: { self: true, length: 1 turn per level }

- name: Obscurement
  type: spell
  icon: fog
  description: Druid 2. Mist fills a 10-foot cube a level, and cuts sight to 2 to 8 feet. A strong wind clears it sooner.
  level: 2
  className: druid
  range: From the caster
  castingTime: 4 segments
  effect: { self: true, length: 4 rounds per level }

- name: Produce flame
  type: spell
  icon: flame
  description: Druid 2. A flame like a torch's sits in the caster's hand. Thrown up to 40 feet, it sets fire to what lies within 15 feet of where it lands.
  level: 2
  className: druid
  range: From the caster
  castingTime: 4 segments
  effect: { self: true, length: 2 rounds per level }

- name: Trip
  type: spell
  icon: tripwire
  description: Druid 2. For a turn a level, a stick or vine fells those of up to man size, so use the effect when one runs across it. The GM gives +4 to the save of one who knows of it, and drops the damage on soft ground.
  level: 2
  className: druid
  range: Touch
  castingTime: 4 segments
  effect: { category: spell, damage: 1d6, status: stun, damageType: blunt, magical: true, length: 1d4+1 rounds }

- name: Warp wood
  type: spell
  icon: wood-stick
  description: "Druid 2. Wood twists out of use: an axe handle or four arrows a level, or a door at level 5."
  level: 2
  className: druid
  range: 10 feet a level
  castingTime: 4 segments

- name: Call lightning
  type: spell
  icon: lightning-storm
  description: Druid 3. Under a clouded sky, a bolt strikes all within 10 feet of a spot for 2d8, and 1d8 a level. The GM allows one bolt a turn, for a turn a level.
  level: 3
  className: druid
  range: From the caster
  castingTime: 1 turn
  effect:
    radius: 10
    category: spell
    onSave: half
    damage: 1d8
    perLevels: 1
    levelShift: 2
    damageType: lightning
    magical: true

- name: Cure disease (druid)
  type: spell
  icon: medicines
  description: Druid 3. A touch cures most diseases. The GM says how long recovery takes, from a turn to a week.
  level: 3
  className: druid
  range: Touch
  castingTime: 1 round

- name: Cause disease (druid)
  type: spell
  icon: virus
  description: Druid 3. A touch brings on sickness after 1d6 turns. The GM takes 1 hit point a turn and 1 strength an hour, until a tenth of each is left.
  level: 3
  className: druid
  range: Touch
  castingTime: 1 round
  effect: { attack: true, category: spell, magical: true, takes: "1", length: 1d6 days }

- name: Hold animal
  type: spell
  icon: wolf-trap
  description: Druid 3. Up to four animals freeze. The GM gives −4 to the save of one alone, −2 to those of two and −1 to those of three.
  level: 3
  className: druid
  range: 80 feet
  castingTime: 5 segments
  effect:
    category: spell
    status: held
    damageType: mind
    magical: true
    kinds: [animal]
    takes: "4"
    length: 2 rounds per level

- name: Neutralise poison (druid)
  type: spell
  icon: health-potion
  description: Druid 3. A touch ends a poison that is still at work. Against a venomous foe, the GM calls for a roll to hit and takes away its venom.
  level: 3
  className: druid
  range: Touch
  castingTime: 5 segments
  effect: { ends: [poison] }

- name: Poison (druid)
  type: spell
  icon: poison
  description: "Druid 3. Neutralise poison, reversed: a touch kills, unless the victim saves against poison."
  level: 3
  className: druid
  range: Touch
  castingTime: 5 segments
  effect: { attack: true, category: death, status: dead, damageType: poison, magical: true, takes: "1" }

- name: Plant growth
  type: spell
  icon: vines
  description: Druid 3. Plants knot into a thicket, a 20-foot square a level. Cutting through takes a turn for 10 feet, or for 20 if large.
  level: 3
  className: druid
  range: 160 feet
  castingTime: 1 round

- name: Protection from fire
  type: spell
  icon: fire-ring
  description: Druid 3. The one touched saves against fire at +4 and takes half damage from it, until the GM ends the spell. On the caster, the GM instead has it stop all fire, up to 12 points a level.
  level: 3
  className: druid
  range: Touch
  castingTime: 5 segments
  effect:
    modifiers:
      - { figure: saves, amount: "4", damageType: fire }
      - { figure: resist, amount: "50", damageType: fire }

- name: Pyrotechnics (druid)
  type: spell
  icon: firework-rocket
  description: Druid 3. A fire goes out in a flash that blinds all who see it within 120 feet. It can instead give off smoke of 100 times its volume, and then has no targets.
  level: 3
  className: druid
  range: 160 feet
  castingTime: 5 segments
  effect: { status: blind, magical: true, length: 1d4+1 rounds }

- name: Snare
  type: spell
  icon: lasso
  description: Druid 3. A noose, unseen 90% of the time, binds what steps in it, and a tree can hoist the catch for 1d6 damage. Breaking it takes strength 23, less 1 an hour, and it lets go after 12 hours.
  level: 3
  className: druid
  range: Touch
  castingTime: 3 rounds

- name: Stone shape
  type: spell
  icon: stone-crafting
  description: Druid 3. The caster moulds 3 cubic feet of stone, and 1 more a level, into any form.
  level: 3
  className: druid
  range: Touch
  castingTime: 1 round

- name: Summon insects
  type: spell
  icon: ants
  description: Druid 3. A swarm covers one creature, which takes 2 points a round and can do nothing. The GM moves it to another if the caster spends a round on that.
  level: 3
  className: druid
  range: 30 feet
  castingTime: 1 round
  effect: { eachRound: "2", status: stun, takes: "1", length: 1 round per level }

- name: Tree
  type: spell
  icon: pine-tree
  description: Druid 3. The caster becomes a tree, still aware of all around, and can change back at will.
  level: 3
  className: druid
  range: Caster
  castingTime: 5 segments
  effect: { self: true, length: 6 turns + 1 turn per level }

- name: Water breathing (druid)
  type: spell
  icon: bubbles
  description: Druid 3. The one touched can breathe water. Reversed, it lets a water creature breathe air.
  level: 3
  className: druid
  range: Touch
  castingTime: 5 segments
  effect: { length: 6 turns per level }

- name: Cure serious wounds (druid)
  type: spell
  icon: heart-plus
  description: Druid 4. A touch heals 2d8+1 hit points, within the limits of cure light wounds.
  level: 4
  className: druid
  range: Touch
  castingTime: 6 segments
  effect: { damage: 2d8+1, heals: true, exceptKinds: [undead] }

- name: Cause serious wounds (druid)
  type: spell
  icon: ragged-wound
  description: Druid 4. A touch does 2d8+1 damage, or none on a save, within the limits of cause light wounds.
  level: 4
  className: druid
  range: Touch
  castingTime: 6 segments
  effect: { attack: true, category: spell, damage: 2d8+1, magical: true, exceptKinds: [undead], takes: "1" }

- name: Dispel magic (druid)
  type: spell
  icon: cancel
  description: Druid 4. Each spell on a target has an even chance to end, 5% better for each level that the caster has over its maker and 2% worse for each level under. The GM rules on potions, items and places, and ends the caster's own spells with no roll.
  level: 4
  className: druid
  range: 80 feet
  castingTime: 6 segments
  effect: { dispels: true }

- name: Hold plant
  type: spell
  icon: tree-roots
  description: Druid 4. Up to four moving plants go still. The GM gives −4 to the save of one alone, −2 to those of two and −1 to those of three.
  level: 4
  className: druid
  range: 80 feet
  castingTime: 6 segments
  effect: { category: spell, status: held, magical: true, kinds: [plant], takes: "4", length: 1 round per level }

- name: Produce fire
  type: spell
  icon: wildfires
  description: Druid 4. Ordinary fire sweeps an area for a round, and lights whatever will burn.
  level: 4
  className: druid
  range: 40 feet
  castingTime: 6 segments
  effect: { radius: 60, damage: 1d4, damageType: fire }

- name: Protection from lightning
  type: spell
  icon: lightning-shield
  description: Druid 4. The one touched saves against lightning at +4 and takes half damage from it, until the GM ends the spell. On the caster, the GM instead has it stop all lightning, up to 12 points a level.
  level: 4
  className: druid
  range: Touch
  castingTime: 6 segments
  effect:
    modifiers:
      - { figure: saves, amount: "4", damageType: lightning }
      - { figure: resist, amount: "50", damageType: lightning }

- name: Insect plague (druid)
  type: spell
  icon: wasp-sting
  description: Druid 5. A swarm hundreds of feet across stings all inside it for 1 point a round, until the GM ends it for those who get out. The GM has those of up to 2 hit dice flee, and those of up to 4 check morale.
  level: 5
  className: druid
  range: 320 feet
  castingTime: 7 segments
  effect: { radius: 160, eachRound: "1", length: 1 turn per level }

- name: Wall of fire (druid)
  type: spell
  icon: fire-wave
  description: Druid 5. A sheet or ring of flame stands while the caster concentrates, or for a round a level, and the effect is for those who cross it. The GM adds 1 point a level, deals 2d4 within 10 feet of its hot side and 1d4 within 20, and doubles it all for the undead.
  level: 5
  className: druid
  range: 80 feet
  castingTime: 7 segments
  effect: { damage: 4d4, damageType: fire, magical: true }

- name: Cure critical wounds (druid)
  type: spell
  icon: shining-heart
  description: Druid 6. A touch heals 3d8+3 hit points, within the limits of cure light wounds.
  level: 6
  className: druid
  range: Touch
  castingTime: 8 segments
  effect: { damage: 3d8+3, heals: true, exceptKinds: [undead] }

- name: Cause critical wounds (druid)
  type: spell
  icon: open-wound
  description: Druid 6. A touch does 3d8+3 damage, or none on a save, within the limits of cause light wounds.
  level: 6
  className: druid
  range: Touch
  castingTime: 8 segments
  effect: { attack: true, category: spell, damage: 3d8+3, magical: true, exceptKinds: [undead], takes: "1" }

- name: Feeblemind (druid)
  type: spell
  icon: brain-freeze
  description: Druid 6. A spell caster's mind is ruined until it is healed or restored, which the GM keeps track of. The GM gives the save +1 for a cleric, −1 for a druid, and −4 for a magic-user or illusionist.
  level: 6
  className: druid
  range: 40 feet
  castingTime: 8 segments
  effect: { category: spell, damageType: mind, magical: true, kinds: [caster], takes: "1" }

- name: Fire seeds
  type: spell
  icon: acorn
  description: Druid 6. Four acorns keep for a turn a level, and the effect is that of one, which bursts 5 feet in radius. The GM allows no save to a creature that it hits, and halves the dice for each of eight holly berries made instead.
  level: 6
  className: druid
  range: 40 feet
  castingTime: 1 round a seed
  effect: { radius: 5, category: spell, onSave: half, damage: 2d8, damageType: fire, magical: true }

- name: Confusion (druid)
  type: spell
  icon: misdirection
  description: "Druid 7. It muddles 2d4 creatures, and the GM adds one for each level that the caster has over the strongest. Each round the GM has each save again or roll a d10: 1 attacks the caster's side, 2 acts freely, 3 to 5 babbles, 6 or 7 wanders off, and 8 to 10 attacks the nearest."
  level: 7
  className: druid
  range: 80 feet
  castingTime: 9 segments
  effect:
    {
      radius: 20,
      category: spell,
      modifier: -2,
      damageType: mind,
      magical: true,
      takes: 2d4,
      length: 1 round per level,
    }

- name: Finger of death
  type: spell
  icon: pointing
  description: Druid 7. The caster points, and one heart stops.
  level: 7
  className: druid
  range: 60 feet
  castingTime: 5 segments
  effect: { category: spell, status: dead, magical: true, takes: "1" }

- name: Fire storm
  type: spell
  icon: flame-spin
  description: Druid 7. Flames fill a wide area for a round.
  level: 7
  className: druid
  range: 150 feet
  castingTime: 9 segments
  effect: { category: spell, onSave: half, damage: 2d8, damageType: fire, magical: true }
