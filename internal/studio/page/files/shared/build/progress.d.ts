export * from "../../../../../buildmode/page/progress.js";
