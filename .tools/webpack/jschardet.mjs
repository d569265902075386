// Stands in for two modules of jschardet in the command, so that ASCII and UTF-8 never pay for its megabyte of models.
/* global __non_webpack_require__ */

/** Its last step names the language of a text whose encoding is already settled. Critsheet has no use for that. */
export const fillLanguages = (bytes, results) => results;

/** The models are an entry of their own, read when a code page must be told. */
export const readBytes = () => __non_webpack_require__("./encoding-models.js").readBytes();
