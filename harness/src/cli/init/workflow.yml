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
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The releases are Git tags.
      - uses: actions/cache/restore@v5
        with:
          path: |
            ~/.cache/kubematrix
            ~/.cargo/bin/kubematrix
            ~/.cargo/.crates*
          key: kubematrix-${{ github.run_id }}
          restore-keys: kubematrix-
      # Set the repository variable KUBEMATRIX_GIT to the Git URL of kubematrix.
      - run: cargo install --locked --git "${KUBEMATRIX_GIT:?set this repository variable}" kubematrix
        env:
          KUBEMATRIX_GIT: ${{ vars.KUBEMATRIX_GIT }}
      - name: Allow the user namespaces that Ubuntu restricts
        run: sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
      - run: kubematrix run --deny untested
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: |
            ~/.cache/kubematrix
            ~/.cargo/bin/kubematrix
            ~/.cargo/.crates*
          key: kubematrix-${{ github.run_id }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: kubematrix
          path: results
