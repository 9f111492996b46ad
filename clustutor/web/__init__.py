"""The tutor in a browser: one page and one request handler, with two back ends to run it."""
