"""The builder: forms made from the models of the files, and what they read back."""
