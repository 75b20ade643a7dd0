export * from "../../../../../buildmode/page/build.js";
