// Plays dist/site in headless Chromium. What it exports is read back by the desktop program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, rm } from "node:fs/promises";
import { after, test } from "node:test";
import { launch, Player, type Point } from "./player.js";
import { serve } from "./server.js";

const out = "dist/site-test";
await rm(out, { recursive: true, force: true });
await mkdir(out);
const server = await serve("dist/site");
const browser = await launch();
after(() => browser.close().then(server.close));

// The game is one canvas, so its buttons are known by their places at 1280x720.
const title = { resume: [589, 634], load: [793, 634] } as const;
const loadScreen = (rows: number): Record<"first" | "exportFirst" | "import", Point> => {
  const half = (Math.min(rows, 6) * 87) / 2;
  return { first: [600, 400 - half], exportFirst: [974, 400 - half], import: [325, 382 + half] };
};
const menuLoad: Point = [640, 458];
const samples = 3;

interface Report {
  orders: { x: number; y: number; do: string }[];
}

function read(save: string): Report {
  const printed = execFileSync("go", ["run", "./cmd/wheal", "sim", save, "--ticks", "0", "--json"], { encoding: "utf8" });
  return JSON.parse(printed) as Report;
}

/** Saves the colony on the screen under a longer name than it has, and exports that save. */
async function saveAndExport(player: Player, name: string): Promise<string> {
  await player.press("Control+s");
  await player.type(` ${name}`);
  await player.press("Enter");
  await player.press("F10");
  await player.photograph(`${name}-menu`);
  await player.click(menuLoad);
  await player.photograph(`${name}-load`);
  const kept = await player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("wheal/saves/")).length);
  return player.download(loadScreen(kept + samples).exportFirst, `${name}.wheal`);
}

test("the bar follows the download, and one that breaks off is reported", async (t) => {
  let cut = (): void => {};
  server.halfway = () => new Promise((resolve) => (cut = () => resolve(false)));
  t.after(() => delete server.halfway);
  const player = await Player.arrive(browser, server.url, out);
  await player.page.locator('[aria-valuenow="49"], [aria-valuenow="50"]').waitFor();
  await player.photograph("loading");
  cut();
  assert.match(await player.page.getByRole("alert").innerText(), /could not start/);
  await player.photograph("loading-failed");
  await player.page.close();
});

test("an order outlives a reload, and goes to another browser in a file", async () => {
  const player = await Player.arrive(browser, server.url, out);
  await player.awaitGame();
  await player.photograph("title");
  await player.press("Enter");
  await player.press("Space");
  await player.press("m");
  await player.drag([900, 560], [964, 560]); // out of reach, so it stays an order
  await player.photograph("ordered");
  const ordered = read(await saveAndExport(player, "ordered"));
  assert.deepEqual(ordered.orders.map((order) => order.do), ["mine", "mine", "mine"]);

  await player.page.reload();
  await player.awaitGame();
  await player.click(title.resume);
  await player.photograph("continued");
  const continued = await saveAndExport(player, "continued");
  assert.deepEqual(read(continued).orders, ordered.orders);
  execFileSync("go", ["run", "./cmd/wheal", "replay", continued]);
  assert.deepEqual(player.complaints, []);
  await player.page.close();

  const friend = await Player.arrive(browser, server.url, out);
  await friend.awaitGame();
  await friend.click(title.load);
  await friend.upload(loadScreen(samples).import, continued);
  await friend.page.waitForFunction(() => localStorage.length > 0);
  await friend.settle();
  await friend.photograph("import");
  await friend.click(loadScreen(samples + 1).first);
  assert.deepEqual(read(await saveAndExport(friend, "imported")).orders, ordered.orders);
  assert.deepEqual(friend.complaints, []);
});
