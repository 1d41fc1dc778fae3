import { t } from "../../platform/text.js";
import { type StepName, nextStep, placeOf } from "../../play/world/delve-step.js";
import type { DELVE_ACTIONS } from "./actions.js";

type ButtonName = keyof typeof DELVE_ACTIONS;

interface Button {
  readonly name: ButtonName;
  readonly label: string;
}

export interface WelcomeView {
  readonly step: StepName;
  /** Where the party is, while the delve is under way. */
  readonly place: string;
  readonly advice: string;
  readonly buttons: Button[];
  readonly more: Button[];
  readonly isGM: boolean;
}

/** The last of a step's buttons is the one that leads on. */
const BUTTONS: Readonly<Record<StepName, readonly ButtonName[]>> = {
  import: ["import"],
  earlier: ["import"],
  spell: ["forecast", "cast"],
  letter: ["board", "strike"],
  fight: ["forecast", "board"],
  end: ["end"],
  lost: ["board"],
  award: ["award"],
  party: ["form"],
  clock: ["party"],
  detour: ["board"],
  door: ["party", "forecast", "enter"],
  done: ["paste"],
};

const buttonFor = (name: ButtonName): Button => ({ name, label: t(`Delve.buttons.${name}`) });

export function welcomeView(): WelcomeView {
  const next = nextStep();
  const step = next.name;
  const place = placeOf(next);
  const hasBegun = step !== "import" && step !== "earlier";
  const isSomewhere = hasBegun && !["detour", "lost", "done"].includes(step);
  const more: ButtonName[] = hasBegun ? ["show", "key", "manual"] : ["paste", "manual"];
  return {
    step,
    place: isSomewhere ? t(`Delve.places.${place}`) : "",
    advice: step === "fight" ? t(`Delve.fights.${next.room.place}`) : t(`Delve.steps.${step}`),
    buttons: BUTTONS[step].map(buttonFor),
    more: more.map(buttonFor),
    isGM: game.user.isGM,
  };
}
