;gridsmithCall(typeof solution === "undefined" && typeof module === "object" && module.exports.solution || solution);
