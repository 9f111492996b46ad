cluster: cluster {number}
centre: centre
origin: where it was
cut: cut at {height}
