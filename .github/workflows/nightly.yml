name: Nightly
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions:
  contents: read
concurrency: nightly
env:
  VERSIONS: 1.18..,next
  SHARDS: 6
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: target
          key: build-${{ hashFiles('Cargo.lock') }}
      - name: Build the harness and the sample operator
        run: |
          cargo build --locked --workspace
          tar --create --file programs.tar target/debug/kubematrix target/debug/sample-operator
      - uses: actions/upload-artifact@v7
        with: {name: programs, path: programs.tar}

  shard:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with: {name: programs}
      - uses: actions/cache/restore@v5
        with:
          path: ~/.cache/kubematrix
          key: servers-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: servers-${{ matrix.shard }}-
      - name: Allow the user namespaces that Ubuntu restricts
        run: sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
      # Operators run on kind, or on the local provider where the runner cannot boot that version's node.
      - name: Run this shard's versions of the shipped matrix
        env:
          SAMPLE_IS_BUILT: "1"
        run: |
          tar --extract --file programs.tar
          target/debug/kubematrix run "$VERSIONS" --shard "$SHARD/$SHARDS" --retries 1 --out "shards/shipped-$SHARD"
      # Exit 1 means that some release fails on some version, which is what this table is for.
      - name: Run this shard's versions of the ecosystem, with its images
        if: ${{ !cancelled() }}
        run: |
          target/debug/kubematrix run "$VERSIONS" --config scenarios/ecosystem.toml --provider local \
            --shard "$SHARD/$SHARDS" --retries 1 --out "shards/ecosystem-$SHARD" || [ $? = 1 ]
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: ~/.cache/kubematrix
          key: servers-${{ matrix.shard }}-${{ github.run_id }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards

  publish:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v8
        with: {name: programs}
      - uses: actions/download-artifact@v8
        with: {pattern: shard-*, path: shards, merge-multiple: true}
      - id: pages
        uses: actions/configure-pages@v5
      - name: Merge the shards on top of last night's record
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: |
          tar --extract --file programs.tar
          mkdir --parents site/shipped
          curl --fail --silent --show-error --location --output site/matrix.json "$SITE/matrix.json" || true
          if curl --fail --silent --show-error --location --output last-night.json "$SITE/shipped/matrix.json"; then
            cp last-night.json site/shipped/matrix.json
          fi
          # A failed claim is published too, and fails the last step.
          target/debug/kubematrix merge shards/ecosystem-* --out site || [ -f site/index.html ]
          target/debug/kubematrix merge shards/shipped-* --out site/shipped || [ -f site/shipped/index.html ]
      - uses: actions/upload-pages-artifact@v5
        with: {path: site}
      - uses: actions/deploy-pages@v5
      - name: Fail on a regression, a failed claim or a missing shard in the shipped matrix
        run: |
          if [ -f last-night.json ]; then target/debug/kubematrix diff last-night.json site/shipped; fi
          GITHUB_STEP_SUMMARY='' target/debug/kubematrix merge site/shipped --out checked --deny untested > /dev/null
