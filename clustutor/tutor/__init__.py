"""The tutor: asks for each step in turn, and has the examiner judge the sheet that grows."""
