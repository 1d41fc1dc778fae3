# Each row is the faces of a d20 that it takes, how many come, and a creature of the bestiary. Its numbers are set by the
# measured challenge level, within the limits that test/build/wandering.test.js holds them to.

- name: Dungeon level 1
  description: What wanders on level 1 of a dungeon, in numbers for a party of about that level.
  rows:
    - [3, "2d4", "Rat, giant"]
    - [3, "1d6+1", "Kobold"]
    - [3, "1d4", "Goblin"]
    - [2, "1d3", "Orc"]
    - [2, "1d4+1", "Bandit"]
    - [2, "1d3", "Skeleton"]
    - [1, "1d6+2", "Bat, giant"]
    - [1, "1d2", "Beetle, giant fire"]
    - [1, "1d6+1", "Centipede, huge"]
    - [1, "1d3", "Gnome"]
    - [1, "1d3", "Berserker"]

- name: Dungeon level 2
  description: What wanders on level 2 of a dungeon, in numbers for a party of about that level.
  rows:
    - [3, "1d4+1", "Orc"]
    - [2, "2d4", "Goblin"]
    - [2, "1d4", "Hobgoblin"]
    - [2, "1d4+1", "Skeleton"]
    - [2, "1d3", "Zombie"]
    - [2, "1d2", "Gnoll"]
    - [2, "1d4", "Stirge"]
    - [1, "2d6", "Kobold"]
    - [1, "1d2", "Troglodyte"]
    - [1, "1", "Spider, huge"]
    - [1, "1d4", "Dwarf"]
    - [1, "1d3", "Beetle, giant fire"]

- name: Dungeon level 3
  description: What wanders on level 3 of a dungeon, in numbers for a party of about that level.
  rows:
    - [3, "1d4+2", "Hobgoblin"]
    - [2, "1d3", "Bugbear"]
    - [2, "1d2", "Ogre"]
    - [2, "1d4", "Gnoll"]
    - [2, "1d4+1", "Zombie"]
    - [2, "1", "Ghoul"]
    - [2, "1d3", "Lizard, giant"]
    - [1, "1d3", "Wererat"]
    - [1, "1d3", "Wolf, dire"]
    - [1, "1", "Gelatinous cube"]
    - [1, "1d2", "Tick, giant"]
    - [1, "1", "Ape, carnivorous"]

- name: Dungeon level 4
  description: What wanders on level 4 of a dungeon, in numbers for a party of about that level.
  rows:
    - [3, "1d3", "Ogre"]
    - [2, "1d3+1", "Bugbear"]
    - [2, "1d3+1", "Troglodyte"]
    - [2, "1d4+1", "Shadow"]
    - [2, "1d3", "Werewolf"]
    - [2, "1", "Gargoyle"]
    - [2, "1", "Wight"]
    - [1, "1d3", "Grey ooze"]
    - [1, "1", "Hell hound"]
    - [1, "1", "Owlbear"]
    - [1, "1d3", "Doppelganger"]
    - [1, "1d3+1", "Lizard man"]

- name: Dungeon level 5
  description: What wanders on level 5 of a dungeon, in numbers for a party of about that level.
  rows:
    - [3, "1d2", "Minotaur"]
    - [2, "1d2+1", "Ogre"]
    - [2, "1d2", "Ghoul"]
    - [2, "1d2", "Gargoyle"]
    - [2, "1", "Snake, giant boa"]
    - [2, "1", "Cockatrice"]
    - [2, "1d2", "Ochre jelly"]
    - [1, "1", "Hydra, five-headed"]
    - [1, "1", "Bear, cave"]
    - [1, "1", "Werebear"]
    - [1, "1", "Harpy"]
    - [1, "1", "Wraith"]

- name: Dungeon level 6
  description: What wanders on level 6 of a dungeon, in numbers for a party of about that level.
  rows:
    - [3, "1", "Troll"]
    - [2, "1d2", "Giant, hill"]
    - [2, "1d3", "Minotaur"]
    - [2, "1d2", "Wight"]
    - [2, "1d2", "Manticore"]
    - [2, "1d2", "Hell hound"]
    - [2, "1d2", "Owlbear"]
    - [1, "1", "Basilisk"]
    - [1, "1", "Medusa"]
    - [1, "1", "Ghast"]
    - [1, "1", "Scorpion, giant"]
    - [1, "1", "Black pudding"]
