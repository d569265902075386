/**
 * Stands in for the last step of jschardet, which names the language of a text whose encoding is already settled.
 * Critsheet does not use the language, and finding it would unpack every model even for ASCII and UTF-8.
 */
exports.fillLanguages = (_bytes, results) => results;
