// Members that the table's classes are given as they run, where the type checker cannot see it.
import type { Collection } from "./core/collection.js";
import type { User } from "./documents/others.js";

declare module "./core/collection.js" {
  interface Collection extends Pick<any[], "find" | "filter" | "map" | "some" | "every" | "reduce"> {}
}

declare module "./core/fields.js" {
  interface DataField {
    constructor: any;
    options: Record<string, any>;
    required: boolean;
    nullable: boolean;
    initial?: any;
    choices?: any;
    blank?: boolean;
    trim?: boolean;
    integer?: boolean;
    positive?: boolean;
    min?: number;
    max?: number;
  }
  interface ObjectField {
    fields?: Record<string, DataField>;
    element?: DataField;
    validateKey?: (key: string) => boolean;
  }
}

declare module "./core/model.js" {
  interface TypeDataModel {
    constructor: any;
    _source: Record<string, any>;
  }
}

declare module "./applications/application.js" {
  interface ApplicationV2 {
    constructor: any;
    _renderHTML(context: Options, options: Options): Promise<any>;
    _replaceHTML(result: any, content: HTMLElement, options: Options): void;
  }
}

declare module "./documents/document.js" {
  interface Document {
    constructor: any;
    parent: any;
    pack: string | null;
    apps: Record<string, any>;
    invalid: boolean;
    _stored: boolean;
    name: string;
    img: string;
    type: string;
  }
}

declare module "./documents/actor.js" {
  interface Actor {
    effects: Collection;
    prototypeToken: Record<string, any>;
  }
}

declare module "./documents/effect.js" {
  interface ActiveEffect {
    system: Record<string, any>;
    disabled: boolean;
    showIcon?: number;
  }
}

declare module "./documents/combat.js" {
  interface Combat {
    combatants: Collection;
    turns: Combatant[];
    round: number;
    turn: number | null;
  }
  interface Combatant {
    actorId: string | null;
    tokenId: string | null;
    sceneId: string | null;
    defeated: boolean;
    hidden: boolean;
  }
}

declare module "./documents/message.js" {
  interface ChatMessage {
    author: User | null;
    speaker: Record<"scene" | "token" | "actor" | "alias", string | null>;
    whisper: string[];
    blind: boolean;
    timestamp: number;
    flavor: string;
    content: string;
  }
}

declare module "./documents/others.js" {
  interface User {
    role: number;
  }
  interface RollTable {
    results: { drawn: boolean; range: number[] }[];
  }
  interface Macro {
    command: string;
  }
}

declare module "./documents/scene.js" {
  interface Scene {
    grid: { size: number } & Record<string, any>;
    width: number;
    height: number;
    padding: number;
  }
  interface TokenDocument {
    actorId: string | null;
    actorLink: boolean;
    _synthetic: any;
  }
}
