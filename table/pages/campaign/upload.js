// Opening an encounter file from the GM's computer.

import { post, randomId } from "../common/api.js";
import { button, guarded, h } from "../common/dom.js";
import { Campaign } from "./context.js";
import { Draft } from "./drafts.js";

async function textOf(file) {
  if (file.size > 1_000_000) throw new Error(`${file.name}: the file is larger than the limit of 1 MB`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name}: not UTF-8 text; save the file as UTF-8`);
  }
}

/** Keeps `data` as a new draft, and goes to its set-up. */
export async function setUp(id, data) {
  const [campaign, key] = [await Campaign.open(id), randomId()];
  const draft = new Draft(campaign, `setup/new/${key}`);
  draft.keep({ title: data.name, form: "Scene", data, base: { revision: campaign.about.revision, data: {} } });
  await draft.sent();
  location.hash = campaign.link("setup", "new", key);
}

/** Without a `campaign` id, it becomes a one-off fight. */
export function uploader(campaign) {
  const onchange = guarded(async () => {
    const [file] = input.files;
    input.value = "";
    const read = await post("upload", { name: file.name, text: await textOf(file), campaign });
    await setUp(read.campaign, read.data);
  });
  const input = h("input", { type: "file", accept: ".yaml,.yml,.txt", hidden: true, onchange });
  return [input, button("Open an encounter file…", () => input.click())];
}
