/** In lower case, without diacritics. @param {string} text */
export const plain = (text) => text.toLowerCase().replaceAll("ł", "l").replaceAll("ß", "ss").normalize("NFD").replace(/\p{M}/gu, "");
