import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  // A worker in this form can be started as a classic script or as a module.
  worker: { format: "iife" },
  // The one large script is the TypeScript compiler, which is fetched only where Sucrase will not do.
  build: { assetsInlineLimit: 0, target: "es2022", chunkSizeWarningLimit: 4000 },
});
