import { ID } from "./id.js";

const templatePath = (name: string): string => `systems/${ID}/templates/${name}.hbs`;

type Helper = (this: Record<string, unknown>, ...args: unknown[]) => unknown;

/**
 * Handlebars reads `{{times}}` as a call if anyone has registered a helper named `times`. These templates call no
 * helper without an argument, so such a call, which has only Handlebars' own options, gives the value of that name.
 */
const yielding = (helper: Helper): Helper =>
  function (...args) {
    const { name, hash } = args.at(-1) as { name: string; hash: object };
    const hasArguments = args.length > 1 || Object.keys(hash).length > 0;
    return hasArguments ? helper.apply(this, args) : this[name];
  };

/** Draws `templates/<name>.hbs`. No module's helper can take the place of a value, in it or in its partials. */
export async function renderTemplate(name: string, context: object): Promise<string> {
  const template = await foundry.applications.handlebars.getTemplate(templatePath(name));
  const helpers = Object.entries(Handlebars.helpers).map(([key, helper]) => [key, yielding(helper as Helper)] as const);
  return template(context, {
    helpers: Object.fromEntries(helpers),
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}

const PARTIALS = [
  ..."track slots health matrix fields items tactics worth working prose pages who ruling defences effects".split(" "),
  ..."designer editor fold modifier-rows paste-creature paste-doubts identify".split(" "),
  ..."forecast-risk forecast-charts forecast-side award-treasure".split(" "),
  ..."party party-member clock".split(" "),
];

/** Registers `templates/partials/<name>.hbs` as `fp-<name>`. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`fp-${name}`, templatePath(`partials/${name}`)]));
  return foundry.applications.handlebars.loadTemplates(paths);
}
