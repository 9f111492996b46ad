"""From each student's answers, and the teacher's decisions, to marks."""
