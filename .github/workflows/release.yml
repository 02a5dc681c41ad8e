# A tag such as v1.1.0 drafts a release with the Windows download, once that has passed under Wine.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  download:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: debian:13
      options: --privileged # for the mounts of mmdebstrap and bwrap
    steps:
      - name: Install the tools
        run: >
          apt-get update && apt-get install -y --no-install-recommends
          binutils bubblewrap ca-certificates chromium gcc git libc6-dev make mmdebstrap npm
          python3-dev python3-venv
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: The tag is the version in pyproject.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - run: make wine
      - uses: actions/upload-artifact@v4
        with:
          name: larpbadge-windows
          path: dist/larpbadge-windows.zip

  release:
    if: github.ref_type == 'tag'
    needs: download
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: larpbadge-windows
      - run: gh release create "$GITHUB_REF_NAME" larpbadge-windows.zip --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
