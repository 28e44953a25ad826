<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite id="0" name="repro-list-map-key@1.0.0" package="testsuite/repro-list-map-key@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.18.8 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-list-map-key@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.19: untested (listed as broken)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-list-map-key@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2026-12-26 08:47 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.20.3 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.21.2 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 0.2 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.22.4 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.23.6 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.24.3 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.25.3 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-list-map-key@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.26: untested (listed as broken)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-list-map-key@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-list-map-key@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.27: untested (listed as broken)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-list-map-key@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-list-map-key@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.28: untested (listed as broken)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-list-map-key@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.29.4 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 0.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:2
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.30.3 --operator=repro-list-map-key@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase></testsuite><testsuite id="1" name="repro-list-map-key@1.0.1" package="testsuite/repro-list-map-key@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="12.443"><testcase name="Kubernetes 1.18" time="1.532" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.18.8 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a listener keeps its ports" time="0.073" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-list-map-key@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="1.979" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:47 UTC, 2.0 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.20.3 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a listener keeps its ports" time="0.314" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.21" time="1.54" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.21.2 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a listener keeps its ports" time="0.224" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.22" time="0.666" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.22.4 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a listener keeps its ports" time="0.125" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.23" time="0.579" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.23.6 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a listener keeps its ports" time="0.054" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.24" time="1.311" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.24.3 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a listener keeps its ports" time="0.12" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.25" time="0.83" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.25.3 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a listener keeps its ports" time="0.034" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-list-map-key@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-list-map-key@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-list-map-key@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.6680000000000001" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 1.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.29.4 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a listener keeps its ports" time="0.092" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.30" time="1.191" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.30.3 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a listener keeps its ports" time="0.111" classname="repro-list-map-key@1.0.1"/></testsuite><testsuite id="2" name="repro-v1beta1-apis@1.0.0" package="testsuite/repro-v1beta1-apis@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="7.241"><testcase name="Kubernetes 1.18" time="2.8209999999999997" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 2.8 s
Depth manifests: the server judged the manifests, and the operator did not run

note deprecated-api: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1

note deprecated-api: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.18.8 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a backup can be made and deleted" time="0.197" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-v1beta1-apis@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.141" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 2.1 s
Depth manifests: the server judged the manifests, and the operator did not run

warn deprecated-api: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | apiextensions.k8s.io/v1beta1 CustomResourceDefinition is deprecated in v1.16+, unavailable in v1.22+; use apiextensions.k8s.io/v1 CustomResourceDefinition

warn deprecated-api: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | admissionregistration.k8s.io/v1beta1 ValidatingWebhookConfiguration is deprecated in v1.16+, unavailable in v1.22+; use admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.20.3 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a backup can be made and deleted" time="0.254" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.21" time="1.541" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

warn deprecated-api: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | apiextensions.k8s.io/v1beta1 CustomResourceDefinition is deprecated in v1.16+, unavailable in v1.22+; use apiextensions.k8s.io/v1 CustomResourceDefinition

warn deprecated-api: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | admissionregistration.k8s.io/v1beta1 ValidatingWebhookConfiguration is deprecated in v1.16+, unavailable in v1.22+; use admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.21.2 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a backup can be made and deleted" time="0.287" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.22" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 0.2 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.22.4 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 0.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.23.6 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 0.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.24.3 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.25.3 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.26: untested (listed as broken)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-v1beta1-apis@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.27: untested (listed as broken)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-v1beta1-apis@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.28: untested (listed as broken)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-v1beta1-apis@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.29.4 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.30.3 --operator=repro-v1beta1-apis@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase></testsuite><testsuite id="3" name="repro-v1beta1-apis@2.0.0" package="testsuite/repro-v1beta1-apis@2.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="12.016"><testcase name="Kubernetes 1.18" time="1.1" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.18.8 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a backup can be made and deleted" time="0.118" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-v1beta1-apis@2.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="1.73" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 1.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.20.3 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a backup can be made and deleted" time="0.084" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.21" time="2.682" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 2.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.21.2 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a backup can be made and deleted" time="0.339" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.22" time="0.516" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 0.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.22.4 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a backup can be made and deleted" time="0.052" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.23" time="0.35" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.23.6 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a backup can be made and deleted" time="0.036" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.24" time="1.196" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.24.3 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a backup can be made and deleted" time="0.125" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.25" time="0.888" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.25.3 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a backup can be made and deleted" time="0.107" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-v1beta1-apis@2.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-v1beta1-apis@2.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-v1beta1-apis@2.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.24" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.29.4 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a backup can be made and deleted" time="0.205" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.30" time="1.121" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.30.3 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a backup can be made and deleted" time="0.127" classname="repro-v1beta1-apis@2.0.0"/></testsuite><testsuite id="4" name="repro-cel-rule@1.0.0" package="testsuite/repro-cel-rule@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="3.294"><testcase name="Kubernetes 1.18" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4

warn dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations
    at: scenarios/cel-rule/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.18.8 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-cel-rule@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.19: untested (listed as broken)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-cel-rule@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2026-12-26 08:47 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4

warn dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations
    at: scenarios/cel-rule/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.20.3 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4

warn dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations
    at: scenarios/cel-rule/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.21.2 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4

warn dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations
    at: scenarios/cel-rule/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.22.4 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4

warn dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations
    at: scenarios/cel-rule/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.23.6 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4

warn dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations
    at: scenarios/cel-rule/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.24.3 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-cel-rule@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: compilation failed: undeclared reference to &apos;isQuantity&apos; (in container &apos;&apos;)"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 0.2 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition disks.repro.kubematrix.test is refused at
    spec.size.x-kubernetes-validations[0].rule: compilation failed: undeclared reference to
    'isQuantity' (in container '')
    at: scenarios/cel-rule/1.0.0.yaml:2
    next: the rule uses CEL that this version lacks: rewrite it, or require a later Kubernetes
    | spec.validation.openAPIV3Schema.properties[spec].properties[size].x-kubernetes-validations[0].rule: Invalid value: apiextensions.ValidationRule{Rule:"isQuantity(self)", Message:"must be a quantity"}: compilation failed: ERROR: <input>:1:11: undeclared reference to 'isQuantity' (in container '')
    |  | isQuantity(self)
    |  | ..........^

Scenarios
  skipped a disk's size must be a quantity: did not run, because the install did not succeed

Reproduce: kubematrix run 1.25.3 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-cel-rule@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.26: untested (listed as broken)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-cel-rule@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-cel-rule@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.27: untested (listed as broken)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-cel-rule@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-cel-rule@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.28: untested (listed as broken)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-cel-rule@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.392" classname="repro-cel-rule@1.0.0"><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 1.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.29.4 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a disk&apos;s size must be a quantity" time="0.207" classname="repro-cel-rule@1.0.0"/><testcase name="Kubernetes 1.30" time="1.587" classname="repro-cel-rule@1.0.0"><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 1.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.30.3 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a disk&apos;s size must be a quantity" time="0.108" classname="repro-cel-rule@1.0.0"/></testsuite><testsuite id="5" name="repro-cel-rule@1.0.1" package="testsuite/repro-cel-rule@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="10.947"><testcase name="Kubernetes 1.18" time="1.084" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.18.8 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a disk&apos;s size must be a quantity" time="0.092" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-cel-rule@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="1.2610000000000001" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:47 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.20.3 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a disk&apos;s size must be a quantity" time="0.165" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.21" time="1.146" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.21.2 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a disk&apos;s size must be a quantity" time="0.114" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.22" time="0.784" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:48 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.22.4 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a disk&apos;s size must be a quantity" time="0.028" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.23" time="0.614" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.23.6 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a disk&apos;s size must be a quantity" time="0.04" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.24" time="1.086" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.24.3 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a disk&apos;s size must be a quantity" time="0.064" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.25" time="0.598" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.25.3 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a disk&apos;s size must be a quantity" time="0.041" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-cel-rule@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-cel-rule@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-cel-rule@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.337" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.29.4 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a disk&apos;s size must be a quantity" time="0.111" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.30" time="2.124" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 2.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.30.3 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a disk&apos;s size must be a quantity" time="0.258" classname="repro-cel-rule@1.0.1"/></testsuite><testsuite id="6" name="repro-native-sidecar@1.0.0" package="testsuite/repro-native-sidecar@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="2.846"><testcase name="Kubernetes 1.18" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 08:49 UTC, 1.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment default/shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

warn dropped-field: Deployment default/shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy
    at: scenarios/native-sidecar/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == "agent")
          || self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.18.8 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.19: untested (listed as broken)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-native-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2026-12-26 08:50 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment default/shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

warn dropped-field: Deployment default/shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy
    at: scenarios/native-sidecar/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == "agent")
          || self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.20.3 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 2.1 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment default/shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

warn dropped-field: Deployment default/shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy
    at: scenarios/native-sidecar/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == "agent")
          || self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.21.2 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 08:51 UTC, 1.6 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment default/shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

warn dropped-field: Deployment default/shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy
    at: scenarios/native-sidecar/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == "agent")
          || self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.22.4 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 08:51 UTC, 1.6 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment default/shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

warn dropped-field: Deployment default/shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy
    at: scenarios/native-sidecar/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == "agent")
          || self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.23.6 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 08:52 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment default/shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

warn dropped-field: Deployment default/shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy
    at: scenarios/native-sidecar/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == "agent")
          || self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.24.3 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 08:52 UTC, 1.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment default/shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

warn dropped-field: Deployment default/shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy
    at: scenarios/native-sidecar/1.0.0.yaml:2
    next: the field has no effect on this version; check its spelling, or require a version that has
      it
    | unknown field "spec.template.spec.initContainers[0].restartPolicy"

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == "agent")
          || self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.25.3 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment default/shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.26: untested (listed as broken)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-native-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.27: untested (listed as broken)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-native-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.28: untested (listed as broken)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-native-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.191" classname="repro-native-sidecar@1.0.0"><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.29.4 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent runs beside the shop" time="0.041" classname="repro-native-sidecar@1.0.0"/><testcase name="Kubernetes 1.30" time="1.587" classname="repro-native-sidecar@1.0.0"><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 1.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.30.3 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent runs beside the shop" time="0.027" classname="repro-native-sidecar@1.0.0"/></testsuite><testsuite id="7" name="repro-native-sidecar@1.0.1" package="testsuite/repro-native-sidecar@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="8.269"><testcase name="Kubernetes 1.18" time="1.317" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.18.8 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent runs beside the shop" time="0.056" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-native-sidecar@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0.74" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:47 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.20.3 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent runs beside the shop" time="0.014" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.21" time="0.922" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.21.2 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent runs beside the shop" time="0.023" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.22" time="0.935" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:48 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.22.4 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent runs beside the shop" time="0.052" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.23" time="0.807" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.23.6 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent runs beside the shop" time="0.008" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.24" time="0.833" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.24.3 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent runs beside the shop" time="0.014" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.25" time="0.552" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:49 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.25.3 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent runs beside the shop" time="0.011" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-native-sidecar@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-native-sidecar@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-native-sidecar@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.617" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.29.4 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent runs beside the shop" time="0.006" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.30" time="1.3439999999999999" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.30.3 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent runs beside the shop" time="0.018" classname="repro-native-sidecar@1.0.1"/></testsuite><testsuite id="8" name="sample-operator@1.0.0" package="testsuite/sample-operator@1.0.0" tests="40" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="38.705"><testcase name="Kubernetes 1.18" time="3.48" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:45 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.18.8 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.35" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.038" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.18: the agent is injected" time="0.141" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=sample-operator@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.99" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:45 UTC, 4.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.20.3 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.544" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.083" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.20: the agent is injected" time="0.274" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21" time="4.728" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:46 UTC, 4.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.21.2 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.475" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.063" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21: the agent is injected" time="0.225" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22" time="3.5709999999999997" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 3.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.22.4 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.353" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0.081" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22: the agent is injected" time="0.149" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23" time="3.7640000000000002" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:47 UTC, 3.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.23.6 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.459" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0.043" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23: the agent is injected" time="0.341" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24" time="3.156" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:47 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.24.3 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.29" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0.026" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24: the agent is injected" time="0.093" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25" time="3.372" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.25.3 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.355" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0.052" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25: the agent is injected" time="0.172" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=sample-operator@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=sample-operator@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=sample-operator@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="3.057" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:48 UTC, 3.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.29.4 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.48" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0.123" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.29: the agent is injected" time="0.222" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30" time="3.4" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:48 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.30.3 --operator=sample-operator@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.474" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0.067" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30: the agent is injected" time="0.214" classname="sample-operator@1.0.0"/></testsuite><testsuite id="9" name="repro-webhook-registration@1.2.5" package="testsuite/repro-webhook-registration@1.2.5" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="25.85"><testcase name="Kubernetes 1.18" time="2.5869999999999997" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is deprecated, and is
    removed in 1.22
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.085" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.2.5
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.414" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is deprecated, and is
    removed in 1.22
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.064" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.21" time="20.598" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:45 UTC, 20.6 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is deprecated, and is
    removed in 1.22
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a bad Widget is refused

The cluster upgrade to 1.22: fail

fail api-not-served: the operator's `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations` was answered 404:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served (removed
    in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (container operator): 1: the server could not
    find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.102" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, and is not claimed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 3.7 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator's `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations` was answered 404:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served (removed
    in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (container operator): 1: the server could not
    find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 08:47 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator's `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations` was answered 404:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served (removed
    in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (container operator): 1: the server could not
    find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 08:47 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator's `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations` was answered 404:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served (removed
    in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (container operator): 1: the server could not
    find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator's `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations` was answered 404:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served (removed
    in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (container operator): 1: the server could not
    find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.26: untested (listed as broken)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.2.5
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.27: untested (listed as broken)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.2.5
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.28: untested (listed as broken)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.2.5
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2026-12-26 08:48 UTC, 3.6 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator's `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations` was answered 404:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served (removed
    in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (container operator): 1: the server could not
    find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2026-12-26 08:48 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator's `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations` was answered 404:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served (removed
    in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (container operator): 1: the server could not
    find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase></testsuite><testsuite id="10" name="repro-webhook-registration@1.2.6" package="testsuite/repro-webhook-registration@1.2.6" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 08:49 UTC, 5.7 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": Post https://sample-operator.sample-operator.svc:443/validate?timeout=2s: context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.19: untested (listed as broken)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.2.6
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2026-12-26 08:50 UTC, 5.6 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2026-12-26 08:50 UTC, 10.3 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

The cluster upgrade to 1.22: untested: a fresh install is `fail` here

Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="a fresh install is `fail` here"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 08:51 UTC, 5.9 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 08:51 UTC, 5.7 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 08:52 UTC, 5.9 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 08:52 UTC, 5.7 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.26: untested (listed as broken)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.2.6
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.27: untested (listed as broken)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.2.6
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.28: untested (listed as broken)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.2.6
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2026-12-26 08:53 UTC, 5.6 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2026-12-26 08:53 UTC, 5.6 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase></testsuite><testsuite id="11" name="repro-webhook-registration@1.2.7" package="testsuite/repro-webhook-registration@1.2.7" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 08:49 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.19: untested (listed as broken)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.2.7
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 2.1 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2026-12-26 08:50 UTC, 1.7 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

The cluster upgrade to 1.22: untested: a fresh install is `fail` here

Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="a fresh install is `fail` here"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 08:51 UTC, 1.7 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 08:51 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 08:47 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 08:52 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.26: untested (listed as broken)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.2.7
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.27: untested (listed as broken)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.2.7
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.28: untested (listed as broken)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.2.7
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2026-12-26 08:53 UTC, 1.5 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2026-12-26 08:53 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase></testsuite><testsuite id="12" name="repro-webhook-registration@1.3.0" package="testsuite/repro-webhook-registration@1.3.0" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="33.665"><testcase name="Kubernetes 1.18" time="2.156" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.059" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.3.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.165" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.101" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.21" time="12.265" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:46 UTC, 12.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The cluster upgrade to 1.22: pass
  pass    it survives the move to 1.22

Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.139" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.22" time="2.757" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0.169" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.23" time="2.018" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:47 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0.13" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.24" time="2.597" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:47 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0.044" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.25" time="2.932" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0.125" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.3.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.3.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.3.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.609" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:48 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0.06" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.30" time="2.239" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:48 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0.1" classname="repro-webhook-registration@1.3.0"/></testsuite><testsuite id="13" name="repro-lost-update@1.0.0" package="testsuite/repro-lost-update@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 08:49 UTC, 9.0 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.18.8 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-lost-update@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.19: untested (listed as broken)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-lost-update@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2026-12-26 08:50 UTC, 9.1 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.20.3 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2026-12-26 08:50 UTC, 9.0 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.21.2 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 08:51 UTC, 9.1 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.22.4 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 08:51 UTC, 8.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.23.6 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 08:52 UTC, 9.3 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.24.3 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 08:52 UTC, 8.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.25.3 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-lost-update@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.26: untested (listed as broken)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-lost-update@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-lost-update@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.27: untested (listed as broken)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-lost-update@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-lost-update@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.28: untested (listed as broken)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-lost-update@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2026-12-26 08:53 UTC, 8.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.29.4 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2026-12-26 08:53 UTC, 8.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

warn conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Reproduce: kubematrix run 1.30.3 --operator=repro-lost-update@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase></testsuite><testsuite id="14" name="repro-lost-update@1.0.1" package="testsuite/repro-lost-update@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="30.4"><testcase name="Kubernetes 1.18" time="2.624" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.18.8 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.316" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-lost-update@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.2800000000000002" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.20.3 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.436" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.21" time="3.529" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.21.2 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.549" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.22" time="2.977" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.22.4 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.556" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.23" time="2.779" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.23.6 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.472" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.24" time="3.297" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.24.3 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.583" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.25" time="2.552" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.25.3 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.369" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-lost-update@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-lost-update@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-lost-update@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.431" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.29.4 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.404" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.30" time="2.8369999999999997" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:48 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.30.3 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.409" classname="repro-lost-update@1.0.1"/></testsuite><testsuite id="15" name="repro-managed-fields@1.0.0" package="testsuite/repro-managed-fields@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="34.615"><testcase name="Kubernetes 1.18" time="2.729" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.18: pass (not claimed)
Server 1.18.8 on the local provider, 2026-12-26 08:45 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.18.8 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.453" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.19: untested (not claimed)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-managed-fields@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.862" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.20.3 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.462" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.21" time="4.496" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:46 UTC, 4.5 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.21.2 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.64" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.22" time="3.419" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.22.4 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.432" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.23" time="4.781" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:47 UTC, 4.8 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.23.6 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.579" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.24" time="3.254" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:47 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.24.3 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.286" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.25" time="2.952" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.25: warn (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.25.3 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.435" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-managed-fields@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-managed-fields@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-managed-fields@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="3.267" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.29: warn (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:48 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.29.4 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.337" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.30" time="2.925" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.30: warn (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:48 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.30.3 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.306" classname="repro-managed-fields@1.0.0"/></testsuite><testsuite id="16" name="repro-managed-fields@1.0.1" package="testsuite/repro-managed-fields@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="31.655"><testcase name="Kubernetes 1.18" time="2.758" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:45 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.18.8 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.53" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-managed-fields@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.63" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.20.3 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.36" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.21" time="4.822" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:46 UTC, 4.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.21.2 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.451" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.22" time="3.54" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.22.4 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.399" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.23" time="3.425" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:47 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.23.6 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.557" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.24" time="2.698" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:47 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.24.3 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.263" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.25" time="2.763" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.25.3 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.413" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-managed-fields@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-managed-fields@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-managed-fields@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.535" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:48 UTC, 2.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.29.4 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.339" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.30" time="2.872" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:48 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.30.3 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.3" classname="repro-managed-fields@1.0.1"/></testsuite><testsuite id="17" name="repro-drift@1.0.0" package="testsuite/repro-drift@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="33.601"><testcase name="Kubernetes 1.18" time="2.444" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.18: warn (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.18.8 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.296" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-drift@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="4.923" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 4.9 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.20.3 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.375" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.21" time="3.109" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 3.1 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.21.2 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.346" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.22" time="2.537" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 2.5 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.22.4 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.305" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.23" time="2.586" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.23.6 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.53" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.24" time="2.556" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.24.3 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.41" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.25" time="2.703" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.25: warn (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.25.3 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.518" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-drift@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-drift@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-drift@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="6.827" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.29: warn (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 6.8 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.29.4 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.355" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.30" time="2.4699999999999998" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.30: warn (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 2.5 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.30.3 --operator=repro-drift@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.311" classname="repro-drift@1.0.0"/></testsuite><testsuite id="18" name="repro-drift@1.0.1" package="testsuite/repro-drift@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="28.75"><testcase name="Kubernetes 1.18" time="1.8719999999999999" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.18.8 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.215" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-drift@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="4.725" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 4.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.20.3 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.444" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.21" time="2.699" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.21.2 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.379" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.22" time="2.561" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.22.4 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.226" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.23" time="2.83" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.23.6 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.339" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.24" time="2.748" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.24.3 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.273" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.25" time="2.901" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.25.3 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.39" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-drift@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-drift@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-drift@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.68" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.29.4 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.313" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.30" time="2.955" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.30.3 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.2" classname="repro-drift@1.0.1"/></testsuite><testsuite id="19" name="repro-log-flood@1.0.0" package="testsuite/repro-log-flood@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="39.272"><testcase name="Kubernetes 1.18" time="3.291" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.18: warn (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.18.8 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.649" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-log-flood@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="4.51" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 4.5 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.20.3 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.853" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.21" time="3.768" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 3.8 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.21.2 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.583" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.22" time="3.187" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.22.4 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.532" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.23" time="3.421" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.23.6 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="1.022" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.24" time="3.078" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 3.1 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.24.3 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.583" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.25" time="3.456" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.25: warn (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.25.3 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="1.22" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-log-flood@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-log-flood@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-log-flood@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="3.768" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.29: warn (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 3.8 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.29.4 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.943" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.30" time="3.612" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.30: warn (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 3.6 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.30.3 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.796" classname="repro-log-flood@1.0.0"/></testsuite><testsuite id="20" name="repro-log-flood@1.0.1" package="testsuite/repro-log-flood@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="29.253"><testcase name="Kubernetes 1.18" time="4.504" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 4.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.18.8 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.487" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-log-flood@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.162" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.20.3 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.334" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.21" time="2.6" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.21.2 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.446" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.22" time="1.935" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.22.4 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.224" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.23" time="2.975" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.23.6 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.363" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.24" time="2.541" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 2.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.24.3 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.362" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.25" time="2.061" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 2.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.25.3 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.342" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-log-flood@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-log-flood@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-log-flood@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="3.017" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.29.4 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.459" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.30" time="3.111" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 3.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.30.3 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.33" classname="repro-log-flood@1.0.1"/></testsuite><testsuite id="21" name="repro-stale-sidecar@1.0.0" package="testsuite/repro-stale-sidecar@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="33.698"><testcase name="Kubernetes 1.18" time="5.707" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:46 UTC, 5.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.18.8 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.52" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.694" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:46 UTC, 3.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.20.3 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.555" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.21" time="2.73" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:47 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.21.2 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.545" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.22" time="2.172" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:47 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.22.4 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.401" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.23" time="3.306" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:48 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.23.6 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.487" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.24" time="2.924" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:48 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.24.3 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.393" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.25" time="2.165" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:48 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.25.3 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.368" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="3.694" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:49 UTC, 3.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.29.4 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.469" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.30" time="3.151" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:49 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.30.3 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.417" classname="repro-stale-sidecar@1.0.0"/></testsuite><testsuite id="22" name="repro-stale-sidecar@1.1.0" package="testsuite/repro-stale-sidecar@1.1.0" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="124.773"><testcase name="Kubernetes 1.18" time="15.256" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:49 UTC, 15.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.18.8 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.311" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.18: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.1.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="14.079" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:49 UTC, 14.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.20.3 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.338" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.20: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.21" time="10.695" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:50 UTC, 10.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.21.2 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.334" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.21: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.22" time="14.153" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:50 UTC, 14.2 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.22.4 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.373" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.22: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.23" time="13.997" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:51 UTC, 14.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.23.6 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.324" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.23: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.24" time="14.632" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:51 UTC, 14.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.24.3 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.272" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.24: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.25" time="14.276" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:52 UTC, 14.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.25.3 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.338" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.25: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.1.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.1.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.1.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="12.302" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:53 UTC, 12.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.29.4 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.281" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.29: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.30" time="12.535" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:53 UTC, 12.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

Reproduce: kubematrix run 1.30.3 --operator=repro-stale-sidecar@1.1.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.277" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.30: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase></testsuite><testsuite id="23" name="repro-stale-sidecar@1.1.1" package="testsuite/repro-stale-sidecar@1.1.1" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T08:45:25Z" time="80.127"><testcase name="Kubernetes 1.18" time="7.139" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 08:45 UTC, 7.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.18.8 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.39" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.18: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.1.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="7.134" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 08:45 UTC, 7.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.20.3 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.502" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.20: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.21" time="10.845" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 08:46 UTC, 10.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.21.2 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.697" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.21: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.22" time="10.578" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 08:46 UTC, 10.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.22.4 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.651" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.22: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.23" time="6.975" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 08:47 UTC, 7.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.23.6 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.276" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.23: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.24" time="8.911" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 08:47 UTC, 8.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.24.3 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.477" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.24: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.25" time="7.115" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 08:47 UTC, 7.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.25.3 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.457" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.25: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.1.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.1.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.1.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="6.993" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 08:48 UTC, 7.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.29.4 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.35" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.29: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.30" time="10.317" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 08:48 UTC, 10.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.30.3 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.32" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.30: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/></testsuite></testsuites>
