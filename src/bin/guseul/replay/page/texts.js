// The page's sentences, in the language of the command that made it. They are the `page-` messages of replay.ftl.
/* exported TEXTS, say */

/** Filled when the data is unpacked. @type {Record<string, string>} */
const TEXTS = {};

/** @type {(id: string, values?: Record<string, string | number>) => string} */
const say = (id, values = {}) => TEXTS[id].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
