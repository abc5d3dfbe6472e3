# Publishes the web player with its teachers' page, a ready file for each kind of handheld under handhelds/, and the
# files for the MakeCode editor under remix/.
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
      # Without MakeCode's service, this still writes the site and succeeds. Naming the shell makes a pipe fail with it.
      - run: npm run -s pac -- build --web --handhelds -o built/site 2>&1 | tee "$RUNNER_TEMP/build.log"
        shell: bash
      - name: Show the build's warnings
        run: |
          sed -n 's/^warning: //p' "$RUNNER_TEMP/build.log" | while read -r warning; do
            echo "::warning title=Files for handhelds::$warning"
            echo "- **Warning:** $warning" >> "$GITHUB_STEP_SUMMARY"
          done
      - run: npm run -s pac -- build --project -o built/site/remix
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
