// @ts-check

/**
 * Makes an element. Children that are strings stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {() => void} action
 */
export function button(className, label, action) {
  const element = make("button", {type: "button", class: className}, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes a button that types into a field. It leaves the focus there, so that a phone's keyboard stays open.
 * @param {string} label
 * @param {() => void} action
 */
export function key(label, action) {
  const element = button("key", label, action);
  element.addEventListener("mousedown", event => event.preventDefault());
  return element;
}

/** The attributes that keep a phone from correcting what is typed. */
export const verbatim = {autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false"};

/**
 * Replaces part of a field's text as typing would, so that Undo takes it back.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} text
 * @param {number} [start]
 * @param {number} [end]
 */
export function typeInto(field, text, start, end) {
  field.focus();
  if (start !== undefined && end !== undefined) field.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
}

/**
 * Makes a link that saves a file.
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} label
 */
export function downloadLink(name, content, label) {
  const href = URL.createObjectURL(new Blob([content], {type: "application/octet-stream"}));
  return make("a", {class: "download", href, download: name}, label);
}
