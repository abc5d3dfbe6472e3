name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages.
    container: node:20-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - run: npm run -s pac -- build --web -o built/web
      - run: npm run -s pac -- build --project -o built/cartridge/
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: built/web
      - uses: actions/upload-artifact@v4
        with:
          name: cartridge
          path: built/cartridge
