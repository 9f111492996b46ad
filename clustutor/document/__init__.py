"""What is to be shown, apart from any format: blocks, figures and the words in them."""
