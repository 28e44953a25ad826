name: Pull request
on: pull_request
permissions:
  contents: read
jobs:
  tests:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Allow the user namespaces that Ubuntu restricts
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo fmt --check
      - run: cargo clippy --workspace --all-targets -- -D warnings
      - run: cargo test
      - run: cargo test --workspace --test kind -- --test-threads 1
  matrix:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          versions: 1.21,latest
          args: --provider local --deny untested
  macos:
    # These runners have no container engine, so no cell can run on them.
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: cargo clippy --package kubematrix -- -D warnings
      - run: cargo run --bin kubematrix -- report results
