- name: Affect normal fires
  type: spell
  icon: candle-flame
  description: Magic-user 1. A small fire shrinks to a candle's flame or swells to 3 feet across. Its heat stays the same.
  level: 1
  className: magicUser
  range: 5 feet a level
  castingTime: 1 segment
  effect: { self: true, length: 1 round per level }

- name: Burning hands
  type: spell
  icon: fire-spell-cast
  description: Magic-user 1. A fan of flame, 3 feet long, does 1 point a level. There is no save.
  level: 1
  className: magicUser
  range: Caster
  castingTime: 1 segment
  effect: { damage: "1", perLevels: 1, damageType: fire, magical: true }

- name: Charm person
  type: spell
  icon: charm
  description: Magic-user 1. One person takes the caster for a friend, until the GM allows a new save, which comes sooner for the clever. The GM keeps all who are charmed at once to 1 hit die a level.
  level: 1
  className: magicUser
  range: 120 feet
  castingTime: 1 segment
  effect: { category: spell, status: charmed, damageType: mind, magical: true, kinds: [person], takes: "1" }

- name: Comprehend languages
  type: spell
  icon: conversation
  description: Magic-user 1. The caster understands one writing or one speaker, but cannot answer. Reversed, it makes either one meaningless.
  level: 1
  className: magicUser
  range: Caster
  castingTime: 1 round
  effect: { self: true, length: 5 rounds per level }

- name: Dancing lights
  type: spell
  icon: sparkles
  description: Magic-user 1. Up to four lights, or one glowing figure, drift where the caster wishes. Illusionists have it too.
  level: 1
  className: magicUser
  range: 40 feet + 10 feet a level
  castingTime: 1 segment
  effect: { self: true, length: 2 rounds per level }

- name: Detect magic
  type: spell
  icon: magic-swirl
  description: Magic-user 1. Magic glows to the caster's eye, along a path 10 feet wide. Thick wood, a foot of stone or an inch of metal hides it.
  level: 1
  className: magicUser
  range: Caster
  castingTime: 1 segment
  effect: { self: true, length: 2 rounds per level }

- name: Enlarge
  type: spell
  icon: growth
  description: Magic-user 1. A creature grows by 20% a level, up to three times its size, or shrinks if the spell is reversed. The GM gives the unwilling a save and sets the new strength, which is 18 for a person of double size.
  level: 1
  className: magicUser
  range: 5 feet a level
  castingTime: 1 segment
  effect: { length: 1 turn per level }

- name: Erase
  type: spell
  icon: scroll-unfurled
  description: Magic-user 1. Two pages go blank. The chance is 50%, and 4% more a level, or 2% a level for magical writing.
  level: 1
  className: magicUser
  range: 30 feet
  castingTime: 1 segment

- name: Feather fall
  type: spell
  icon: feather
  description: Magic-user 1. For a segment a level, what falls drifts down unharmed. It bears 200 pounds, and 200 more a level.
  level: 1
  className: magicUser
  range: 10 feet a level
  castingTime: Less than 1 segment
  effect: { length: 1 round per 10 levels }

- name: Find familiar
  type: spell
  icon: cat
  description: Magic-user 1. Once a year, 100 gp of incense may call a small servant, which the GM chooses. Its 1d3+1 hit points add to the caster's within 120 feet, and its death costs twice as many for good.
  level: 1
  className: magicUser
  range: From the caster
  castingTime: 2d12 hours

- name: Floating disk
  type: spell
  icon: flying-target
  description: Magic-user 1. An unseen dish follows the caster, bearing 100 pounds a level.
  level: 1
  className: magicUser
  range: 20 feet
  castingTime: 1 segment
  effect: { self: true, length: 3 turns + 1 turn per level }

- name: Friends
  type: spell
  icon: shaking-hands
  description: Magic-user 1. Those nearby who fail a save see the caster's charisma as 2d4 higher, and the rest see it as 1d4 lower. The GM plays their reactions.
  level: 1
  className: magicUser
  range: Caster
  castingTime: 1 segment
  effect: { category: spell, damageType: mind, magical: true, length: 1 round per level }

- name: Hold portal
  type: spell
  icon: closed-doors
  description: Magic-user 1. A shut door or gate stays shut, unless it is broken down or opened by magic.
  level: 1
  className: magicUser
  range: 20 feet a level
  castingTime: 1 segment
  effect: { self: true, length: 1 round per level }

- name: Identify
  type: spell
  icon: magnifying-glass
  description: Magic-user 1. For a segment a level, each segment has a chance of 15%, and 5% a level, to reveal a power of an item that is held. It costs a 100 gp pearl, and 8 points of constitution that return at one for each hour of rest.
  level: 1
  className: magicUser
  range: Touch
  castingTime: 1 turn
  effect: { self: true, length: 1 round per 10 levels }

- name: Jump
  type: spell
  icon: jump-across
  description: Magic-user 1. The one touched can leap 30 feet forward, or 10 up or back. There is one more leap for every three levels after the first.
  level: 1
  className: magicUser
  range: Touch
  castingTime: 1 segment

- name: Light
  type: spell
  icon: light-bulb
  description: Magic-user 1. A globe of light, 20 feet in radius, which illusionists have too. If it is cast at a creature's eyes, the GM calls for a save and marks it blind on a failure.
  level: 1
  className: magicUser
  range: 60 feet
  castingTime: 1 segment
  effect: { self: true, light: 20, length: 1 turn per level }

- name: Magic aura
  type: spell
  icon: aura
  description: Magic-user 1. An object of up to 5 pounds a level seems magical. One who detects it and then handles it may save to learn the truth.
  level: 1
  className: magicUser
  range: Touch
  castingTime: 1 round
  effect: { self: true, length: 1 day per level }

- name: Magic missile
  type: spell
  icon: magic-palm
  description: Magic-user 1. A dart that never misses, for 1d4+1 damage, and one more for every two levels after the first. They are shared among the targets.
  level: 1
  className: magicUser
  range: 60 feet + 10 feet a level
  castingTime: 1 segment
  effect: { damage: 1d4+1, perLevels: 2, divided: true, damageType: magic, magical: true }

- name: Mending
  type: spell
  icon: sewing-needle
  description: Magic-user 1. A small break or tear closes. Lost magic does not come back.
  level: 1
  className: magicUser
  range: 30 feet
  castingTime: 1 segment

- name: Message
  type: spell
  icon: chat-bubble
  description: Magic-user 1. For 5 segments and 1 a level, the caster trades whispers with someone in a clear line.
  level: 1
  className: magicUser
  range: 60 feet + 10 feet a level
  castingTime: 1 segment
  effect: { self: true, length: 1 round }

- name: Protection from evil
  type: spell
  icon: magic-shield
  description: Magic-user 1. Evil creatures attack the one touched at −2, and it saves against them at +2. The GM keeps summoned and otherworldly creatures from touching it.
  level: 1
  className: magicUser
  range: Touch
  castingTime: 1 segment
  effect:
    length: 2 rounds per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: evil }
      - { figure: saves, amount: "2", kind: evil }

- name: Protection from good
  type: spell
  icon: evil-wings
  description: "Magic-user 1. Protection from evil, reversed: good creatures attack the one touched at −2, and it saves against them at +2. The GM keeps summoned and otherworldly creatures from touching it."
  level: 1
  className: magicUser
  range: Touch
  castingTime: 1 segment
  effect:
    length: 2 rounds per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: good }
      - { figure: saves, amount: "2", kind: good }

- name: Push
  type: spell
  icon: push
  description: Magic-user 1. A shove moves a small object or unbalances a foe. Aimed at a weapon, it gives −1 to hit for each of the caster's levels, for a round.
  level: 1
  className: magicUser
  range: 10 feet + 3 feet a level
  castingTime: 1 segment
  effect:
    magical: true
    takes: "1"
    length: 1 round
    modifiers:
      - { figure: toHit, amount: -1 per level }

- name: Read magic
  type: spell
  icon: spell-book
  description: Magic-user 1. The caster can read another's magical writing, then and ever after. Reversed, it makes such writing unreadable.
  level: 1
  className: magicUser
  range: Caster
  castingTime: 1 round
  effect: { self: true, length: 2 rounds per level }

- name: Shield (magic-user)
  type: spell
  icon: energy-shield
  description: Magic-user 1. The caster has armour class 4, or 3 against missiles, saves at +1 and is safe from magic missiles. The GM makes it armour class 2 against thrown weapons, and takes it all away against attacks from behind.
  level: 1
  className: magicUser
  range: Caster
  castingTime: 1 segment
  effect:
    self: true
    length: 5 rounds per level
    modifiers:
      - { figure: armorBase, amount: "4" }
      - { figure: armorBase, amount: "3", range: missile }
      - { figure: saves, amount: "1" }
      - { figure: resist, amount: "100", damageType: magic }

- name: Shocking grasp
  type: spell
  icon: lightning-arc
  description: Magic-user 1. A touch gives a shock for 1d8 damage. The GM adds 1 point for each of the caster's levels.
  level: 1
  className: magicUser
  range: Touch
  castingTime: 1 segment
  effect: { attack: true, damage: 1d8, damageType: lightning, magical: true, takes: "1" }

- name: Sleep
  type: spell
  icon: night-sleep
  description: Magic-user 1. Within 15 feet of a spot, 4d4 creatures of up to one hit die fall asleep, or fewer of up to 4+4 hit dice, weakest first. There is no save, and waking one takes a round of shaking.
  level: 1
  className: magicUser
  range: 30 feet + 10 feet a level
  castingTime: 1 segment
  effect:
    radius: 15
    status: sleep
    damageType: mind
    magical: true
    exceptKinds: [undead]
    takes: 4d4 up to 1; 2d4 up to 2; 1d4 up to 3; 1d2 up to 4; 1d2-1 up to 4+4
    length: 5 rounds per level

- name: Spider climb
  type: spell
  icon: gecko
  description: Magic-user 1. Bare hands and feet cling to walls and ceilings, for a climb of 30 feet a round.
  level: 1
  className: magicUser
  range: Touch
  castingTime: 1 segment
  effect: { length: 1 round + 1 round per level }

- name: Unseen servant
  type: spell
  icon: broom
  description: Magic-user 1. A mindless force fetches, carries and cleans within 30 feet. It lifts 20 pounds and cannot fight.
  level: 1
  className: magicUser
  range: Caster
  castingTime: 1 segment
  effect: { self: true, length: 6 turns + 1 turn per level }

- name: Ventriloquism
  type: spell
  icon: lips
  description: Magic-user 1. The caster's voice comes from somewhere else. A listener has a 10% chance to notice for each point of intelligence over 12.
  level: 1
  className: magicUser
  range: 10 feet a level, up to 60 feet
  castingTime: 1 segment
  effect: { self: true, length: 2 rounds + 1 round per level }

- name: Write
  type: spell
  icon: quill-ink
  description: Magic-user 1. With 200 gp of ink and a save, the caster copies a spell that is still beyond its reach. On a failure, the GM deals 1d4 damage for each level of that spell, and a turn of unconsciousness for each point.
  level: 1
  className: magicUser
  range: Caster
  castingTime: 1 round
  effect: { self: true, length: 1 hour per level }

- name: Audible glamour
  type: spell
  icon: sound-waves
  description: Magic-user 2. False sounds, as loud as four people at level 3 and four more for each level after. Only a listener who doubts them may save.
  level: 2
  className: magicUser
  range: 60 feet + 10 feet a level
  castingTime: 2 segments
  effect: { self: true, length: 2 rounds per level }

- name: Continual light
  type: spell
  icon: sun
  description: Magic-user 2. A light like day, 60 feet in radius, shines until it is dispelled. If it is cast at a creature's eyes, the GM calls for a save and marks it blind on a failure.
  level: 2
  className: magicUser
  range: 60 feet
  castingTime: 2 segments
  effect: { self: true, light: 60 }

- name: Darkness, 15-ft radius
  type: spell
  icon: eclipse
  description: Magic-user 2. A globe of blackness defeats even infravision, until a light spell cancels it. The GM marks those inside as blind.
  level: 2
  className: magicUser
  range: 10 feet a level
  castingTime: 2 segments
  effect: { self: true, length: 1 turn + 1 round per level }

- name: Detect evil (magic-user)
  type: spell
  icon: evil-eyes
  description: Magic-user 2. The caster senses evil along a path 10 feet wide, or good if the spell is reversed. Traps and poison do not show.
  level: 2
  className: magicUser
  range: Caster
  castingTime: 2 segments
  effect: { self: true, length: 5 rounds per level }

- name: Detect invisibility
  type: spell
  icon: all-seeing-eye
  description: Magic-user 2. The caster sees what is invisible, hidden, astral or ethereal, out to 10 feet a level. The GM lifts the penalty to hit such things.
  level: 2
  className: magicUser
  range: Caster
  castingTime: 2 segments
  effect: { self: true, length: 5 rounds per level }

- name: ESP
  type: spell
  icon: brain
  description: Magic-user 2. The caster overhears thoughts within 5 feet a level, to at most 90. Lead, or over 2 feet of stone, stops it.
  level: 2
  className: magicUser
  range: Caster
  castingTime: 2 segments
  effect: { self: true, length: 1 round per level }

- name: False trap
  type: spell
  icon: box-trap
  description: Magic-user 2. An object seems to be trapped. A searcher is fooled 80% of the time, less 3% for each level as a thief.
  level: 2
  className: magicUser
  range: Touch
  castingTime: 3 rounds

- name: Fool's gold
  type: spell
  icon: two-coins
  description: Magic-user 2. About 2,000 copper coins a level pass for gold. A viewer sees through it if a d20 plus the caster's level is no more than its intelligence.
  level: 2
  className: magicUser
  range: 10 feet
  castingTime: 1 round
  effect: { self: true, length: 6 turns per level }

- name: Forget
  type: spell
  icon: brain-leak
  description: Magic-user 2. Up to four creatures lose the last round from memory, and one more for every three levels. The GM gives −2 to the save of one alone, and −1 to those of two.
  level: 2
  className: magicUser
  range: 30 feet
  castingTime: 2 segments
  effect: { category: spell, damageType: mind, magical: true, takes: "4" }

- name: Invisibility
  type: spell
  icon: invisible
  description: Magic-user 2. A willing creature vanishes with all that it carries, and illusionists have the spell too. The GM ends it when the creature attacks.
  level: 2
  className: magicUser
  range: Touch
  castingTime: 2 segments
  effect: { status: invisible }

- name: Knock
  type: spell
  icon: key
  description: Magic-user 2. A stuck, barred or locked door or chest springs open, even if wizard locked. It undoes two fastenings at most, and lifts no portcullis.
  level: 2
  className: magicUser
  range: 60 feet
  castingTime: 1 segment

- name: Levitate
  type: spell
  icon: fluffy-cloud
  description: "Magic-user 2. Up to 100 pounds a level rises or sinks: the caster at 20 feet a round, or another at 10. The GM gives the unwilling a save."
  level: 2
  className: magicUser
  range: 20 feet a level
  castingTime: 2 segments
  effect: { length: 1 turn per level }

- name: Locate object
  type: spell
  icon: compass
  description: Magic-user 2. The caster senses the way to a familiar object, or kind of object, even through walls.
  level: 2
  className: magicUser
  range: 20 feet a level
  castingTime: 2 segments
  effect: { self: true, length: 1 round per level }

- name: Magic mouth
  type: spell
  icon: talk
  description: Magic-user 2. An object speaks up to 25 words when something that the caster has described comes within 5 feet a level. Illusionists have it too.
  level: 2
  className: magicUser
  range: Special
  castingTime: 2 segments

- name: Mirror image
  type: spell
  icon: mirror-mirror
  description: Magic-user 2. The caster stands among 1d4 doubles. The GM rolls to see which one each attack is aimed at, and a double that is hit vanishes.
  level: 2
  className: magicUser
  range: Caster
  castingTime: 2 segments
  effect: { self: true, length: 2 rounds per level }

- name: Pyrotechnics
  type: spell
  icon: firework-rocket
  description: Magic-user 2. A fire goes out in a flash that blinds all who see it within 120 feet. It can instead give off smoke of 100 times its volume, and then has no targets.
  level: 2
  className: magicUser
  range: 120 feet
  castingTime: 2 segments
  effect: { status: blind, magical: true, length: 1d4+1 rounds }

- name: Ray of enfeeblement
  type: spell
  icon: ray-gun
  description: Magic-user 2. One creature loses 25% of its strength, and 1% more for each of the caster's levels. The GM takes that part off the damage of its blows.
  level: 2
  className: magicUser
  range: 10 feet + 3 feet a level
  castingTime: 2 segments
  effect: { category: spell, magical: true, takes: "1", length: 1 round per level }

- name: Rope trick
  type: spell
  icon: rope-coil
  description: Magic-user 2. A rope rises to a hiding place outside the world. It holds six people, or five and the rope.
  level: 2
  className: magicUser
  range: Touch
  castingTime: 2 segments
  effect: { self: true, length: 2 turns per level }

- name: Scare
  type: spell
  icon: screaming
  description: Magic-user 2. One creature of under 6 hit dice or levels quakes with terror. If forced to fight, it has −1 to hit, damage and saves.
  level: 2
  className: magicUser
  range: 10 feet
  castingTime: 2 segments
  effect:
    category: spell
    status: fear
    damageType: mind
    magical: true
    takes: 1 up to 5+
    length: 3d4 rounds
    modifiers:
      - { figure: toHit, amount: "-1" }
      - { figure: damage, amount: "-1" }
      - { figure: saves, amount: "-1" }

- name: Shatter
  type: spell
  icon: shattered-glass
  description: Magic-user 2. A brittle object of up to 10 pounds a level bursts, unless it is magical or saves against a crushing blow.
  level: 2
  className: magicUser
  range: 60 feet
  castingTime: 2 segments

- name: Stinking cloud
  type: spell
  icon: poison-gas
  description: Magic-user 2. Those within 20 feet of a spot can only retch, and the cloud stays for a round a level. The GM has those who save leave it and lose one round.
  level: 2
  className: magicUser
  range: 30 feet
  castingTime: 2 segments
  effect: { radius: 20, category: death, status: stun, damageType: poison, magical: true, length: 1d4+1 rounds }

- name: Strength
  type: spell
  icon: biceps
  description: "Magic-user 2. A person gains 1d6 strength, or 1d6+1 if of a fighting class: the effect gives 4, which the GM may change to a roll. A monster has no scores, so the GM gives it +1 damage instead."
  level: 2
  className: magicUser
  range: Touch
  castingTime: 1 turn
  effect:
    kinds: [person]
    length: 6 turns per level
    modifiers:
      - { figure: score, amount: "4", subject: str }

- name: Web
  type: spell
  icon: spider-web
  description: Magic-user 2. Sticky strands fill the gap between two walls, and burn away for 2d4 damage to all inside. The GM lets those of strength 13 or more wade slowly out, and stops all who are inside from attacking or casting.
  level: 2
  className: magicUser
  range: 5 feet a level
  castingTime: 2 segments
  effect: { category: spell, modifier: -2, status: held, magical: true, length: 2 turns per level }

- name: Wizard lock
  type: spell
  icon: padlock
  description: Magic-user 2. A door or lid stays shut for good, even to creatures of other planes, unless it is broken or opened by magic.
  level: 2
  className: magicUser
  range: Touch
  castingTime: 2 segments

- name: Blink
  type: spell
  icon: teleport
  description: Magic-user 3. Each round the caster jumps 2 feet at random, on segment 2d4. The GM disallows attacks aimed at it after that, and has 25% of its spells and other careful acts fail.
  level: 3
  className: magicUser
  range: Caster
  castingTime: 1 segment
  effect: { self: true, length: 1 round per level }

- name: Clairaudience
  type: spell
  icon: human-ear
  description: Magic-user 3. The caster hears what passes at a known or obvious place on the same plane. Any sheet of metal stops it.
  level: 3
  className: magicUser
  range: Any
  castingTime: 3 segments
  effect: { self: true, length: 1 round per level }

- name: Clairvoyance
  type: spell
  icon: crystal-ball
  description: Magic-user 3. The caster sees what passes at a known or obvious place on the same plane. Any sheet of metal stops it.
  level: 3
  className: magicUser
  range: Any
  castingTime: 3 segments
  effect: { self: true, length: 1 round per level }

- name: Dispel magic
  type: spell
  icon: cancel
  description: Magic-user 3. Each spell on a target has an even chance to end, 5% better for each level that the caster has over its maker and 2% worse for each level under. The GM rules on potions, items and places, and ends the caster's own spells with no roll.
  level: 3
  className: magicUser
  range: 120 feet
  castingTime: 3 segments
  effect: { dispels: true }

- name: Explosive runes
  type: spell
  icon: rune-stone
  description: Magic-user 3. A writing blows up when a stranger reads it, so use the effect then, on all within 10 feet. The GM allows the reader no save.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 3 segments
  effect: { radius: 10, category: spell, onSave: half, damage: 6d4+6, damageType: fire, magical: true }

- name: Feign death
  type: spell
  icon: coffin
  description: Magic-user 3. A willing creature lies like a corpse, still hearing and thinking, and takes half damage. The GM spares it energy drain, and puts off any poison until it wakes.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 1 segment
  effect:
    length: 6 rounds + 1 round per level
    modifiers:
      - { figure: resist, amount: "50" }
      - { figure: resist, amount: "100", damageType: poison }

- name: Fireball
  type: spell
  icon: fireball
  description: Magic-user 3. A burst of flame, 20 feet in radius, for 1d6 a level.
  level: 3
  className: magicUser
  range: 100 feet + 10 feet a level
  castingTime: 3 segments
  effect: { radius: 20, category: spell, onSave: half, damage: 1d6, perLevels: 1, damageType: fire, magical: true }

- name: Flame arrow
  type: spell
  icon: flaming-arrow
  description: Magic-user 3. One arrow or bolt a level catches fire, for 1 more point of damage if it is shot within the round. Target those who shoot them.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 3 segments
  effect:
    length: 1 round
    modifiers:
      - { figure: damage, amount: "1", range: missile }

- name: Fly
  type: spell
  icon: feathered-wing
  description: Magic-user 3. The one touched flies 120 feet a round, half that when climbing and twice that when diving.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 3 segments
  effect: { length: 6 turns per level + 1d6 turns }

- name: Gust of wind
  type: spell
  icon: wind-slap
  description: Magic-user 3. For a segment, a blast 10 feet wide and 10 feet long a level snuffs small flames. It stops man-sized creatures, and throws small fliers back 10 to 60 feet.
  level: 3
  className: magicUser
  range: From the caster
  castingTime: 3 segments

- name: Haste
  type: spell
  icon: sprint
  description: Magic-user 3. One creature a level moves and attacks twice as fast, but casts no faster. Each ages 2 years.
  level: 3
  className: magicUser
  range: 60 feet
  castingTime: 3 segments
  effect: { status: hasted, takes: 1 per level, length: 3 rounds + 1 round per level }

- name: Hold person (magic-user)
  type: spell
  icon: frozen-body
  description: Magic-user 3. Up to four people stand rigid. The GM gives −3 to the save of one alone, and −1 to those of two.
  level: 3
  className: magicUser
  range: 120 feet
  castingTime: 3 segments
  effect:
    category: spell
    status: held
    damageType: mind
    magical: true
    kinds: [person]
    takes: "4"
    length: 2 rounds per level

- name: Infravision
  type: spell
  icon: night-vision
  description: Magic-user 3. The one touched sees warmth in the dark, out to 60 feet.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 1 round
  effect: { length: 12 turns + 6 turns per level }

- name: Invisibility, 10-ft radius
  type: spell
  icon: invisible-face
  description: Magic-user 3. All within 10 feet of the one touched vanish, and illusionists have the spell too. The GM ends it for any who attack or stray, and for all if the one touched attacks.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 3 segments
  effect: { radius: 10, status: invisible }

- name: Lightning bolt
  type: spell
  icon: focused-lightning
  description: Magic-user 3. A stroke hits everything in a line, for 1d6 a level. It is 80 feet by 5, or forks to 40 by 10, and rebounds from stone.
  level: 3
  className: magicUser
  range: 40 feet + 10 feet a level
  castingTime: 3 segments
  effect: { category: spell, onSave: half, damage: 1d6, perLevels: 1, damageType: lightning, magical: true }

- name: Monster summoning I
  type: spell
  icon: goblin-head
  description: Magic-user 3. Within 1d4 rounds, 2d4 weak monsters, such as orcs or giant rats, come to serve. The GM chooses and places them.
  level: 3
  className: magicUser
  range: 30 feet
  castingTime: 3 segments
  effect: { self: true, length: 2 rounds + 1 round per level }

- name: Phantasmal force
  type: spell
  icon: ghost
  description: Magic-user 3. A silent illusion lasts while the caster concentrates, or until it is struck. The GM lets it wound those who believe it, and gives doubters a save.
  level: 3
  className: magicUser
  range: 80 feet + 10 feet a level
  castingTime: 3 segments

- name: Protection from evil, 10-ft radius
  type: spell
  icon: ringed-planet
  description: Magic-user 3. Evil creatures attack all within 10 feet of the one touched at −2, and those inside save against them at +2. The GM ends it for any who leave, and keeps summoned and otherworldly creatures out.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 3 segments
  effect:
    radius: 10
    length: 2 rounds per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: evil }
      - { figure: saves, amount: "2", kind: evil }

- name: Protection from good, 10-ft radius
  type: spell
  icon: pentagram-rose
  description: "Magic-user 3. The reversed form: good creatures attack all within 10 feet of the one touched at −2, and those inside save against them at +2. The GM ends it for any who leave, and keeps summoned and otherworldly creatures out."
  level: 3
  className: magicUser
  range: Touch
  castingTime: 3 segments
  effect:
    radius: 10
    length: 2 rounds per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: good }
      - { figure: saves, amount: "2", kind: good }

- name: Protection from normal missiles
  type: spell
  icon: arrows-shield
  description: Magic-user 3. Ordinary missiles cannot hurt the one touched. The GM lets siege shot through, and takes 1 point off each die of its damage or a magic missile weapon's.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 3 segments
  effect:
    length: 1 turn per level
    modifiers:
      - { figure: resist, amount: "100", range: missile }

- name: Slow
  type: spell
  icon: snail
  description: Magic-user 3. One creature a level moves and attacks at half its rate, with no save, or has its haste offset. The GM halves it again for a second casting.
  level: 3
  className: magicUser
  range: 90 feet + 10 feet a level
  castingTime: 3 segments
  effect: { status: slowed, magical: true, takes: 1 per level, length: 3 rounds + 1 round per level }

- name: Suggestion
  type: spell
  icon: convince
  description: Magic-user 3. One creature that understands the caster accepts a claim, or follows a course, that is made to sound reasonable.
  level: 3
  className: magicUser
  range: 30 feet
  castingTime: 3 segments
  effect:
    category: spell
    status: charmed
    damageType: mind
    magical: true
    takes: "1"
    length: 6 turns + 6 turns per level

- name: Tiny hut
  type: spell
  icon: camping-tent
  description: Magic-user 3. A bubble shelters the caster and six others from wind, heat and cold, but not from attack. It ends if the caster leaves.
  level: 3
  className: magicUser
  range: From the caster
  castingTime: 3 segments
  effect: { self: true, length: 6 turns per level }

- name: Tongues
  type: spell
  icon: public-speaker
  description: Magic-user 3. The caster speaks and understands every language, within 30 feet of where it was cast. Reversed, it garbles all speech there.
  level: 3
  className: magicUser
  range: From the caster
  castingTime: 3 segments
  effect: { self: true, length: 1 round per level }

- name: Water breathing
  type: spell
  icon: bubbles
  description: Magic-user 3. The one touched can breathe water. Reversed, it lets a water creature breathe air.
  level: 3
  className: magicUser
  range: Touch
  castingTime: 3 segments
  effect: { length: 1 round per level }

- name: Charm monster
  type: spell
  icon: chained-heart
  description: Magic-user 4. One great creature, or up to 2d4 small ones, takes the caster for a friend. The GM says how many, and checks each week whether they break free.
  level: 4
  className: magicUser
  range: 60 feet
  castingTime: 4 segments
  effect: { category: spell, status: charmed, damageType: mind, magical: true, exceptKinds: [undead, construct] }

- name: Confusion
  type: spell
  icon: misdirection
  description: "Magic-user 4. It muddles 2d8 creatures, and the GM adds one for each level that the caster has over the strongest. Each round the GM has each save again or roll a d10: 1 attacks the caster's side, 2 acts freely, 3 to 5 babbles, 6 or 7 wanders off, and 8 to 10 attacks the nearest."
  level: 4
  className: magicUser
  range: 120 feet
  castingTime: 4 segments
  effect:
    category: spell
    modifier: -2
    damageType: mind
    magical: true
    takes: 2d8
    length: 2 rounds + 1 round per level

- name: Fear
  type: spell
  icon: terror
  description: Magic-user 4. Those in a 60-foot cone turn and run. The GM has each drop what it holds 60% of the time, less 5% a hit die.
  level: 4
  className: magicUser
  range: From the caster
  castingTime: 4 segments
  effect: { category: spell, status: fear, damageType: mind, magical: true, length: 1 round per level }

- name: Fire charm
  type: spell
  icon: campfire
  description: Magic-user 4. Those within 15 feet of a fire stare into it, and save against the caster's suggestions at −3. The GM frees any who are attacked or lose sight of it.
  level: 4
  className: magicUser
  range: 10 feet
  castingTime: 4 segments
  effect: { radius: 15, category: spell, status: charmed, damageType: mind, magical: true, length: 2 rounds per level }

- name: Fire shield
  type: spell
  icon: fire-shield
  description: Magic-user 4. Cold flames give the caster +2 to saves against fire, and halve its damage. The GM drops that damage to none on a save, and doubles damage from cold on a failed one.
  level: 4
  className: magicUser
  range: Caster
  castingTime: 4 segments
  effect:
    self: true
    length: 2 rounds + 1 round per level
    modifiers:
      - { figure: saves, amount: "2", damageType: fire }
      - { figure: resist, amount: "50", damageType: fire }

- name: Fire shield, hot flame
  type: spell
  icon: burning-embers
  description: Magic-user 4. Hot flames give the caster +2 to saves against cold, and halve its damage. The GM drops that damage to none on a save, and doubles damage from fire on a failed one.
  level: 4
  className: magicUser
  range: Caster
  castingTime: 4 segments
  effect:
    self: true
    length: 2 rounds + 1 round per level
    modifiers:
      - { figure: saves, amount: "2", damageType: cold }
      - { figure: resist, amount: "50", damageType: cold }

- name: Fumble
  type: spell
  icon: banana-peel
  description: "Magic-user 4. One creature turns clumsy: the GM has it drop what it holds, and fall if it runs. If it saves, the GM marks it slowed instead."
  level: 4
  className: magicUser
  range: 10 feet a level
  castingTime: 4 segments
  effect: { category: spell, magical: true, takes: "1", length: 1 round per level }

- name: Ice storm
  type: spell
  icon: snowing
  description: Magic-user 4. Hailstones batter a 40-foot square, with no save. If the caster chooses sleet, the GM instead blinds those in an 80-foot square and halves their movement.
  level: 4
  className: magicUser
  range: 10 feet a level
  castingTime: 4 segments
  effect: { damage: 3d10, damageType: cold, magical: true }

- name: Polymorph other
  type: spell
  icon: frog
  description: Magic-user 4. One creature takes another's shape, keeps its hit points, and must survive system shock. The GM changes its figures.
  level: 4
  className: magicUser
  range: 5 feet a level
  castingTime: 4 segments
  effect: { category: spell, magical: true, takes: "1" }

- name: Wall of fire
  type: spell
  icon: fire-wave
  description: Magic-user 4. A sheet or ring of flame stands while the caster concentrates, or for a round a level, and the effect is for those who cross it. The GM adds 1 point a level, deals 2d4 within 10 feet of its hot side and 1d4 within 20, and doubles it all for the undead.
  level: 4
  className: magicUser
  range: 60 feet
  castingTime: 4 segments
  effect: { damage: 2d6, damageType: fire, magical: true }

- name: Cloudkill
  type: spell
  icon: skull-in-jar
  description: Magic-user 5. A cloud 40 feet wide rolls on at 10 feet a round for a round a level, and kills all of up to 4 hit dice. The GM has those of up to 6 save against poison or die, at −4 if of no more than 5+1.
  level: 5
  className: magicUser
  range: 10 feet
  castingTime: 5 segments
  effect: { status: dead, damageType: poison, magical: true, takes: 100 up to 4 }

- name: Cone of cold
  type: spell
  icon: ice-spell-cast
  description: Magic-user 5. A killing frost, 5 feet long a level, for 1d4+1 a level.
  level: 5
  className: magicUser
  range: From the caster
  castingTime: 5 segments
  effect: { category: spell, onSave: half, damage: 1d4+1, perLevels: 1, damageType: cold, magical: true }

- name: Feeblemind
  type: spell
  icon: brain-freeze
  description: Magic-user 5. A spell caster's mind is ruined until it is healed or restored, which the GM keeps track of. The GM gives the save +1 for a cleric, −1 for a druid, and −4 for a magic-user or illusionist.
  level: 5
  className: magicUser
  range: 10 feet a level
  castingTime: 5 segments
  effect: { category: spell, damageType: mind, magical: true, kinds: [caster], takes: "1" }

- name: Hold monster
  type: spell
  icon: imprisoned
  description: Magic-user 5. Up to four creatures of any kind stand rigid. The GM gives −3 to the save of one alone, and −1 to those of two.
  level: 5
  className: magicUser
  range: 5 feet a level
  castingTime: 5 segments
  effect: { category: spell, status: held, damageType: mind, magical: true, takes: "4", length: 1 round per level }

- name: Death spell
  type: spell
  icon: death-skull
  description: Magic-user 6. For 1,000 gp of materials, it kills 4d20 living creatures of under 2 hit dice, weakest first and with no save. It takes about a quarter as many of under 4 hit dice, an eighth of under 7 and a tenth of under 9, each with dice of their own.
  level: 6
  className: magicUser
  range: 10 feet a level
  castingTime: 6 segments
  effect:
    status: dead
    magical: true
    exceptKinds: [undead, construct]
    takes: 4d20 up to 1+; 1d20 up to 3+; 2d4 up to 6+; 2d3 up to 8+

- name: Disintegrate
  type: spell
  icon: disintegrate
  description: Magic-user 6. One creature becomes dust.
  level: 6
  className: magicUser
  range: 5 feet a level
  castingTime: 6 segments
  effect: { category: spell, status: dead, magical: true, takes: "1" }

- name: Flesh to stone
  type: spell
  icon: stone-bust
  description: Magic-user 6. One creature becomes a statue, with all that it carries.
  level: 6
  className: magicUser
  range: 10 feet a level
  castingTime: 6 segments
  effect: { category: petrification, status: petrified, magical: true, takes: "1" }

- name: Freezing sphere
  type: spell
  icon: frozen-orb
  description: "Magic-user 6. A ray of cold does 4 points a level, or none on a save, and uses a 1,000 gp gem. The GM handles its other forms: a seed that freezes water, and a thrown globe for 4d6 within 10 feet."
  level: 6
  className: magicUser
  range: 10 feet a level
  castingTime: 6 segments
  effect: { category: spell, damage: "4", perLevels: 1, damageType: cold, magical: true }

- name: Stone to flesh
  type: spell
  icon: broken-wall
  description: Magic-user 6. A petrified creature lives again. The GM has it roll to survive system shock.
  level: 6
  className: magicUser
  range: 10 feet a level
  castingTime: 6 segments
  effect: { ends: [petrified] }

- name: Transformation
  type: spell
  icon: barbarian
  description: "Magic-user 6. The caster goes berserk with a dagger: armour class 4 better, two attacks a round and +2 damage. The GM has it hit as a fighter and doubles its hit points, and once the extra ones are gone, doubles its wounds."
  level: 6
  className: magicUser
  range: Caster
  castingTime: 6 segments
  effect:
    self: true
    length: 1 round per level
    modifiers:
      - { figure: armorClass, amount: "-4" }
      - { figure: attacks, amount: "2", range: melee }
      - { figure: damage, amount: "2", range: melee }

- name: Charm plants
  type: spell
  icon: flower-twirl
  description: Magic-user 7. Plants in a space of 30 feet by 10 obey the caster for good. The GM allows a save only to those with minds.
  level: 7
  className: magicUser
  range: 30 feet
  castingTime: 1 turn
  effect: { category: spell, modifier: -4, status: charmed, magical: true, kinds: [plant] }

- name: Delayed blast fireball
  type: spell
  icon: fire-bomb
  description: Magic-user 7. A fireball that waits up to 5 rounds, for 1d6+1 a level. Use the effect when it bursts.
  level: 7
  className: magicUser
  range: 100 feet + 10 feet a level
  castingTime: 7 segments
  effect: { radius: 20, category: spell, onSave: half, damage: 1d6+1, perLevels: 1, damageType: fire, magical: true }

- name: Mass invisibility
  type: spell
  icon: shadow-follower
  description: Magic-user 7. All in a 30-foot square vanish. The GM ends it for each one that attacks.
  level: 7
  className: magicUser
  range: 10 feet a level
  castingTime: 7 segments
  effect: { status: invisible }

- name: Power word, stun
  type: spell
  icon: knocked-out-stars
  description: Magic-user 7. One creature with up to 30 hit points left reels, with no save. The GM cuts the time to 2d4 rounds for up to 60 hit points, 1d4 for up to 90, and none for more.
  level: 7
  className: magicUser
  range: 5 feet a level
  castingTime: 1 segment
  effect: { status: stun, magical: true, takes: "1", length: 4d4 rounds }

- name: Incendiary cloud
  type: spell
  icon: burning-dot
  description: Magic-user 8. Smoke 20 feet in radius lasts 1d6+4 rounds, and the effect is its blaze in the fourth, for 1 point a level. The GM deals half of that in the third round and the fifth.
  level: 8
  className: magicUser
  range: 30 feet
  castingTime: 2 segments
  effect: { radius: 20, category: spell, onSave: half, damage: "1", perLevels: 1, damageType: fire, magical: true }

- name: Irresistible dance
  type: spell
  icon: ballerina-shoes
  description: Magic-user 8. The one touched can do nothing but caper. It is 4 easier to hit, has no use of its shield, and fails its saves.
  level: 8
  className: magicUser
  range: Touch
  castingTime: 5 segments
  effect:
    attack: true
    status: stun
    damageType: mind
    magical: true
    takes: "1"
    length: 1d4+1 rounds
    modifiers:
      - { figure: saves, amount: "-30" }

- name: Mass charm
  type: spell
  icon: lovers
  description: Magic-user 8. Creatures in a 30-foot square, of 2 hit dice a level in all, take the caster for a friend.
  level: 8
  className: magicUser
  range: 5 feet a level
  castingTime: 8 segments
  effect:
    category: spell
    status: charmed
    damageType: mind
    magical: true
    exceptKinds: [undead, construct]
    takes: 2 hit dice per level

- name: Power word, blind
  type: spell
  icon: sight-disabled
  description: Magic-user 8. Creatures with up to 50 hit points among them go blind, with no save. The GM makes the turns rounds if they have up to 100, and allows no more.
  level: 8
  className: magicUser
  range: 5 feet a level
  castingTime: 1 segment
  effect: { radius: 15, status: blind, magical: true, length: 1d4+1 turns }

- name: Spell immunity
  type: spell
  icon: psychic-waves
  description: Magic-user 8. One creature for every four levels saves at +8 against magic that attacks the mind. The GM divides the time among them.
  level: 8
  className: magicUser
  range: Touch
  castingTime: 1 round a creature
  effect:
    takes: 1 per 4 levels
    length: 1 turn per level
    modifiers:
      - { figure: saves, amount: "8", damageType: mind }

- name: Symbol of death
  type: spell
  icon: skull-signet
  description: Magic-user 8. A rune worth 10,000 gp kills those who pass or read it. Use the effect then, on no more than 80 hit points of creatures.
  level: 8
  className: magicUser
  range: Touch
  castingTime: 8 segments
  effect: { status: dead, magical: true }

- name: Symbol of fear
  type: spell
  icon: dread-skull
  description: Magic-user 8. A rune worth 10,000 gp puts those who pass or read it to flight. Use the effect then.
  level: 8
  className: magicUser
  range: Touch
  castingTime: 8 segments
  effect: { category: spell, modifier: -4, status: fear, damageType: mind, magical: true, length: 1 round per level }

- name: Symbol of sleep
  type: spell
  icon: sleepy
  description: Magic-user 8. A rune worth 10,000 gp sends those of up to 8+1 hit dice who pass or read it into a sleep that nothing breaks. Use the effect then.
  level: 8
  className: magicUser
  range: Touch
  castingTime: 8 segments
  effect:
    status: sleep
    damageType: mind
    magical: true
    exceptKinds: [undead]
    takes: 100 up to 8+1
    length: 4d4+1 turns

- name: Symbol of stunning
  type: spell
  icon: star-swirl
  description: Magic-user 8. A rune worth 10,000 gp stuns those who pass or read it. Use the effect then, on no more than 160 hit points of creatures.
  level: 8
  className: magicUser
  range: Touch
  castingTime: 8 segments
  effect: { status: stun, magical: true, length: 3d4 rounds }

- name: Meteor swarm
  type: spell
  icon: burning-meteor
  description: Magic-user 9. These figures are for one of four large meteors, which bursts 15 feet in radius. The GM allows no save to a creature that it strikes squarely, and halves the dice for each of eight small ones.
  level: 9
  className: magicUser
  range: 40 feet + 10 feet a level
  castingTime: 9 segments
  effect: { radius: 15, category: spell, onSave: half, damage: 10d4, damageType: fire, magical: true }

- name: Power word, kill
  type: spell
  icon: grim-reaper
  description: Magic-user 9. It kills, with no save. The GM allows one target with up to 60 hit points left, or several of up to 10 each and 120 in all.
  level: 9
  className: magicUser
  range: 2½ feet a level
  castingTime: 1 segment
  effect: { status: dead, magical: true }

- name: Temporal stasis
  type: spell
  icon: hourglass
  description: Magic-user 9. One creature lies unchanging, with no save, until the spell is dispelled.
  level: 9
  className: magicUser
  range: 10 feet
  castingTime: 9 segments
  effect: { status: unconscious, magical: true, takes: "1" }
