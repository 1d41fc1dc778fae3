- name: Crab, giant
  type: monster
  icon: crab
  description: It waits under the sand with only its eyes showing, and surprises on 1-4.
  alignment: Neutral
  movement: 90 ft
  hitDice: "3"
  armorClass: 3
  size: large
  kinds: [animal]
  morale: 7
  track: 00M
  tactics: { M: { note: Sidles into the surf } }
  appearing: 2d6
  items:
    - { name: Pincer, type: weapon, icon: crab-claw, count: 2, damage: 2d4, damageType: slashing }
    - name: Lies in wait
      type: ability
      icon: hidden
      description: It surprises on 1-4.
      modifiers: [{ figure: surprise, amount: "2" }]

- name: Kraken
  type: monster
  icon: kraken-tentacle
  description: An old and spiteful mind with arms that reach the masthead, and a body of armour class 0.
  alignment: Neutral evil
  movement: swims 210 ft
  hitDice: "20"
  armorClass: 5
  kinds: [monster]
  size: large
  morale: 10
  track: 000T0 000T0 0I0T0 0M0T0
  tactics: { T: { note: A tentacle is severed }, I: { item: Ink }, M: { note: Dives } }
  worth: { abilities: [{ id: intelligent }, { id: severalFoes }, { id: spells3 }] }
  appearing: "1"
  hoard: >-
    12d4×1,000 gp (50%), 1d8×1,000 pp (50%), 9d6 gems (55%), 2d10 jewellery (45%),
    4 magic items plus 1d6 scrolls plus 2d4 potions (50%)
  items:
    - name: Tentacle
      type: weapon
      icon: suckered-tentacle
      count: 8
      damage: 2d6
      damageType: blunt
      effect: { damageType: blunt, eachRound: 3d4 }
    - { name: Beak, type: weapon, icon: kenku-head, damage: 5d4, damageType: piercing }
    - name: Crush
      type: ability
      icon: tentacles-barrier
      description: A tentacle that hits squeezes each round. End it when the tentacle is severed.
    - name: Ink
      type: ability
      icon: poison-cloud
      pricedBy: weakPoison
      description: A cloud that hides it, at all within it.
      effect: { damageType: poison, eachRound: 1d4, length: 5 rounds, takes: "100" }
    - Faerie fire

- name: Merman
  type: monster
  icon: triton-head
  description: A herder of fish who takes a toll from ships that cross his reef.
  alignment: Neutral
  movement: 10 ft, swims 180 ft
  hitDice: 1+1
  armorClass: 7
  kinds: [person]
  morale: 8
  track: M
  tactics: { M: { note: Dives } }
  appearing: 20d10
  hoard: >-
    1d12×1,000 cp (20%), 1d6×1,000 sp (30%), 1d4×1,000 ep (10%), 2d4×1,000 gp (40%), 1d6×1,000 pp (50%),
    5d8 gems (55%), 1d12 jewellery (45%), 2 magic items (10%)
  items:
    - { name: Trident, type: weapon, icon: trident, damage: 1d6+1, damageType: piercing, weight: 5, cost: 4 }
    - name: Crossbow
      type: weapon
      icon: crossbow
      damage: 1d4
      damageType: piercing
      missile: true
      rangeStep: 60
      routine: 2
      weight: 4
      cost: 12

- name: Nixie
  type: monster
  icon: mermaid
  description: A lake sprite that coaxes swimmers down for a year of service.
  alignment: Neutral
  movement: 60 ft, swims 120 ft
  hitDice: 1d4 hp
  armorClass: 7
  size: small
  kinds: [person]
  morale: 6
  track: M
  tactics: { M: { note: "Dives, and calls the pike" } }
  defences: { magicResistance: 25 }
  appearing: 10d10
  hoard: >-
    1d10×1,000 cp (25%), 1d6×1,000 sp (25%), 1d6×1,000 ep (15%), 1d2×1,000 gp (5%), 4d6 gems (45%),
    2d4 jewellery (30%), 2 scrolls (10%)
  items:
    - { name: Dagger, type: weapon, icon: plain-dagger, damage: 1d4, damageType: piercing, weight: 1, cost: 2 }
    - name: Javelin
      type: weapon
      icon: thrown-spear
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 20
      routine: 2
      weight: 2
      cost: 0.5
    - name: Charm
      type: ability
      icon: charm
      description: It takes ten nixies together.
      effect:
        category: spell
        modifier: -2
        damageType: mind
        status: charmed
        magical: true
        kinds:
          - person
        length: 366 days

- name: Octopus, giant
  type: monster
  icon: octopus
  description: It anchors itself in a wreck and feels about the deck above.
  alignment: Neutral
  movement: swims 180 ft
  hitDice: "8"
  armorClass: 7
  size: large
  kinds: [animal]
  morale: 7
  track: 00T0T IM0
  tactics:
    T: { note: A tentacle is severed }
    I: { note: Squirts a cloud of ink }
    M: { penalty: 2, note: Jets away }
  worth: { abilities: [{ id: specialDefence }] }
  appearing: "1"
  items:
    - name: Tentacle
      type: weapon
      icon: suckered-tentacle
      count: 6
      damage: 1d4+1
      damageType: blunt
      effect: { damageType: blunt, eachRound: 2d4 }
    - { name: Beak, type: weapon, icon: kenku-head, damage: 4d4, damageType: piercing }
    - name: Squeeze
      type: ability
      icon: tentacles-barrier
      description: A tentacle that hits squeezes each round. End it when the tentacle is severed.

- name: Sea hag
  type: monster
  icon: witch-face
  description: A weed-haired crone so foul that the sight of her saps the limbs.
  alignment: Chaotic evil
  movement: 90 ft, swims 150 ft
  hitDice: "3"
  armorClass: 7
  kinds: [monster]
  morale: 8
  track: GGM
  tactics: { G: { item: Evil eye } }
  defences: { magicResistance: 50, hitOnlyBy: silver, immune: [fire, cold, mind] }
  appearing: 1d3
  hoard: >-
    1d10×1,000 cp (25%), 1d8×1,000 sp (25%), 1d6×1,000 gp (25%), 1d6 gems (25%), 1d3 jewellery (25%),
    2 magic items (10%)
  items:
    - name: Claw
      type: weapon
      icon: claw-slashes
      count: 2
      damage: 1d3+3
      damageType: slashing
      modifiers: [{ figure: toHit, amount: "3" }]
    - name: Evil eye
      type: ability
      icon: evil-eyes
      uses: { per: day, max: 3 }
      description: At one foe within 30 feet. One victim in four dies instead.
      effect: { category: death, status: paralysis, length: 3 days }
    - name: True face
      type: ability
      icon: screaming
      description: At all within 30 feet. It takes 5 points of strength, half of an average score.
      effect:
        category: spell
        magical: true
        length: 1d6 turns
        modifiers:
          - figure: score
            amount: "-5"
            subject: str

- name: Sea serpent
  type: monster
  icon: sea-serpent
  description: The coils that sailors draw in the corners of their charts.
  alignment: Neutral
  movement: swims 120 ft
  hitDice: "10"
  armorClass: 5
  size: large
  kinds: [reptile]
  morale: 8
  track: 000C0 00M0M
  tactics: { C: { item: Coils, note: Wraps the boat }, M: { note: Sounds } }
  appearing: 1d2
  items:
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d6
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }
    - name: Coils
      type: weapon
      icon: snake-spiral
      damage: 3d6
      damageType: blunt
      effect: { damageType: blunt, eachRound: 3d6 }

- name: Shark
  type: monster
  icon: shark-jaws
  description: It comes a mile for a drop of blood, even its own.
  alignment: Neutral
  movement: swims 240 ft
  hitDice: "5"
  armorClass: 6
  kinds: [animal]
  morale: 9
  track: 0F00M
  tactics: { F: { starts: Frenzy, note: Other sharks frenzy too } }
  appearing: 3d4
  items:
    - { name: Bite, type: weapon, icon: shark-bite, damage: 2d4, damageType: piercing }
    - name: Frenzy
      type: ability
      icon: shark-bite
      description: The taste of its own blood maddens it.
      effect: { self: true, status: bloodied, modifiers: [{ figure: toHit, amount: "2" }] }

- name: Squid, giant
  type: monster
  icon: giant-squid
  description: A hunter of the deep that mistakes boats for whales, with a mantle of armour class 3.
  alignment: Neutral
  movement: swims 180 ft
  hitDice: "12"
  armorClass: 7
  size: large
  kinds: [animal]
  morale: 8
  track: 000T0 0T00I M0
  tactics:
    T: { note: A tentacle is severed }
    I: { note: Squirts a cloud of ink }
    M: { penalty: 2, note: Jets away }
  worth: { abilities: [{ id: specialDefence }] }
  appearing: "1"
  items:
    - name: Tentacle
      type: weapon
      icon: suckered-tentacle
      count: 8
      damage: 1d6
      damageType: blunt
      effect: { damageType: blunt, eachRound: 2d6 }
    - { name: Beak, type: weapon, icon: kenku-head, damage: 5d4, damageType: piercing }
    - name: Squeeze
      type: ability
      icon: tentacles-barrier
      description: A tentacle that hits squeezes each round. End it when the tentacle is severed.
