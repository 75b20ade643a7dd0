// Talks to the server about its files. The static site has none.
import { stopped } from "../transport/stopped.js";

/** @import {FileState, Location, Opened, SaveRequest} from "go/server" */
/** @import {App} from "../core/app.js" */

/** @param {App} app @returns {boolean} */
export function hasDisk(app) {
  return app.engine.transport.kind === "server";
}

/** @param {string} route @param {RequestInit} [options] @returns {Promise<Response>} */
async function request(route, options) {
  const response = await fetch(`disk/${route}`, options).catch(() => { throw stopped(); });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

/** @returns {Promise<Location>} where the server saves, and what it was started on */
export async function place() {
  return (await request("place")).json();
}

/** @param {Opened} opened @returns {Promise<File>} */
export async function openedFile({ name }) {
  return new File([await (await request("opened")).blob()], name);
}

/** @param {string} id of a design @param {string} name @returns {Promise<File | undefined>} the photo that its file calls so */
export async function designPhoto(id, name) {
  const content = await (await request(`designs/${id}/photo?${new URLSearchParams({ name })}`)).blob();
  return content.size > 0 ? new File([content], name) : undefined;
}

/** @param {{id: string, version: string}} file @returns {Promise<FileState>} */
export async function look({ id, version }) {
  return (await request(`designs/${id}?version=${version}`)).json();
}

/** Without an id, the name is a new file's. @param {SaveRequest} design @returns {Promise<FileState>} */
export async function write(design) {
  const headers = { "Content-Type": "application/json" };
  return (await request("designs", { method: "POST", headers, body: JSON.stringify(design) })).json();
}
