// Builds elements. Strings only ever become text nodes, so nobody's name can become markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

/** `html("p.hint", {id: "x"}, "words", child)`. The attributes may be left out; `onclick` and its like are listeners. */
export function html(tag, ...rest) {
  return build((name) => document.createElement(name), tag, rest);
}

export function svg(tag, ...rest) {
  return build((name) => document.createElementNS(SVG, name), tag, rest);
}

/** A game's own icon is named `FOLDER/NAME`. */
export function iconAddress(name) {
  const [own, folder] = name.split("/").reverse();
  return `/icons.svg${folder ? `?of=${folder}` : ""}#${own}`;
}

export function icon(name, attributes = {}) {
  return svg("svg.icon", { "aria-hidden": "true", ...attributes }, svg("use", { href: iconAddress(name) }));
}

/** Replaces an element's children. Arrays are flattened, and `null`, `undefined` and `false` left out. */
export function fill(element, ...children) {
  element.textContent = "";
  append(element, children);
  return element;
}

function build(create, tag, rest) {
  const [name, ...classes] = tag.split(".");
  const element = create(name);
  const attributes = rest[0] && rest[0].constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (isShown(value)) element.setAttribute(key, value === true ? "" : value);
  }
  element.classList.add(...classes);
  append(element, rest);
  return element;
}

function append(element, children) {
  for (const child of children.filter(isShown)) {
    if (Array.isArray(child)) append(element, child);
    else element.append(child);
  }
}

function isShown(value) {
  return value !== null && value !== undefined && value !== false;
}
