<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite id="0" name="repro-list-map-key@1.0.0" package="testsuite/repro-list-map-key@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 05:09 UTC, 1.9 s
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
Server 1.20.3 on the local provider, 2026-12-26 05:13 UTC, 1.0 s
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
Server 1.21.2 on the local provider, 2026-12-26 05:11 UTC, 0.9 s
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
Server 1.22.4 on the local provider, 2026-12-26 05:14 UTC, 1.2 s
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
Server 1.23.6 on the local provider, 2026-12-26 05:16 UTC, 0.6 s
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
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 0.5 s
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
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 0.3 s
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
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 0.3 s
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
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 0.3 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.30: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase></testsuite><testsuite id="1" name="repro-list-map-key@1.0.1" package="testsuite/repro-list-map-key@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="58.009"><testcase name="Kubernetes 1.18" time="11.674" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:09 UTC, 11.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.18.8 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a listener keeps its ports" time="0.502" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-list-map-key@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="8.075" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:13 UTC, 8.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.20.3 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a listener keeps its ports" time="1.037" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.21" time="9.566" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:11 UTC, 9.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.21.2 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a listener keeps its ports" time="2.291" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.22" time="8.946" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:14 UTC, 8.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.22.4 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a listener keeps its ports" time="1.7269999999999999" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.23" time="5.679" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:16 UTC, 5.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.23.6 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a listener keeps its ports" time="0.493" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.24" time="3.443" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 3.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.24.3 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a listener keeps its ports" time="0.546" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.25" time="1.2690000000000001" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.25.3 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a listener keeps its ports" time="0.207" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-list-map-key@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-list-map-key@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-list-map-key@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.925" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.29.4 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a listener keeps its ports" time="0.173" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.30" time="1.349" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.30.3 --operator=repro-list-map-key@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a listener keeps its ports" time="0.107" classname="repro-list-map-key@1.0.1"/></testsuite><testsuite id="2" name="repro-v1beta1-apis@1.0.0" package="testsuite/repro-v1beta1-apis@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="35.903"><testcase name="Kubernetes 1.18" time="7.191" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:08 UTC, 7.2 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.18: a backup can be made and deleted" time="0.34" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-v1beta1-apis@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="12.115" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:12 UTC, 12.1 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.20: a backup can be made and deleted" time="3.341" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.21" time="12.342" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:10 UTC, 12.3 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.21: a backup can be made and deleted" time="0.574" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.22" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 05:14 UTC, 1.4 s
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
Server 1.23.6 on the local provider, 2026-12-26 05:16 UTC, 1.0 s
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
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 0.6 s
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
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 0.3 s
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
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 0.4 s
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
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 0.5 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.30: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase></testsuite><testsuite id="3" name="repro-v1beta1-apis@2.0.0" package="testsuite/repro-v1beta1-apis@2.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="55.242"><testcase name="Kubernetes 1.18" time="10.797" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:09 UTC, 10.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.18.8 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a backup can be made and deleted" time="0.865" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-v1beta1-apis@2.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="12.505" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:13 UTC, 12.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.20.3 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a backup can be made and deleted" time="2.415" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.21" time="8.555" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:11 UTC, 8.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.21.2 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a backup can be made and deleted" time="0.479" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.22" time="8.333" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:14 UTC, 8.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.22.4 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a backup can be made and deleted" time="1.6280000000000001" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.23" time="4.035" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:16 UTC, 4.0 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.23.6 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a backup can be made and deleted" time="0.254" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.24" time="2.101" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 2.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.24.3 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a backup can be made and deleted" time="0.255" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.25" time="0.832" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.25.3 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a backup can be made and deleted" time="0.089" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-v1beta1-apis@2.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-v1beta1-apis@2.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-v1beta1-apis@2.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.088" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.29.4 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a backup can be made and deleted" time="0.091" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.30" time="0.857" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.30.3 --operator=repro-v1beta1-apis@2.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a backup can be made and deleted" time="0.063" classname="repro-v1beta1-apis@2.0.0"/></testsuite><testsuite id="4" name="repro-cel-rule@1.0.0" package="testsuite/repro-cel-rule@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="3.54"><testcase name="Kubernetes 1.18" time="0" classname="repro-cel-rule@1.0.0"><skipped type="expectation" message="fails, as listed: Disk bad was accepted, but must be refused"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 05:09 UTC, 14.3 s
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
Server 1.20.3 on the local provider, 2026-12-26 05:13 UTC, 12.5 s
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
Server 1.21.2 on the local provider, 2026-12-26 05:11 UTC, 8.6 s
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
Server 1.22.4 on the local provider, 2026-12-26 05:14 UTC, 10.9 s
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
Server 1.23.6 on the local provider, 2026-12-26 05:16 UTC, 6.1 s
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
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 2.0 s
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
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 0.3 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.457" classname="repro-cel-rule@1.0.0"><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.29.4 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a disk&apos;s size must be a quantity" time="0.069" classname="repro-cel-rule@1.0.0"/><testcase name="Kubernetes 1.30" time="1.7810000000000001" classname="repro-cel-rule@1.0.0"><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 1.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.30.3 --operator=repro-cel-rule@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a disk&apos;s size must be a quantity" time="0.233" classname="repro-cel-rule@1.0.0"/></testsuite><testsuite id="5" name="repro-cel-rule@1.0.1" package="testsuite/repro-cel-rule@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="57.326"><testcase name="Kubernetes 1.18" time="13.179" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:09 UTC, 13.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.18.8 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a disk&apos;s size must be a quantity" time="0.482" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-cel-rule@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="12.165" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:13 UTC, 12.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.20.3 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a disk&apos;s size must be a quantity" time="1.3639999999999999" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.21" time="10.832" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:11 UTC, 10.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.21.2 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a disk&apos;s size must be a quantity" time="0.889" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.22" time="6.466" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:15 UTC, 6.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.22.4 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a disk&apos;s size must be a quantity" time="0.415" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.23" time="3.3449999999999998" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:16 UTC, 3.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.23.6 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a disk&apos;s size must be a quantity" time="0.308" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.24" time="2.802" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 2.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.24.3 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a disk&apos;s size must be a quantity" time="0.314" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.25" time="1.5" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.25.3 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a disk&apos;s size must be a quantity" time="0.068" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-cel-rule@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-cel-rule@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-cel-rule@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.272" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.29.4 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a disk&apos;s size must be a quantity" time="0.093" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.30" time="1.6949999999999998" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 1.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.30.3 --operator=repro-cel-rule@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a disk&apos;s size must be a quantity" time="0.137" classname="repro-cel-rule@1.0.1"/></testsuite><testsuite id="6" name="repro-native-sidecar@1.0.0" package="testsuite/repro-native-sidecar@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="3.458"><testcase name="Kubernetes 1.18" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 1s"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 05:18 UTC, 4.0 s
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
Server 1.20.3 on the local provider, 2026-12-26 05:19 UTC, 4.2 s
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
Server 1.21.2 on the local provider, 2026-12-26 05:20 UTC, 4.3 s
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
Server 1.22.4 on the local provider, 2026-12-26 05:21 UTC, 3.0 s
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
Server 1.23.6 on the local provider, 2026-12-26 05:22 UTC, 3.7 s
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
Server 1.24.3 on the local provider, 2026-12-26 05:22 UTC, 2.1 s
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
Server 1.25.3 on the local provider, 2026-12-26 05:23 UTC, 1.7 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.545" classname="repro-native-sidecar@1.0.0"><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.29.4 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent runs beside the shop" time="0.072" classname="repro-native-sidecar@1.0.0"/><testcase name="Kubernetes 1.30" time="1.741" classname="repro-native-sidecar@1.0.0"><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 1.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.30.3 --operator=repro-native-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent runs beside the shop" time="0.1" classname="repro-native-sidecar@1.0.0"/></testsuite><testsuite id="7" name="repro-native-sidecar@1.0.1" package="testsuite/repro-native-sidecar@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="43.249"><testcase name="Kubernetes 1.18" time="8.284" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:10 UTC, 8.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.18.8 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent runs beside the shop" time="0.026" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-native-sidecar@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="6.611" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:13 UTC, 6.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.20.3 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent runs beside the shop" time="0.238" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.21" time="7.07" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:11 UTC, 7.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.21.2 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent runs beside the shop" time="0.443" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.22" time="6.861" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:15 UTC, 6.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.22.4 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent runs beside the shop" time="0.079" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.23" time="6.644" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:16 UTC, 6.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.23.6 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent runs beside the shop" time="0.484" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.24" time="1.302" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.24.3 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent runs beside the shop" time="0.015" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.25" time="1.314" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.25.3 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent runs beside the shop" time="0.055" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-native-sidecar@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-native-sidecar@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-native-sidecar@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.795" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 1.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.29.4 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent runs beside the shop" time="0.025" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.30" time="1.9569999999999999" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 2.0 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.30.3 --operator=repro-native-sidecar@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent runs beside the shop" time="0.046" classname="repro-native-sidecar@1.0.1"/></testsuite><testsuite id="8" name="sample-operator@1.0.0" package="testsuite/sample-operator@1.0.0" tests="40" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="102.875"><testcase name="Kubernetes 1.18" time="10.37" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:06 UTC, 10.4 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.8" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.114" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.18: the agent is injected" time="1.2469999999999999" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=sample-operator@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="15.021" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:08 UTC, 15.0 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.734" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.138" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.20: the agent is injected" time="0.404" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21" time="17.175" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:07 UTC, 17.2 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.733" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.12" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21: the agent is injected" time="0.408" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22" time="13.823" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:11 UTC, 13.8 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.888" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0.184" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22: the agent is injected" time="0.876" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23" time="14.209" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:13 UTC, 14.2 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="1.079" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0.266" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23: the agent is injected" time="0.936" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24" time="6.329" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:14 UTC, 6.3 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.449" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0.082" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24: the agent is injected" time="0.314" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25" time="5.025" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:15 UTC, 5.0 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.432" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0.102" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25: the agent is injected" time="0.205" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=sample-operator@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=sample-operator@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=sample-operator@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="5.413" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 5.4 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.291" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0.023" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.29: the agent is injected" time="0.115" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30" time="3.997" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:16 UTC, 4.0 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.38" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0.073" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30: the agent is injected" time="0.12" classname="sample-operator@1.0.0"/></testsuite><testsuite id="9" name="repro-webhook-registration@1.2.5" package="testsuite/repro-webhook-registration@1.2.5" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="73.14"><testcase name="Kubernetes 1.18" time="8.704" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:06 UTC, 8.7 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is deprecated, and is
    removed in 1.22
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.296" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.2.5
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="18.348" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:09 UTC, 18.3 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is deprecated, and is
    removed in 1.22
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.2.5 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.388" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.21" time="45.07" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:04 UTC, 45.1 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.334" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, and is not claimed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 05:12 UTC, 16.1 s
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
Server 1.23.6 on the local provider, 2026-12-26 05:14 UTC, 11.8 s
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
Server 1.24.3 on the local provider, 2026-12-26 05:15 UTC, 5.7 s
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
Server 1.25.3 on the local provider, 2026-12-26 05:16 UTC, 5.3 s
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
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 3.1 s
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
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 3.4 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase></testsuite><testsuite id="10" name="repro-webhook-registration@1.2.6" package="testsuite/repro-webhook-registration@1.2.6" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 05:18 UTC, 9.4 s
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
Server 1.20.3 on the local provider, 2026-12-26 05:19 UTC, 9.1 s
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
Server 1.21.2 on the local provider, 2026-12-26 05:19 UTC, 15.6 s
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
Server 1.22.4 on the local provider, 2026-12-26 05:20 UTC, 8.9 s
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
Server 1.23.6 on the local provider, 2026-12-26 05:21 UTC, 8.5 s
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
Server 1.24.3 on the local provider, 2026-12-26 05:22 UTC, 6.6 s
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
Server 1.25.3 on the local provider, 2026-12-26 05:23 UTC, 6.4 s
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
Server 1.29.4 on the local provider, 2026-12-26 05:23 UTC, 5.6 s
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
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 5.9 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.2.6 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase></testsuite><testsuite id="11" name="repro-webhook-registration@1.2.7" package="testsuite/repro-webhook-registration@1.2.7" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 05:18 UTC, 4.7 s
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
Server 1.20.3 on the local provider, 2026-12-26 05:19 UTC, 6.1 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2026-12-26 05:19 UTC, 5.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

The cluster upgrade to 1.22: untested: a fresh install is `fail` here

Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="a fresh install is `fail` here"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2026-12-26 05:20 UTC, 4.8 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2026-12-26 05:21 UTC, 5.2 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2026-12-26 05:22 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2026-12-26 05:23 UTC, 2.0 s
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
Server 1.29.4 on the local provider, 2026-12-26 05:23 UTC, 1.8 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2026-12-26 05:24 UTC, 1.8 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.2.7 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase></testsuite><testsuite id="12" name="repro-webhook-registration@1.3.0" package="testsuite/repro-webhook-registration@1.3.0" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="101.271"><testcase name="Kubernetes 1.18" time="8.803" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:07 UTC, 8.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.226" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.3.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="17.689" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:10 UTC, 17.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.344" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.21" time="31.539" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:06 UTC, 31.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The cluster upgrade to 1.22: pass
  pass    it survives the move to 1.22

Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.395" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.22" time="12.696" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:12 UTC, 12.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0.411" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.23" time="14.381" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:14 UTC, 14.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0.329" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.24" time="4.798" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:15 UTC, 4.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0.143" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.25" time="3.874" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:16 UTC, 3.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0.089" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.3.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.3.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.3.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.939" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0.124" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.30" time="2.348" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.3.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0.143" classname="repro-webhook-registration@1.3.0"/></testsuite><testsuite id="13" name="repro-lost-update@1.0.0" package="testsuite/repro-lost-update@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers differs"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2026-12-26 05:18 UTC, 12.3 s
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
Server 1.20.3 on the local provider, 2026-12-26 05:19 UTC, 12.3 s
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
Server 1.21.2 on the local provider, 2026-12-26 05:20 UTC, 12.6 s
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
Server 1.22.4 on the local provider, 2026-12-26 05:21 UTC, 11.8 s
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
Server 1.23.6 on the local provider, 2026-12-26 05:21 UTC, 13.1 s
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
Server 1.24.3 on the local provider, 2026-12-26 05:22 UTC, 10.2 s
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
Server 1.25.3 on the local provider, 2026-12-26 05:23 UTC, 9.4 s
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
Server 1.29.4 on the local provider, 2026-12-26 05:23 UTC, 9.3 s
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
Server 1.30.3 on the local provider, 2026-12-26 05:24 UTC, 9.1 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase></testsuite><testsuite id="14" name="repro-lost-update@1.0.1" package="testsuite/repro-lost-update@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="99.891"><testcase name="Kubernetes 1.18" time="12.747" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:07 UTC, 12.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.18.8 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.879" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-lost-update@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="12.905" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:11 UTC, 12.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.20.3 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.77" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.21" time="18.922" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:09 UTC, 18.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.21.2 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="1.7109999999999999" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.22" time="14.787" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:13 UTC, 14.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.22.4 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="1.514" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.23" time="11.872" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:15 UTC, 11.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.23.6 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="1.501" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.24" time="4.655" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:15 UTC, 4.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.24.3 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.454" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.25" time="5.294" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:16 UTC, 5.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.25.3 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.581" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-lost-update@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-lost-update@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-lost-update@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="3.475" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.29.4 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.582" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.30" time="6.46" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 6.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.30.3 --operator=repro-lost-update@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.782" classname="repro-lost-update@1.0.1"/></testsuite><testsuite id="15" name="repro-managed-fields@1.0.0" package="testsuite/repro-managed-fields@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="101.46"><testcase name="Kubernetes 1.18" time="11.875" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.18: pass (not claimed)
Server 1.18.8 on the local provider, 2026-12-26 05:06 UTC, 11.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.18.8 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.762" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.19: untested (not claimed)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-managed-fields@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="16.383" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:09 UTC, 16.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.20.3 --operator=repro-managed-fields@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="1.341" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.21" time="16.879" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:08 UTC, 16.9 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="1.458" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.22" time="16.042" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:11 UTC, 16.0 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.951" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.23" time="14.775" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:13 UTC, 14.8 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="1.155" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.24" time="6.536" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:14 UTC, 6.5 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.57" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.25" time="5.505" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.25: warn (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:16 UTC, 5.5 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.583" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-managed-fields@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-managed-fields@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-managed-fields@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.481" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.29: warn (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 2.5 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.269" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.30" time="3.549" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.30: warn (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:16 UTC, 3.5 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.346" classname="repro-managed-fields@1.0.0"/></testsuite><testsuite id="16" name="repro-managed-fields@1.0.1" package="testsuite/repro-managed-fields@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="96.147"><testcase name="Kubernetes 1.18" time="9.633" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:06 UTC, 9.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.18.8 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.651" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-managed-fields@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="20.639" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:09 UTC, 20.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.20.3 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="1.938" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.21" time="17.356" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:08 UTC, 17.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.21.2 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.86" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.22" time="11.488" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:11 UTC, 11.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.22.4 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.953" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.23" time="13.113" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:13 UTC, 13.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.23.6 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.898" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.24" time="6.775" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:14 UTC, 6.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.24.3 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.621" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.25" time="4.708" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:16 UTC, 4.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.25.3 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.391" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-managed-fields@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-managed-fields@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-managed-fields@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.308" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.29.4 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.229" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.30" time="3.182" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:16 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.30.3 --operator=repro-managed-fields@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.404" classname="repro-managed-fields@1.0.1"/></testsuite><testsuite id="17" name="repro-drift@1.0.0" package="testsuite/repro-drift@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="94.927"><testcase name="Kubernetes 1.18" time="15.542" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.18: warn (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:07 UTC, 15.5 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.764" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-drift@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="15.767" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:11 UTC, 15.8 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.723" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.21" time="20.204" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:09 UTC, 20.2 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="1.303" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.22" time="13.439" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:13 UTC, 13.4 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.89" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.23" time="9.763" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:15 UTC, 9.8 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.773" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.24" time="4.052" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:15 UTC, 4.1 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.3" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.25" time="4.256" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.25: warn (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:16 UTC, 4.3 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.394" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-drift@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-drift@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-drift@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.883" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.29: warn (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 2.9 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.413" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.30" time="2.852" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.30: warn (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 2.9 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.609" classname="repro-drift@1.0.0"/></testsuite><testsuite id="18" name="repro-drift@1.0.1" package="testsuite/repro-drift@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="88.436"><testcase name="Kubernetes 1.18" time="13.21" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:07 UTC, 13.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.18.8 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.415" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-drift@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="16.877" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:11 UTC, 16.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.20.3 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.782" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.21" time="18.105" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:09 UTC, 18.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.21.2 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.87" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.22" time="11.502" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:13 UTC, 11.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.22.4 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="1.033" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.23" time="7.996" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:15 UTC, 8.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.23.6 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.426" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.24" time="5.092" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:15 UTC, 5.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.24.3 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.325" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.25" time="4.108" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:16 UTC, 4.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.25.3 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.381" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-drift@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-drift@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-drift@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="3.335" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.29.4 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.417" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.30" time="3.179" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.30.3 --operator=repro-drift@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.383" classname="repro-drift@1.0.1"/></testsuite><testsuite id="19" name="repro-log-flood@1.0.0" package="testsuite/repro-log-flood@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="98.895"><testcase name="Kubernetes 1.18" time="16.936" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.18: warn (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:08 UTC, 16.9 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.18.8 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="1.588" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-log-flood@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="16.85" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:11 UTC, 16.9 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.20.3 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="1.8820000000000001" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.21" time="15.275" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:09 UTC, 15.3 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.21.2 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.924" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.22" time="11.387" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:14 UTC, 11.4 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.22.4 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="1.301" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.23" time="11.105" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:15 UTC, 11.1 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.23.6 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="1.667" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.24" time="4.966" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:15 UTC, 5.0 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.24.3 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="1.112" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.25" time="3.836" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.25: warn (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:16 UTC, 3.8 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.25.3 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.764" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-log-flood@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-log-flood@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-log-flood@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="4.315" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.29: warn (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 4.3 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.29.4 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.749" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.30" time="3.434" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.30: warn (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.30.3 --operator=repro-log-flood@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.804" classname="repro-log-flood@1.0.0"/></testsuite><testsuite id="20" name="repro-log-flood@1.0.1" package="testsuite/repro-log-flood@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="93.475"><testcase name="Kubernetes 1.18" time="15.643" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:08 UTC, 15.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.18.8 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.845" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-log-flood@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="18.696" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:12 UTC, 18.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.20.3 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.66" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.21" time="16.124" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:10 UTC, 16.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.21.2 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.973" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.22" time="12.72" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:14 UTC, 12.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.22.4 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.41" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.23" time="11.743" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:15 UTC, 11.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.23.6 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.632" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.24" time="4.603" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 4.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.24.3 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.387" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.25" time="2.674" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.25.3 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.283" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-log-flood@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-log-flood@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-log-flood@1.0.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="3.537" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.29.4 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.276" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.30" time="2.852" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

Reproduce: kubematrix run 1.30.3 --operator=repro-log-flood@1.0.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.417" classname="repro-log-flood@1.0.1"/></testsuite><testsuite id="21" name="repro-stale-sidecar@1.0.0" package="testsuite/repro-stale-sidecar@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="95.049"><testcase name="Kubernetes 1.18" time="15.414" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:08 UTC, 15.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.18.8 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.977" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="16.537" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:12 UTC, 16.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.20.3 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="1.246" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.21" time="18.59" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:10 UTC, 18.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.21.2 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="1.742" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.22" time="6.541" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:14 UTC, 6.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.22.4 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="1.147" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.23" time="11.446" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:16 UTC, 11.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.23.6 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.983" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.24" time="5.183" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:16 UTC, 5.2 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.24.3 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.434" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.25" time="2.388" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:17 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.25.3 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.289" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.0.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="7.763" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 7.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.29.4 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.332" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.30" time="3.553" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:17 UTC, 3.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

Reproduce: kubematrix run 1.30.3 --operator=repro-stale-sidecar@1.0.0 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.484" classname="repro-stale-sidecar@1.0.0"/></testsuite><testsuite id="22" name="repro-stale-sidecar@1.1.0" package="testsuite/repro-stale-sidecar@1.1.0" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="165.087"><testcase name="Kubernetes 1.18" time="23.055" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:17 UTC, 23.1 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.554" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.18: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.1.0
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="19.374" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:18 UTC, 19.4 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.339" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.20: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.21" time="16.818" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:19 UTC, 16.8 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.452" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.21: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.22" time="20.601" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:20 UTC, 20.6 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.413" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.22: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.23" time="21.128" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:21 UTC, 21.1 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.508" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.23: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.24" time="17.787" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:22 UTC, 17.8 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.392" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.24: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.25" time="16.326" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:22 UTC, 16.3 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.36" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.25: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.1.0
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.1.0
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.1.0
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="13.263" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:23 UTC, 13.3 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.28" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.29: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.30" time="13.172" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:23 UTC, 13.2 s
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
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.265" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.30: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase></testsuite><testsuite id="23" name="repro-stale-sidecar@1.1.1" package="testsuite/repro-stale-sidecar@1.1.1" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2026-12-26T05:04:56Z" time="200.355"><testcase name="Kubernetes 1.18" time="24.588" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2026-12-26 05:05 UTC, 24.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.18.8 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.656" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.18: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="no source has Kubernetes 1.19: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.19: untested (claimed to work)
Reason: no source has Kubernetes 1.19: conda-forge lacks it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.1.1
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="38.933" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2026-12-26 05:08 UTC, 38.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.20.3 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="1.025" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.20: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.21" time="29.91" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2026-12-26 05:07 UTC, 29.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.21.2 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.98" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.21: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.22" time="26.89" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2026-12-26 05:10 UTC, 26.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.22.4 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.837" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.22: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.23" time="31.569" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2026-12-26 05:12 UTC, 31.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.23.6 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="1.314" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.23: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.24" time="14.268" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2026-12-26 05:14 UTC, 14.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.24.3 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.762" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.24: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.25" time="11.747" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2026-12-26 05:15 UTC, 11.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.25.3 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.768" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.25: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="no source has Kubernetes 1.26: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.26: untested (claimed to work)
Reason: no source has Kubernetes 1.26: conda-forge lacks it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.1.1
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="no source has Kubernetes 1.27: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.27: untested (claimed to work)
Reason: no source has Kubernetes 1.27: conda-forge lacks it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.1.1
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="no source has Kubernetes 1.28: conda-forge lacks it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.28: untested (claimed to work)
Reason: no source has Kubernetes 1.28: conda-forge lacks it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.1.1
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="7.142" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2026-12-26 05:17 UTC, 7.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.29.4 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.507" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.29: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.30" time="8.108" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2026-12-26 05:16 UTC, 8.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected

Reproduce: kubematrix run 1.30.3 --operator=repro-stale-sidecar@1.1.1 --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.351" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.30: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/></testsuite></testsuites>
