export * from "../../../../../buildmode/page/job.js";
