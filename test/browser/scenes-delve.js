/** The sample delve's guide, as a part of `scenes.js`. It leaves the world as it found it. */
import { click, closeWindows, target } from "./support/act.js";

export async function* delve(gm) {
  await click(gm.locator("#chat .fp-welcome [data-card=cast]"));
  await click(gm.locator(".application.sheet [data-action=close]"));
  yield ["delve-guide", gm.locator("#fp-guide")];
  await closeWindows(gm);
  await target(gm);
}
