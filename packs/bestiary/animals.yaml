- name: Ape, carnivorous
  type: monster
  icon: gorilla
  description: A great ape with a taste for flesh, and wit enough to lie in wait.
  alignment: Neutral
  movement: 120 ft
  hitDice: "5"
  armorClass: 6
  size: large
  kinds: [animal]
  morale: 8
  track: 0D00M
  tactics: { D: { note: Roars and charges } }
  appearing: 2d4
  hoard: >-
    1d12×1,000 cp (20%), 1d6×1,000 sp (30%), 1d4×1,000 ep (10%), 1d6 gems (25%), 1d3 jewellery (20%),
    1d2 magic items (10%)
  items:
    - { name: Fist, type: weapon, icon: fist, count: 2, damage: 1d4, damageType: blunt }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d8, damageType: piercing }
    - name: Rend
      type: ability
      icon: grab
      description: Follows when both fists hit one foe.
      effect: { damage: 1d8, damageType: blunt }
    - name: Watchful
      type: ability
      icon: semi-closed-eye
      description: It is surprised only on a 1.
      modifiers: [{ figure: alertness, amount: "1" }]

- name: Bat, giant
  type: monster
  icon: bat
  description: A cave bat with the span of a goose, so jerky in flight that missiles are at -3 to hit it.
  alignment: Neutral
  movement: 10 ft, flies 240 ft
  hitDice: 1d4 hp
  armorClass: 8
  size: small
  kinds: [animal]
  morale: 6
  track: M
  tactics: { M: { note: Flits to the roof } }
  worth: { abilities: [{ id: flies }, { id: nightVision }] }
  appearing: 3d6
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 1d2, damageType: piercing }
    - name: Jerky flight
      type: ability
      icon: bat
      description: Missiles are at -3 to hit it.
      modifiers: [{ figure: attacked, amount: "-3", range: missile }]

- name: Bear, black
  type: monster
  icon: bear-face
  description: A forager that wants the party's food more than it wants a fight.
  alignment: Neutral
  movement: 120 ft
  hitDice: 3+3
  armorClass: 7
  kinds: [animal]
  morale: 7
  track: 0M0
  tactics: { M: { note: Makes for a tree } }
  appearing: 1d3
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d3, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d6, damageType: piercing }
    - name: Hug
      type: ability
      icon: grab
      description: Follows a claw that hits on 18 or more.
      effect: { damage: 2d4, damageType: blunt }

- name: Bear, cave
  type: monster
  icon: bear-head
  description: A shaggy survivor of the ice, which holds its den for 1d4 rounds after it should have died.
  alignment: Neutral
  movement: 120 ft
  hitDice: 6+6
  armorClass: 6
  size: large
  kinds: [animal]
  morale: 10
  track: 00H00 F0
  tactics: { H: { item: Hug, note: If a claw hits on 18+ }, F: { note: Fights on past death } }
  appearing: 1d2
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d8, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d12, damageType: piercing }
    - name: Hug
      type: ability
      icon: grab
      description: Follows a claw that hits on 18 or more.
      effect: { damage: 2d8, damageType: blunt }

- name: Boar, wild
  type: monster
  icon: boar
  description: Bristles, tusks and temper, and it fights on for 1d4+1 rounds after it is killed.
  alignment: Neutral
  movement: 150 ft
  hitDice: 3+3
  armorClass: 7
  kinds: [animal]
  morale: 11
  track: CF0
  tactics: { C: { item: Tusks, note: Charges who hurt it }, F: { note: Fights on past death } }
  appearing: 1d12
  items:
    - { name: Tusks, type: weapon, icon: boar-tusks, damage: 3d4, damageType: piercing }

- name: Crocodile
  type: monster
  icon: croc-jaws
  description: It passes for a log until something comes down to drink, and surprises on 1-3.
  alignment: Neutral
  movement: 60 ft, swims 120 ft
  hitDice: "3"
  armorClass: 4
  size: large
  kinds: [animal, reptile]
  morale: 7
  track: 0DM
  tactics: { D: { note: Drags its prey under } }
  appearing: 3d8
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 2d4, damageType: piercing }
    - { name: Tail, type: weapon, icon: reptile-tail, damage: 1d12, damageType: blunt }
    - name: Lies in wait
      type: ability
      icon: hidden
      description: It surprises on 1-3.
      modifiers: [{ figure: surprise, amount: "1" }]

- name: Dog, war
  type: monster
  icon: hound
  description: A mastiff in a studded coat, trained to pull a man down.
  alignment: Neutral
  movement: 120 ft
  hitDice: 2+2
  armorClass: 6
  kinds: [animal]
  morale: 10
  track: 0M
  tactics: { M: { note: Only if its handler is down } }
  appearing: 4d4
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 2d4, damageType: piercing }

- name: Eagle, giant
  type: monster
  icon: eagle-head
  description: A proud hunter of the peaks, which remembers both kindness and theft.
  alignment: Neutral
  movement: 30 ft, flies 360 ft
  hitDice: "4"
  armorClass: 7
  kinds: [animal]
  morale: 8
  track: 0D0M
  tactics: { D: { note: Climbs for a dive } }
  worth: { abilities: [{ id: flies }] }
  appearing: "1"
  items:
    - { name: Talon, type: weapon, icon: bird-claw, count: 2, damage: 1d6, damageType: slashing }
    - { name: Beak, type: weapon, icon: kenku-head, damage: 2d6, damageType: piercing }

- name: Elephant
  type: monster
  icon: elephant
  description: Patient until its herd is threatened, it can turn only two of its attacks on any one foe.
  alignment: Neutral
  movement: 150 ft
  hitDice: "11"
  armorClass: 6
  size: large
  kinds: [animal]
  morale: 8
  track: 000M0 0T00M 0
  tactics: { T: { item: Trample, note: Stampedes }, M: { note: "At once, if faced with fire" } }
  worth: { abilities: [{ id: severalFoes }] }
  appearing: 1d12
  items:
    - { name: Tusk, type: weapon, icon: ivory-tusks, count: 2, damage: 2d8, damageType: piercing }
    - { name: Trunk, type: weapon, icon: elephant-head, damage: 2d6, damageType: blunt }
    - { name: Trample, type: weapon, icon: hoof, count: 2, damage: 2d6, damageType: blunt }

- name: Horse, heavy war
  type: monster
  icon: horse-head
  description: Bred to carry a knight, and schooled to kick and bite in the press.
  alignment: Neutral
  movement: 150 ft
  hitDice: 3+3
  armorClass: 7
  size: large
  kinds: [animal]
  morale: 9
  track: 0RM
  tactics: { R: { item: Hoof, note: Rears }, M: { note: Bolts } }
  appearing: "1"
  items:
    - { name: Hoof, type: weapon, icon: hoof, count: 2, damage: 1d8, damageType: blunt }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d3, damageType: piercing }

- name: Lion
  type: monster
  icon: lion
  description: It stalks through long grass and covers the last thirty feet in one leap.
  alignment: Neutral
  movement: 120 ft
  hitDice: 5+3
  armorClass: 5
  size: large
  kinds: [animal]
  morale: 9
  track: 0P0M0
  tactics: { P: { item: Claw, note: Pounces } }
  worth: { abilities: [{ id: stealth }] }
  appearing: 2d6
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d6, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d10, damageType: piercing }
    - name: Rake
      type: weapon
      icon: triple-claws
      count: 2
      damage: 1d6
      damageType: slashing
      routine: 2
      pricedBy: specialAttack
      description: Follows when both claws hit one foe.
    - name: Watchful
      type: ability
      icon: semi-closed-eye
      description: It is surprised only on a 1.
      modifiers: [{ figure: alertness, amount: "1" }]

- name: Mammoth
  type: monster
  icon: mammoth
  description: A hill of red wool on the tundra, which can turn only two of its attacks on any one foe.
  alignment: Neutral
  movement: 150 ft
  hitDice: "13"
  armorClass: 6
  size: large
  kinds: [animal]
  morale: 9
  track: 00000 T000M 00M
  tactics: { T: { item: Trample, note: Stampedes } }
  worth: { abilities: [{ id: severalFoes }] }
  appearing: 1d12
  items:
    - { name: Tusk, type: weapon, icon: ivory-tusks, count: 2, damage: 3d6, damageType: piercing }
    - { name: Trunk, type: weapon, icon: elephant-head, damage: 2d8, damageType: blunt }
    - { name: Trample, type: weapon, icon: hoof, count: 2, damage: 2d8, damageType: blunt }

- name: Tiger
  type: monster
  icon: tiger-head
  description: A lone ambusher that takes the last in the line.
  alignment: Neutral
  movement: 120 ft
  hitDice: 5+5
  armorClass: 6
  size: large
  kinds: [animal]
  morale: 9
  track: 0P00M 0
  tactics: { P: { item: Claw, note: Pounces }, M: { note: Slinks off to stalk again } }
  worth: { abilities: [{ id: stealth }] }
  appearing: 1d4
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d6, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d10, damageType: piercing }
    - name: Rake
      type: weapon
      icon: triple-claws
      count: 2
      damage: 1d6+2
      damageType: slashing
      routine: 2
      pricedBy: specialAttack
      description: Follows when both claws hit one foe.
      modifiers: [{ figure: toHit, amount: "4" }]
    - name: Watchful
      type: ability
      icon: semi-closed-eye
      description: It is surprised only on a 1.
      modifiers: [{ figure: alertness, amount: "1" }]

- name: Wolf
  type: monster
  icon: wolf-head
  description: The pack circles, tests for a straggler, and leaves what costs too much.
  alignment: Neutral
  movement: 180 ft
  hitDice: 2+2
  armorClass: 7
  size: small
  kinds: [animal]
  morale: 7
  track: 0M
  tactics: { M: { note: Falls back to the pack } }
  appearing: 3d10
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 1d4+1, damageType: piercing }

- name: Wolf, dire
  type: monster
  icon: direwolf
  description: A heavy-jawed wolf of an older age, as tall as a pony.
  alignment: Neutral
  movement: 180 ft
  hitDice: 3+3
  armorClass: 6
  kinds: [animal]
  morale: 8
  track: H0M
  tactics: { H: { note: Howls for the pack } }
  appearing: 3d4
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 2d4, damageType: piercing }
