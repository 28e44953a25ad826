name: a disk's size must be a quantity
steps:
  - apply: {apiVersion: repro.kubematrix.test/v1, kind: Disk, metadata: {name: good}, spec: {size: 10Gi}}
  - reject: {apiVersion: repro.kubematrix.test/v1, kind: Disk, metadata: {name: bad}, spec: {size: plenty}}
    message: spec.size
