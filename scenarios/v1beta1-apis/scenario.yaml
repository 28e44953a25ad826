name: a backup can be made and deleted
steps:
  - apply: backup.yaml
  - expect: {apiVersion: repro.kubematrix.test/v1, kind: Backup, spec: {schedule: "@daily"}}
  - delete: backup.yaml
  - absent: {apiVersion: repro.kubematrix.test/v1, kind: Backup}
