"""The registry. A method's package is loaded only when it is used."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from clustutor.authoring.method import Method

# A method's name, and the name of both its package and its catalogue.
PACKAGES = {
    "distance": "distance",
    "standardise": "standardise",
    "centre": "centre",
    "kmeans": "kmeans",
    "kmeans++": "kmeans_plus_plus",
    "restarts": "restarts",
    "bisecting": "bisecting",
    "kmedoids": "kmedoids",
    "agglomerative": "agglomerative",
    "cluster-distance": "cluster_distance",
    "divisive": "divisive",
    "gmm": "gmm",
    "dbscan": "dbscan",
    "hdbscan": "hdbscan",
    "spectral": "spectral",
    "graph-cut": "graph_cut",
    "silhouette": "silhouette",
    "choose-k": "choose_k",
    "internal-indices": "internal_indices",
    "external-indices": "external_indices",
    "choice": "choice",
    "recall": "recall",
}


def load_method(name: str) -> Method[Any]:
    method: Method[Any] = import_module(f"{__name__}.{PACKAGES[name]}").METHOD
    return method
