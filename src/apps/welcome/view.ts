import { t } from "../../platform/text.js";
import { ROOMS } from "../../play/world/delve-plan.js";
import { type StepName, nextStep } from "../../play/world/delve-step.js";
import type { DELVE_ACTIONS } from "./actions.js";

type ButtonName = keyof typeof DELVE_ACTIONS;

interface Button {
  readonly name: ButtonName;
  readonly label: string;
}

export interface WelcomeView {
  readonly step: StepName;
  /** Which room, while the delve is under way. */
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
  door: ["forecast", "enter"],
  done: ["paste"],
};

const ROOM_NAMES = ["court", "hall", "chamber"] as const;

const buttonFor = (name: ButtonName): Button => ({ name, label: t(`Delve.buttons.${name}`) });

export function welcomeView(): WelcomeView {
  const { name: step, room } = nextStep();
  const index = ROOMS.findIndex((one) => one === room);
  const hasBegun = step !== "import" && step !== "earlier";
  const where = { number: index + 1, rooms: ROOMS.length, name: t(`Delve.rooms.${ROOM_NAMES[index] ?? "court"}`) };
  const more: ButtonName[] = hasBegun ? ["show", "key", "manual"] : ["paste", "manual"];
  return {
    step,
    place: hasBegun && step !== "done" ? t("Delve.where", where) : "",
    advice: t(`Delve.steps.${step}`),
    buttons: BUTTONS[step].map(buttonFor),
    more: more.map(buttonFor),
    isGM: game.user.isGM,
  };
}
