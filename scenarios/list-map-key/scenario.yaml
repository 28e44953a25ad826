name: a listener keeps its ports
steps:
  - apply:
      apiVersion: repro.kubematrix.test/v1
      kind: Listener
      metadata: {name: dns}
      spec:
        ports: [{port: 53, protocol: TCP}, {port: 53, protocol: UDP}]
  - expect:
      apiVersion: repro.kubematrix.test/v1
      kind: Listener
      metadata: {name: dns}
      spec:
        ports: [{protocol: UDP}, {protocol: TCP}]
