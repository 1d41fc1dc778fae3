- name: The reeve’s barrow
  pages:
    - name: The delve
      text:
        - A farmer's field has fallen in, and there are steps in the hole. They lead to the barrow of a reeve who taxed the
          valley for forty years and took the last year's takings with him. Others have heard the news first.
        - The welcome card in the chat leads through the three rooms. It brings on each room's foes when you go in, so
          until then there is nothing on the map for players to see. A square is 5 feet.

    - name: 1. The sunken court
      text:
        - <blockquote><p>Daylight falls on broken paving. Six orcs drop their shovels, and the heap of earth behind them
          unfolds its legs.</p></blockquote>
        - Six orcs, and an ankheg that they feed to do their digging. This is a deadly fight, which the party wins
          three times in four if Sleep catches only half of the foes. Cast at all six orcs, it leaves the ankheg alone, and
          lasts ten rounds, which is time enough to tie them up. The bite can kill, so spend Magic missile on it too.
        - The ankheg's track is 0MAM. It checks morale at each M, and at A it may spray acid. An orc who is spared says that
          Old Gnarl went in by a hole of his own, because “the door is watched”.
        - The court is safe to rest in, once the orcs are tied up or sent off.

    - name: The choked passage
      text:
        - <blockquote><p>The roof has come down here. Cold air is blowing through the gaps.</p></blockquote>
        - It takes three turns to dig through, and there is no daylight beyond. Maelis has a lantern, and Odo has torches.
        - The party's clock has two letters. W checks for wanderers from the table Dungeon level 1, who come on 1 in 6.
          N is a note for you to read out.

    - name: 2. The hall of tallies
      text:
        - <blockquote><p>Notched sticks hang from the roof in thousands, and click in the draught. Three shapes step down
          from their niches, each with a hand held out.</p></blockquote>
        - Three barrow guards. They do not sleep, and edges and points do them half harm, so this is Sister Ysolde's room.
          Her mace does full damage, and she may turn them.
        - They want the toll. A party that puts a coin in each hand may pass. End the combat, and count them as bypassed in
          the award.

    - name: 3. The reeve’s chamber
      text:
        - <blockquote><p>The lid of the tomb lies in two pieces. Something large and hairy is trying to pull a sack into a
          hole that is too small for both of them.</p></blockquote>
        - Old Gnarl, a bugbear, and his wolf. At B on his track he offers half the sack to be let go, and he means it until he is out of
          reach.
        - He carries 420 gp, 300 sp, the reeve's chain of office (250 gp) and a potion of healing, not yet identified. The
          award lists them, and hands them out with the experience. If he is routed he takes them along, so count him as
          surrendered if he gives up the sack.
        - His hole comes up in the next field. What else has found it is yours to say.
