import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium, type Browser, type Page } from "playwright-core";

export type Point = readonly [x: number, y: number];

/** Starts the Chromium that $CHROMIUM names, or the one on the path, with WebGL drawn in software. */
export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** Runs in the page, and marks it once anything but silence goes to the speakers. */
function listen(): void {
  const connect: (this: AudioNode, to: AudioNode) => AudioNode = AudioNode.prototype.connect;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, to: AudioNode): AudioNode {
      const ear = new AnalyserNode(this.context, { fftSize: 32768 });
      const wave = new Float32Array(ear.fftSize);
      connect.call(this, ear);
      setInterval(() => {
        ear.getFloatTimeDomainData(wave);
        if (wave.some((level) => level !== 0)) document.body.dataset.heard = "";
      }, 100);
      return connect.call(this, to);
    },
  });
}

/** A Player has one page, and a browser's storage of his own. He goes at the pace of the game's frames. */
export class Player {
  /** Errors on the page, and requests to anywhere but the site. */
  readonly complaints: string[] = [];

  private constructor(
    readonly page: Page,
    private readonly out: string,
  ) {}

  static async arrive(browser: Browser, url: string, out: string): Promise<Player> {
    const player = new Player(await browser.newPage({ viewport: { width: 1280, height: 720 } }), out);
    const { page, complaints } = player;
    page.setDefaultTimeout(300_000);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => ["error", "log"].includes(message.type()) && complaints.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && complaints.push(request.url()));
    await page.addInitScript(listen);
    await page.goto(url);
    return player;
  }

  async awaitGame(): Promise<void> {
    await this.page.locator("#loading.playing, #loading.failed").waitFor({ state: "attached" });
    if (await this.page.locator(".failed").count()) throw new Error(await this.page.locator("#status").innerText());
    await this.page.locator("#loading").waitFor({ state: "hidden" });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.awaitGame();
  }

  /** Waits until the game has read what was just done. */
  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async press(chord: string): Promise<void> {
    const keys = chord.split("+");
    for (const key of keys) await this.page.keyboard.down(key);
    await this.settle();
    for (const key of keys) await this.page.keyboard.up(key);
    await this.settle();
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
    await this.settle();
  }

  async click(at: Point): Promise<void> {
    await this.page.mouse.move(...at);
    await this.settle();
    await this.page.mouse.click(...at);
    await this.settle();
  }

  async drag(from: Point, to: Point): Promise<void> {
    const { mouse } = this.page;
    for (const act of [() => mouse.move(...from), () => mouse.down(), () => mouse.move(...to), () => mouse.up()]) {
      await act();
      await this.settle();
    }
  }

  /** Clicks a button that hands over a file, and returns where that was put. */
  async download(button: Point, name: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    await download.saveAs(join(this.out, name));
    return join(this.out, name);
  }

  /** Clicks a button that asks for a file, and chooses one. */
  async upload(button: Point, path: string): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    await chooser.setFiles(path);
    await this.settle();
  }

  async photograph(name: string): Promise<void> {
    await this.page.screenshot({ path: join(this.out, `${name}.png`) });
  }
}
