// The page in headless Chromium, served on a free port of this machine.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export async function openSite() {
  const folder = fileURLToPath(new URL("..", import.meta.url));
  const command = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "-d", folder, "0"];
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  const browser = await chromium.launch({ executablePath, args });
  const server = spawn("python3", command, { stdio: ["ignore", "pipe", "ignore"] });
  const [greeting] = await once(server.stdout, "data");
  const url = `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/`;
  return {
    async openPage(onError) {
      const page = await browser.newPage({ viewport: { width: 1360, height: 830 } });
      page.setDefaultTimeout(60_000);
      page.on("pageerror", onError);
      page.on("response", (response) => response.ok() || onError(new Error(response.url())));
      await page.goto(url);
      await page.getByText("Seed 1,").waitFor();
      return page;
    },
    async close() {
      server.kill();
      await browser.close();
    },
  };
}
