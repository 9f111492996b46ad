"""The registry. A method's module or package is loaded only when it is used."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from clustutor.authoring.method import Method

FAMILIES = {
    "measuring": ("distance", "standardise", "centre", "cluster-distance"),
    "centres": ("kmeans", "kmeans++", "restarts", "bisecting", "kmedoids", "cluster-features"),
    "hierarchies": ("agglomerative", "divisive"),
    "mixtures": ("gmm", "bernoulli-mixture", "fuzzy-cmeans"),
    "density": ("dbscan", "hdbscan", "optics"),
    "outliers": ("knn-density", "lof", "kernel-density"),
    "one-pass": ("farthest-first", "threshold", "lvq"),
    "graphs": ("spectral", "graph-cut"),
    "judging": ("silhouette", "choose-k", "internal-indices", "external-indices"),
    "words": ("choice", "recall"),
}
# A method's name, and the name of both its module and its catalogue.
PACKAGES = {
    name: name.replace("++", "_plus_plus").replace("-", "_")
    for family in FAMILIES.values()
    for name in family
}
CALCULATING = tuple(name for name in PACKAGES if name not in FAMILIES["words"])


def method_module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{PACKAGES[name]}")


def load_method(name: str) -> Method[Any]:
    method: Method[Any] = method_module(name).METHOD
    return method
