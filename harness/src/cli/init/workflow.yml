name: Kubernetes compatibility
on:
  pull_request:
  schedule:
    - cron: "23 3 * * *"
permissions:
  contents: read
jobs:
  matrix:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/kubematrix
            ~/.cargo/bin/kubematrix
            ~/.cargo/.crates*
          key: kubematrix-${{ hashFiles('matrix.toml') }}
      # Set the repository variable KUBEMATRIX_GIT to the Git URL of kubematrix.
      - run: cargo install --locked --git "${KUBEMATRIX_GIT:?set this repository variable}" kubematrix
        env:
          KUBEMATRIX_GIT: ${{ vars.KUBEMATRIX_GIT }}
      - run: kubematrix run --deny untested
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: kubematrix
          path: results
