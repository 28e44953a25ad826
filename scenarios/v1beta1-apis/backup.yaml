apiVersion: repro.kubematrix.test/v1
kind: Backup
metadata:
  name: nightly
spec:
  schedule: "@daily"
