# Publishes the web player, and the files for the MakeCode editor under remix/.
# It needs Settings > Pages > Source set to "GitHub Actions". The Remix link's address comes from the checkout's remote.
name: Pages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npm run -s pac -- build --web -o built/site
      - run: npm run -s pac -- build --project -o built/site/remix
      - uses: actions/upload-pages-artifact@v4
        with:
          path: built/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
