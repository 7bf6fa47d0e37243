# Publishes the web page on GitHub Pages. On a tag, it also attaches the command, the wheels and
# the site to a release.
name: Publish

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm --prefix web run build
      - run: cd web/dist && zip -qr ../../ladders-site.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: release-site
          path: ladders-site.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  # It stands apart, so that a repository without Pages still gets its release.
  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, name: linux-x86_64, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, name: linux-arm64, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, name: macos-arm64, target: aarch64-apple-darwin }
          - { os: macos-15-intel, name: macos-x86_64, target: x86_64-apple-darwin }
          - { os: windows-latest, name: windows-x86_64, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      NAME: ladders-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add "$TARGET"
      - run: cargo install --locked --no-track --path . --target "$TARGET" --root installed
      - name: Try the command
        run: |
          test "$(installed/bin/ladders solve example)" = 4
          installed/bin/ladders check solutions/solution.py
      - name: Pack it
        run: |
          cp LICENSE-* installed/bin
          cd installed/bin
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "../../$NAME.zip" .
          else
            tar -czf "../../$NAME.tar.gz" -- *
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-command-${{ matrix.name }}
          path: ${{ env.NAME }}.*

  wheels:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64 }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      - name: Try the wheel
        run: |
          python -m pip install --no-index --find-links dist ladders
          test "$(ladders solve example)" = 4
      - uses: actions/upload-artifact@v7
        with:
          name: release-wheel-${{ matrix.os }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: [site, command, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - name: Attach the files
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" files/* --clobber
