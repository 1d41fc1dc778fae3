/** What the smoke test does, in order. Each step throws if it does not see what it should. */
import * as delve from "./delve.js";
import * as fight from "./fight.js";
import * as map from "./map.js";
import * as preparing from "./preparing.js";
import { reload } from "./session.js";

export const STEPS = {
  "Make actors and items": preparing.makeDocuments,
  "Open every sheet": preparing.openSheets,
  "Open the manual from a sheet": preparing.openManual,
  "Rename an actor": preparing.rename,
  "Form a party": delve.formParty,
  "Import a file of monsters": preparing.importFile,
  "Begin a combat": fight.beginCombat,
  "Roll a save": fight.rollSave,
  "Plan an encounter": preparing.plan,
  "Forecast the fight": fight.forecast,
  "Cast a spell that lasts": fight.castBless,
  "Reload in mid-fight": reload,
  "Let the spell end, and go back a round": fight.outlastBless,
  "Toggle a status": fight.toggleStatus,
  "Draw a token's track, and wound it": map.drawTrack,
  "Roll from the token's HUD": map.rollFromHud,
  "Press the keys": map.pressKeys,
  "Roll an attack, undo it and redo it": fight.rollAttack,
  "End the combat, and award experience and treasure": fight.award,
  "Give an item, and undo it": delve.giveItem,
  "Light a torch": delve.lightTorch,
  "Pass a turn, and undo it": delve.passTurn,
  "Rest a night": delve.rest,
  "Meet wandering monsters": delve.meetWanderers,
  "Paste a stat block into the fight": preparing.pasteIntoFight,
  "Import the sample": preparing.importSample,
};
