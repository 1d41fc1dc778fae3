import { ROLES } from "../../shared/world.js";
import { targets } from "./canvas.js";
import { Document } from "./document.js";

export class User extends Document {
  static documentName = "User";
  active = false;

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get targets() {
    return this.isSelf ? targets : new Set();
  }

  assignHotbarMacro(macro, slot) {
    return this.update({ [`hotbar.${slot}`]: macro?.id ?? null });
  }
}

const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);

export class Macro extends Document {
  static documentName = "Macro";

  async execute() {
    const speaker = ChatMessage.implementation.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const run = new AsyncFunction("speaker", "actor", "token", this.command);
    return run.call(this, speaker, ChatMessage.getSpeakerActor(speaker), canvas.tokens.get(speaker.token));
  }
}

export class Folder extends Document {
  static documentName = "Folder";
}

export class RollTable extends Document {
  static documentName = "RollTable";

  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= total && total <= high);
  }
}

export class TableResult extends Document {
  static documentName = "TableResult";
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}
