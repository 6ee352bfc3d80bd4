"""A fight in progress: the commands of the GM, and how they are carried out."""
