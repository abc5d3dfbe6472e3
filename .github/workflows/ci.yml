name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    # .ci/run installs Debian's packages.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npm run -s pac -- build --web -o built/web
      - run: npm run -s pac -- build --project -o built/cartridge/
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: built/web
      - uses: actions/upload-artifact@v6
        with:
          name: cartridge
          path: built/cartridge
