# A tag such as v0.1.0 builds every installer, checks each as installed, and drafts a release for a person to publish.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux that is supported: a package runs on the release that built it, and on later ones.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: The tag is the version
        if: github.ref_type == 'tag'
        shell: bash
        run: grep -qF "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml

      - name: Test, and build the wheel
        if: runner.os == 'Linux'
        run: bash .ci/run

      - name: Get Inno Setup
        if: runner.os == 'Windows'
        shell: pwsh
        run: if (-not (Get-Command iscc -ErrorAction Ignore)) { choco install innosetup --yes --no-progress }

      - name: Build the installer
        run: python installer/package.py installer

      - name: Install and check the Debian package
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/tdapp_*.deb
          python installer/smoke.py /usr/bin/tdapp

      - name: Install and check the setup program
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = (Get-Item dist/*-setup.exe).FullName
          Start-Process -Wait $setup "/VERYSILENT /SUPPRESSMSGBOXES /CURRENTUSER /DIR=$env:RUNNER_TEMP\tdapp"
          python installer/smoke.py "$env:RUNNER_TEMP\tdapp\tdapp.exe"

      - name: Mount and check the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          python installer/smoke.py "$RUNNER_TEMP/image/tdapp.app/Contents/MacOS/tdapp"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
            dist/*.tar.gz
            dist/*.whl

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum -- tdapp* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
