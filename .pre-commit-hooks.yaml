- id: kubematrix
  name: kubematrix
  description: Judges the manifests and charts that a commit changes on a real API server, and fails for what is new
  entry: kubematrix check . --baseline HEAD
  args: [--versions=latest]
  language: python
  pass_filenames: false
  # A commit that only deletes a file can break a kustomization, and pre-commit does not count deleted files.
  always_run: true
