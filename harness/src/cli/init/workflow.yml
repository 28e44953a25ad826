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
      # Set the repository variable KUBEMATRIX_GIT to install from a Git URL instead of the crate registry.
      - run: cargo install --locked ${KUBEMATRIX_GIT:+--git "$KUBEMATRIX_GIT"} kubematrix
        env:
          KUBEMATRIX_GIT: ${{ vars.KUBEMATRIX_GIT }}
      - run: kubematrix run --deny untested
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: kubematrix
          path: results
