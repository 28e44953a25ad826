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
    - id: keys
      shell: bash
      env:
        VERSIONS: ${{ inputs.versions }}
        CONFIG: ${{ inputs.config }}
        ARGS: ${{ inputs.args }}
      # A cache key cannot hold a comma, so the inputs go in as a digest.
      run: |
        cd "$GITHUB_ACTION_PATH"
        echo "program=$(find Cargo.lock harness/src harness/crates -type f | sort | xargs sha256sum | sha256sum | cut -c1-32)" >> "$GITHUB_OUTPUT"
        echo "servers=$(echo "$VERSIONS $CONFIG $ARGS" | sha256sum | cut -c1-32)" >> "$GITHUB_OUTPUT"
    - id: program
      uses: actions/cache/restore@v4
      with:
        path: ~/.local/kubematrix
        key: kubematrix-${{ runner.os }}-${{ runner.arch }}-${{ steps.keys.outputs.program }}
    - if: steps.program.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH/harness" --root ~/.local/kubematrix
    - if: steps.program.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ~/.local/kubematrix
        key: ${{ steps.program.outputs.cache-primary-key }}
    - id: servers
      uses: actions/cache/restore@v4
      with:
        path: ~/.cache/kubematrix
        key: kubematrix-servers-${{ runner.arch }}-${{ steps.keys.outputs.servers }}-${{ github.run_id }}
        restore-keys: kubematrix-servers-${{ runner.arch }}-${{ steps.keys.outputs.servers }}-
    - name: Allow the user namespaces that Ubuntu restricts
      shell: bash
      run: sudo -n sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0 || echo "An operator's command may have to run without a sandbox."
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
    # A failed claim is no reason to download the servers again.
    - if: ${{ !cancelled() && steps.servers.outputs.cache-primary-key != '' && steps.servers.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v4
      with:
        path: ~/.cache/kubematrix
        key: ${{ steps.servers.outputs.cache-primary-key }}
