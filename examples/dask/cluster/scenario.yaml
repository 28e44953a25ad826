name: a DaskCluster gets its scheduler and its workers
steps:
  - apply:
      apiVersion: kubernetes.dask.org/v1
      kind: DaskCluster
      metadata: {name: small}
      spec:
        scheduler:
          spec:
            containers: [{name: scheduler, image: dask, args: [dask-scheduler]}]
          service:
            type: ClusterIP
            selector: {dask.org/cluster-name: small, dask.org/component: scheduler}
            ports: [{name: tcp-comm, protocol: TCP, port: 8786}]
        worker:
          replicas: 1
          spec:
            containers: [{name: worker, image: dask, args: [dask-worker]}]
  - expect: {apiVersion: v1, kind: Pod, metadata: {labels: {dask.org/component: scheduler}}}
    within: 60s
  - expect: {apiVersion: v1, kind: Pod, metadata: {labels: {dask.org/component: worker}}}
    within: 60s
