// A PDF may give all its labels and then all their values.
import { trim } from "./clean.js";
import { type Key, LABEL, fits, keyOf } from "./labels.js";

const keyIn = (line: string): Key | undefined => [...line.matchAll(LABEL)].map(keyOf)[0];

/** A line that ends in a colon. A scanner may spoil or lose the colon after capitals. */
const isLabel = (line: string): boolean =>
  /^([^:]{2,40}:|[A-Z][^a-z\d]{2,30};|THA\w{0,4})\s*$/.test(line) ||
  (/^[^a-z\d]{4,30}$/.test(line) && !trim(line.replace(LABEL, "")).replace(/\W/g, ""));

/** Puts each value after its label, if they suit. */
export function interleave(text: string): string {
  // Each line, with any that run on from it.
  const lines = text.split(/(?<=[^\s,/]\s{0,9}\n)(?= {0,9}[^\s(a-z])/);
  let labels: string[] = [];
  for (const [at, line] of lines.entries())
    if (isLabel(line)) labels.push(line);
    else {
      const values = lines.slice(at, at + labels.length);
      const misfits = labels.filter((label, index) => {
        const key = keyIn(label);
        return key && !fits(key, trim(values[index] ?? ""));
      });
      // A label among the values means that one is missing, and the rest have slipped.
      if (labels[4] && !misfits[1] && !values.some(isLabel))
        labels.forEach((label, index) => {
          lines[at - labels.length + index] = label.replace(/[;.'-](?=\s*$)/, ":") + (values[index] ?? "");
          lines[at + index] = "";
        });
      labels = [];
    }
  return lines.join("");
}
