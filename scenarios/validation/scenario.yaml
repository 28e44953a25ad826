name: a bad Widget is refused
steps:
  - reject: {apiVersion: sample.kubematrix.dev/v1, kind: Widget, metadata: {name: negative}, spec: {size: -1}}
    message: size must be positive
