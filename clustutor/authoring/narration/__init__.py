"""Working in words and tables: the default narrator, and blocks for hand-made narration."""
