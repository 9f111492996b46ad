"""How fairly clustutor marks simulated students. docs/marking.md gives the method."""
