"""Two tests that use the official client. One needs an API that 1.25 removed."""

import os

from kubernetes import client, config

config.load_kube_config()
NAMESPACE = os.environ["NAMESPACE"]


def test_config_map():
    api = client.CoreV1Api()
    api.create_namespaced_config_map(NAMESPACE, {"metadata": {"name": "settings"}, "data": {"colour": "red"}})
    assert api.read_namespaced_config_map("settings", NAMESPACE).data == {"colour": "red"}


def test_beta_cron_job():
    assert client.BatchV1beta1Api().list_namespaced_cron_job(NAMESPACE).items == []
