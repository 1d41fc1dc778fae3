/** The clock and the switches at the top of the page. */
import { mapValues } from "../../shared/objects.js";
import { SEATS } from "../../shared/world.js";
import { DialogV2 } from "../applications/dialog.js";
import { generation, seat, theme } from "../core/generation.js";
import { request } from "../core/network.js";
import { $, button, choice, el } from "./dom.js";

function setTheme(name) {
  for (const each of ["light", "dark"]) document.body.classList.toggle(`theme-${each}`, each === name);
}

function toggle(text, name, options, chosen, apply = (_value) => location.reload()) {
  const onchange = ({ target }) => {
    const address = new URL(location.href);
    address.searchParams.set(name, target.value);
    history.replaceState(null, "", address);
    apply(target.value);
  };
  return el("label", text, choice(options, chosen, { id: `switch-${name}`, onchange }));
}

async function reset() {
  const content = "<p>Throw away everything in this world, and start again from the sample delve?</p>";
  if (await DialogV2.confirm({ window: { title: "Reset world" }, content })) await request({ action: "reset" });
}

const SECONDS_A_DAY = 24 * 60 * 60;

export function drawClock() {
  const { worldTime } = game.time;
  const days = Math.floor(worldTime / SECONDS_A_DAY);
  const hour = new Date((worldTime - days * SECONDS_A_DAY) * 1000).toLocaleTimeString("en-GB", { timeZone: "UTC" });
  $("#world-time").textContent = `Day ${days + 1}, ${hour}`;
}

export function drawMasthead() {
  setTheme(theme);
  $("#switches").append(
    toggle(
      "Seat",
      "user",
      mapValues(SEATS, ({ name }) => name),
      seat,
    ),
    toggle("Acts as", "v", { 13: "v13", 14: "v14" }, generation),
    toggle("Theme", "theme", { light: "Light", dark: "Dark" }, theme, setTheme),
    button("Reset world", reset, { id: "reset-world" }),
  );
}
