name: kubematrix
description: Finds out which release of an operator works on which Kubernetes, by running it
inputs:
  command:
    description: "`run` for a matrix.toml, or `check` for manifests, charts and GitOps repositories"
    default: run
  versions:
    description: The Kubernetes versions, such as 1.18..1.30; by default those in the config, or the newest four
    default: ""
  config:
    description: For `run`, the matrix.toml
    default: matrix.toml
  sources:
    description: For `check`, the paths, separated by spaces
    default: .
  baseline:
    description: For `check`, the commit to compare with; by default a pull request's base. `none` judges everything
    default: ${{ github.event.pull_request.base.sha }}
  out:
    description: The directory for the results
    default: results
  args:
    description: More flags for the command, separated by spaces
    default: ""
  comment:
    description: Keep one comment on the pull request up to date. It needs the permission `pull-requests` to write
    default: "false"
  sarif:
    description: Upload the findings to code scanning. It needs the permission `security-events` to write
    default: "false"
  token:
    description: The token that writes the comment
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - id: release
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        INPUTS: ${{ inputs.command }} ${{ inputs.versions }} ${{ inputs.config }} ${{ inputs.args }}
      # A cache key cannot hold a comma, so the inputs go in as a digest.
      run: |
        cd "$GITHUB_ACTION_PATH"
        PREFIX=~/.local/kubematrix action/download
        echo ~/.local/kubematrix/bin >> "$GITHUB_PATH"
        echo "source=$(find Cargo.lock harness/src harness/crates -type f | sort | xargs sha256sum | sha256sum | cut -c1-32)" >> "$GITHUB_OUTPUT"
        echo "servers=$(echo "$INPUTS" | sha256sum | cut -c1-32)" >> "$GITHUB_OUTPUT"
    - id: built
      if: steps.release.outputs.found != 'true'
      uses: actions/cache/restore@v5
      with:
        path: ~/.local/kubematrix
        key: kubematrix-${{ runner.os }}-${{ runner.arch }}-${{ steps.release.outputs.source }}
    - if: steps.release.outputs.found != 'true' && steps.built.outputs.cache-hit != 'true'
      shell: bash
      run: PREFIX=~/.local/kubematrix "$GITHUB_ACTION_PATH/action/build"
    - if: steps.release.outputs.found != 'true' && steps.built.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ~/.local/kubematrix
        key: ${{ steps.built.outputs.cache-primary-key }}
    - id: servers
      uses: actions/cache/restore@v5
      with:
        path: ~/.cache/kubematrix
        key: kubematrix-servers-${{ runner.arch }}-${{ steps.release.outputs.servers }}-${{ github.run_id }}
        restore-keys: kubematrix-servers-${{ runner.arch }}-${{ steps.release.outputs.servers }}-
    - name: Allow the user namespaces that Ubuntu restricts
      shell: bash
      run: sudo -n sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0 || echo "An operator's command may have to run without a sandbox."
    - id: judge
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        VERSIONS: ${{ inputs.versions }}
        CONFIG: ${{ inputs.config }}
        SOURCES: ${{ inputs.sources }}
        BASELINE: ${{ inputs.baseline }}
        OUT: ${{ inputs.out }}
        ARGS: ${{ inputs.args }}
      run: '"$GITHUB_ACTION_PATH/action/judge"'
    # A fork's token may write neither. The job summary has the same report.
    - if: inputs.comment == 'true' && github.event.pull_request.head.repo.full_name == github.repository
      shell: bash
      env:
        TOKEN: ${{ inputs.token }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        OUT: ${{ inputs.out }}
      run: '"$GITHUB_ACTION_PATH/action/comment"'
    - if: >-
        inputs.sarif == 'true' && steps.judge.outputs.has-results == 'true'
        && (!github.event.pull_request || github.event.pull_request.head.repo.full_name == github.repository)
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ runner.temp }}/kubematrix.sarif
        category: kubematrix-${{ inputs.out }}
    - if: steps.servers.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ~/.cache/kubematrix
        key: ${{ steps.servers.outputs.cache-primary-key }}
    - shell: bash
      env:
        STATUS: ${{ steps.judge.outputs.status }}
      run: exit "$STATUS"
