# The matrix in matrix.toml, as in `just matrix 1.18..1.30`
[positional-arguments]
matrix *args:
    cargo run --bin kubematrix -- run "$@"

# Unit tests, and the program against real API servers
test:
    cargo test

# The tests that need Docker; several versions are separated by commas
test-kind versions="1.30":
    KUBEMATRIX_TEST_VERSIONS={{ quote(versions) }} cargo test --workspace --test kind -- --test-threads 1

# The examples, which need Python 3.11 and PyPI
test-examples:
    examples/setup
    cargo test --workspace --test examples

# The page in a real browser, which needs Node and Chromium
test-page:
    cargo build
    cd harness/tests/page && npm ci --silent && node --test

# The archive, the wheel, the pre-commit hook and the action's scripts, which need Python, jq and pre-commit
test-release:
    cargo build
    python3 release/test_release.py

# Formatters, linters and type checkers; .ci/run shows how to install them
lint:
    cargo fmt --check
    cargo clippy --workspace --all-targets --test kind --test examples -- -D warnings
    actionlint .github/workflows/*.yml harness/src/cli/init/workflow.yml
    shellcheck .ci/run action/* examples/setup scenarios/sample-operator/build harness/tests/verdicts/operator.sh
    ruff check bench examples release
    mypy --strict bench release/package.py
    cd harness/tests/page && npm ci --silent && npm run --silent lint

# kubematrix beside a fresh cluster for each cell, as in `just bench matrix.toml 1.21,1.30`
[positional-arguments]
bench *args:
    cargo build --release --bin kubematrix
    python3 bench/compare.py target/release/kubematrix "$@"

# The release archive and the wheel, in target/dist/
dist:
    cargo build --locked --release --bin kubematrix
    python3 release/package.py target/release/kubematrix "$(rustc --print host-tuple)" target/dist

# Renew the JSON Schemas from the types
schemas:
    for name in matrix scenario results; do cargo run --quiet --bin kubematrix -- schema $name > schemas/$name.json; done

# Renew the shipped matrix in results/ and in its page of the docs
publish: matrix
    # The evidence is not committed, so the page must not link to it.
    rm -rf results/cells results/history
    cargo run --quiet --bin kubematrix -- report --format html > results/index.html
    cargo run --quiet --bin kubematrix -- report --inject docs/shipped-matrix.md

# Renew results/ecosystem/. Further arguments, such as the versions or a --mirror, go to the run.
[positional-arguments]
publish-ecosystem *args:
    # Exit 1 means that some release fails on some version, which is what this table is for.
    cargo run --release --bin kubematrix -- run --config scenarios/ecosystem.toml --manifests-only --out target/ecosystem "$@" || [ $? = 1 ]
    # Readers get neither the evidence nor your mirrors, so the page must name neither.
    rm -rf target/ecosystem/cells results/ecosystem
    sed --in-place --regexp-extended 's/ --mirror=[^ "]+//g' target/ecosystem/matrix.json
    cargo run --release --bin kubematrix -- merge target/ecosystem --out results/ecosystem || [ $? = 1 ]

# Record again the timelines that the judge's unit tests read
timelines:
    SAVE_TIMELINES=1 cargo test --package kubematrix --test it verdicts::
