name: kubematrix
description: Finds out which release of an operator works on which Kubernetes, by running it
inputs:
  versions:
    description: The Kubernetes versions, such as 1.18..1.30; by default those in the config
    default: ""
  config:
    description: The matrix.toml to run
    default: matrix.toml
  out:
    description: The directory for the results
    default: results
  args:
    description: More flags for `kubematrix run`, separated by spaces
    default: ""
runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        echo "digest=$(find Cargo.lock harness/src -type f | sort | xargs sha256sum | sha256sum | cut -c1-32)" >> "$GITHUB_OUTPUT"
    - id: program
      uses: actions/cache@v4
      with:
        path: ~/.local/kubematrix
        key: kubematrix-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}
    - if: steps.program.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH/harness" --root ~/.local/kubematrix
    - uses: actions/cache@v4
      with:
        path: ~/.cache/kubematrix
        key: kubematrix-servers-${{ runner.arch }}-${{ inputs.versions }}-${{ strategy.job-index }}-${{ hashFiles(inputs.config) }}
    - shell: bash
      env:
        VERSIONS: ${{ inputs.versions }}
        CONFIG: ${{ inputs.config }}
        OUT: ${{ inputs.out }}
        ARGS: ${{ inputs.args }}
      run: |
        echo ~/.local/kubematrix/bin >> "$GITHUB_PATH"
        read -ra flags <<< "$ARGS"
        ~/.local/kubematrix/bin/kubematrix run ${VERSIONS:+"$VERSIONS"} --config "$CONFIG" --out "$OUT" "${flags[@]}"
