// Plays dist/site in headless Chromium. What it exports is read back by the desktop program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { launch, Player, type Point } from "./player.js";
import { serve } from "./server.js";

const out = "dist/site-test";
const server = await serve("dist/site");
const browser = await launch();
after(() => browser.close().then(server.close));

// The game is one canvas, so its buttons are known by their places at 1280x720.
const title = { resume: [589, 625], load: [793, 625] } as const;
const loadScreen = (rows: number): Record<"first" | "exportFirst" | "import", Point> => {
  const half = (Math.min(rows, 6) * 87) / 2;
  return { first: [600, 400 - half], exportFirst: [974, 400 - half], import: [325, 382 + half] };
};
const menuLoad: Point = [640, 326];
const deepRock: [Point, Point] = [[900, 560], [964, 560]]; // three tiles out of reach, whose orders stay
const samples = 3;

interface Report {
  orders: { x: number; y: number; do: string }[];
}

const wheal = (...args: string[]): string => execFileSync(`${out}/wheal`, args, { encoding: "utf8" });

function ordersIn(save: string): Report["orders"] {
  const report = JSON.parse(wheal("sim", save, "--ticks", "0", "--json")) as Report;
  return report.orders.map((order) => ({ x: order.x, y: order.y, do: order.do }));
}

/** Saves the colony on the screen and exports that save. */
async function saveAndExport(player: Player, name: string): Promise<string> {
  await player.press("Control+s");
  await player.type(name);
  await player.press("Enter");
  await player.press("F10");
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
  assert.match(await player.page.getByRole("alert").innerText(), /download broke off/);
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
  await player.drag(...deepRock);
  await player.photograph("ordered");
  const ordered = ordersIn(await saveAndExport(player, "ordered"));
  assert.deepEqual(ordered.map((order) => order.do), ["mine", "mine", "mine"]);

  await player.reload();
  await player.click(title.resume);
  await player.photograph("continued");
  const continued = await saveAndExport(player, "continued");
  assert.deepEqual(ordersIn(continued), ordered);
  wheal("replay", continued);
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
  assert.deepEqual(ordersIn(await saveAndExport(friend, "imported")), ordered);
  assert.deepEqual(friend.complaints, []);
  await friend.page.close();
});

test("the bell is heard, and play that was never saved outlives a reload", async () => {
  const player = await Player.arrive(browser, server.url, out);
  await player.awaitGame();
  await player.press("Enter");
  await player.press("m");
  await player.drag(...deepRock);
  await player.press("Control+b");
  await player.page.locator("body[data-heard]").waitFor();
  await player.reload();
  await player.click(title.resume);
  assert.equal(ordersIn(await saveAndExport(player, "unsaved")).length, 3);
  assert.deepEqual(player.complaints, []);
});
