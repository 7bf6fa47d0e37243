import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const digest = (bytes: Buffer | string) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/** The frame's script is written into the frame, so the page's policy must allow it by its hash. */
function frameScriptHash(): Plugin {
  const script = readFileSync(path.join(import.meta.dirname, "src/check/run/frame.script.js"), "utf8");
  // HTML reads every line end as a line feed.
  const hash = digest(script.replaceAll("\r\n", "\n"));
  return { name: "frame-script-hash", transformIndexHtml: (html) => html.replace("FRAME_SCRIPT_HASH", hash) };
}

function offline(): Plugin[] {
  let folder: string;
  const where: Plugin = {
    name: "built-folder",
    configResolved: ({ root, build }) => void (folder = path.resolve(root, build.outDir)),
  };
  const pwa = VitePWA({
    strategies: "injectManifest",
    srcDir: "src/offline",
    filename: "service.worker.ts",
    injectRegister: false,
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*.{html,css,js,wasm,svg,txt}"],
      maximumFileSizeToCacheInBytes: 25e6,
      // While a host changes over it may serve files of two versions. Such a mix is never kept.
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => ({
            ...file,
            integrity: digest(readFileSync(path.join(folder, file.url))),
          })),
        }),
      ],
    },
    manifest: {
      name: "Ladders",
      short_name: "Ladders",
      description: "Solve, check, design and play Snakes and Ladders",
      theme_color: "#1f5c42",
      background_color: "#f6f4ee",
      icons: [192, 512].map((side) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
      })),
    },
  });
  return [where, ...pwa];
}

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  plugins: [frameScriptHash(), offline()],
  // A worker in this form can be started as a classic script or as a module.
  worker: { format: "iife" },
  // The one large script is the TypeScript compiler, which is fetched only where Sucrase will not do.
  build: { assetsInlineLimit: 0, target: "es2022", chunkSizeWarningLimit: 4000 },
});
