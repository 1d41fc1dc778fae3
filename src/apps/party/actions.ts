// What the user does to a party, on its sheet or on the board.
import type { Creature } from "../../data/actors/creature.js";
import { type Party, membersOf } from "../../data/actors/party.js";
import { isCarried } from "../../data/items/carried.js";
import { shownName } from "../../data/items/identity.js";
import { sortAtEnd } from "../../data/items/models.js";
import { confirm } from "../../platform/ask.js";
import { refusal, t } from "../../platform/text.js";
import { addMembers, makeMainParty, moveMember, removeMember } from "../../play/party/members.js";
import { restParty } from "../../play/party/rest.js";
import { identify, itemAt } from "../creature-actions.js";
import { dropItem, giveCoins, giveItem } from "../sheets/drop-item.js";
import { saveControl } from "../sheets/editing.js";
import { type Action, type Actions, repeatable } from "../ui/actions.js";
import type { Control } from "../ui/refusals.js";
import { clockActions } from "./clock.js";
import { ALL_PLAYERS, isPlayers, outsidersOf } from "./view.js";

/** The member whose row holds this element. */
export function memberAt(party: Party, target: HTMLElement): Creature | undefined {
  const id = target.closest<HTMLElement>("[data-member-id]")?.dataset.memberId;
  return membersOf(party).find((actor) => actor.id === id);
}

const onMember =
  (act: (party: Party, member: Creature) => unknown): Action<Party> =>
  (party, { target }) => {
    const member = memberAt(party, target);
    return member && act(party, member);
  };

/** What anyone who can read the party may do. */
export const PARTY_READER_ACTIONS: Actions<Party> = {
  ...clockActions,
  openMember: onMember((_party, member) => member.sheet?.render(true)),
  openPacked: (party, { target }) => itemAt(party, target)?.sheet?.render(true),
};

export const PARTY_ACTIONS: Actions<Party> = {
  forward: repeatable(onMember((party, member) => moveMember(party, member, -1))),
  back: repeatable(onMember((party, member) => moveMember(party, member, 1))),
  dismiss: onMember(removeMember),
  restParty: (party, { data }) => restParty(party, "fully" in data),
  giveCoins,
  identify,
  makeMain: makeMainParty,
  async addPacked(party) {
    const data = { type: "gear" as const, sort: sortAtEnd(party), name: t("New.gear") };
    const [item] = await party.createEmbeddedDocuments("Item", [data]);
    await item?.sheet?.render(true);
  },
  async givePacked(party, { target }) {
    const item = itemAt(party, target);
    if (isCarried(item)) await giveItem(party, item);
  },
  async removePacked(party, { target }) {
    const item = itemAt(party, target);
    if (item && (await confirm(t("Sheet.delete"), t("Sheet.deleteAsk", { name: shownName(item) }))))
      await item.delete();
  },
};

export async function partyChanged(party: Party, control: Control): Promise<void> {
  if (control.name !== "joining") return saveControl(party, control);
  const chosen = control.value;
  control.value = "";
  const joining = outsidersOf(party).filter((actor) =>
    chosen === ALL_PLAYERS ? isPlayers(actor) : actor.id === chosen,
  );
  await addMembers(party, joining);
}

/** A member that is dropped on another takes its place. Any other actor joins. */
export async function dropActor(party: Party, actor: Actor, target: HTMLElement): Promise<void> {
  const members = membersOf(party);
  const member = members.find((one) => one === actor);
  if (!member) return addMembers(party, [actor]);
  const displaced = memberAt(party, target);
  if (displaced) await moveMember(party, member, members.indexOf(displaced) - members.indexOf(member));
}

/** What is dropped on a member goes to that member, and anything else into the pack. */
export async function dropGear(party: Party, item: Item, target: HTMLElement): Promise<void> {
  const { name } = item;
  if (!isCarried(item)) throw refusal("notPacked", { name });
  await dropItem(memberAt(party, target) ?? party, item);
}

/** A member, or something from the pack. */
export function dragFromParty(party: Party, event: DragEvent): void {
  const target = event.target as HTMLElement;
  const dragged = target.draggable ? (itemAt(party, target) ?? memberAt(party, target)) : undefined;
  if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
}
