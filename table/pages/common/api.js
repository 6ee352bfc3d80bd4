// Talking to the server.

import { pause, toast } from "./dom.js";

export class Refusal extends Error {
  constructor(status, answer) {
    super(answer.error ?? "Something went wrong in the table. Its terminal may say what.");
    Object.assign(this, { status, view: answer.view });
  }
}

export async function call(method, path, body, token = localStorage.getItem("token")) {
  let response, text;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    text = await response.text();
  } catch {
    throw new Error("The table is not answering. Is “foecraft table” still running?");
  }
  const json = response.headers.get("content-type") === "application/json";
  if (!response.ok) throw new Refusal(response.status, json ? JSON.parse(text) : {});
  return JSON.parse(text);
}

export const get = (path) => call("GET", path);
export const post = (path, body) => call("POST", path, body);

/** Sent until it is answered. Its id lets the server apply it only once. */
export async function insist(path, body) {
  const id = [...crypto.getRandomValues(new Uint32Array(4))].join("-");
  for (;;) {
    try {
      return await post(path, { id, ...body });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      toast(`${error.message} Trying again…`, "bad");
      await pause(1000);
    }
  }
}

const stocks = {};
/** The bestiary and the words of a ruleset. */
export const stock = async (ruleset) => (stocks[ruleset] ??= await get(`stock/${ruleset}`));
