// What this browser remembers: of each table, the host's token and its seat with that seat's token; and the sheet that
// it last began to type.

const unsaved = {};

function read(name) {
  try {
    return JSON.parse(localStorage.getItem(`rollwright.${name}`)) || unsaved[name];
  } catch (error) {
    return unsaved[name];
  }
}

/** False if the browser keeps nothing, in which case the value lasts as long as the page. */
function write(name, value) {
  unsaved[name] = value;
  try {
    localStorage.setItem(`rollwright.${name}`, JSON.stringify(value));
    return true;
  } catch (error) {
    return false;
  }
}

/** `{host, seat, seatToken, watching}`, any of which may be missing. */
export const keysFor = (code) => read(`table.${code}`) || {};

export function remember(code, keys) {
  if (keys.host) write("hosted", code);
  return write(`table.${code}`, { ...keysFor(code), ...keys });
}

export const tokenFor = (code) => keysFor(code).host || keysFor(code).seatToken;

export const lastHosted = () => read("hosted");

export const rememberDraft = (id) => write("draft", id);

export const lastDraft = () => read("draft");

/** What was chosen on this screen, whatever the table. */
export const preferences = () => read("preferences") || {};

export const prefer = (choices) => write("preferences", { ...preferences(), ...choices });
